package league

// A Preset is a common kind of league, to start the settings from.
type Preset struct {
	Name  string
	Rules Rules
}

// Presets returns the presets, the most common first.
func Presets() []Preset {
	handicap := func(teamSize, percent, base int) Rules {
		r := DefaultRules(teamSize)
		r.Handicap = Handicap{Percent: percent, Base: base}
		return r
	}
	fives, matchPlay := handicap(5, 90, 220), handicap(5, 90, 220)
	fives.Points = Stakes{Game: 2 * Point, Series: Point}
	matchPlay.Points = Stakes{Game: 3 * Point, Series: Point, BowlerGame: Point, BowlerSeries: Point}
	presets := []Preset{
		{"Fours, 4 points", handicap(4, 90, 220)},
		{"Fives, 7 points", fives},
		{"Fives, 30 points", matchPlay},
		{"Doubles", handicap(2, 80, 210)},
		{"Scratch trios", DefaultRules(3)},
	}
	for i := range presets {
		presets[i].Rules.Lists = ListRules{Games: EstablishedGames, NoSubstitutes: true, ByDivision: true}
	}
	return presets
}
