package league

import (
	"cmp"
	"slices"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/record"
)

// Rules are a league's settings. All their arithmetic is in integers, and drops fractions.
type Rules struct {
	Scoring pinfall.Rules `json:"rules,omitzero"` // of each game

	TeamSize      int       `json:"team_size"`
	Games         int       `json:"games"` // a night
	Handicap      Handicap  `json:"handicap,omitzero"`
	EnteringGames int       `json:"entering_games"` // for which an entering average holds
	Absent        Absence   `json:"absent"`
	Vacancy       int       `json:"vacancy"`      // its score and its average
	LegalLineup   int       `json:"legal_lineup"` // with fewer bowling, a team forfeits the game
	Points        Stakes    `json:"points"`
	Unopposed     Unopposed `json:"unopposed"`
	EarnWithin    int       `json:"earn_within"` // pins below average, for each bowler and game

	Awards AwardRules `json:"awards"`
	Lists  ListRules  `json:"prize_lists,omitzero"`
}

// Stakes are the points for each thing that can be won.
type Stakes struct {
	Game         Points `json:"game"`
	Series       Points `json:"series"`
	BowlerGame   Points `json:"bowler_game,omitzero"` // between the two holders of a position
	BowlerSeries Points `json:"bowler_series,omitzero"`
}

// Unopposed says what a team gets for a bye, or when the other team forfeits.
type Unopposed string

// The choices for a team with no opponent.
const (
	Earn Unopposed = "earn" // by bowling near its average
	All  Unopposed = "all"
	Half Unopposed = "half"
	None Unopposed = "none"
)

// An Absence says what an absentee scores. Exactly one field is set.
type Absence struct {
	Less    *int `json:"less,omitzero"`    // pins off the average
	Percent *int `json:"percent,omitzero"` // of the average
	Score   *int `json:"score,omitzero"`
}

// DefaultRules are those of a scratch league that says nothing but its teams' size.
func DefaultRules(teamSize int) Rules {
	return Rules{
		TeamSize:      teamSize,
		Games:         3,
		EnteringGames: 9,
		Absent:        Absence{Less: new(10)},
		Vacancy:       120,
		LegalLineup:   (teamSize + 1) / 2,
		Points:        Stakes{Game: Point, Series: Point},
		Unopposed:     Earn,
		EarnWithin:    10,
		Awards:        AwardRules{Series: 700, GameOver: 75, SeriesOver: 140, Games: 12},
	}
}

// For returns the score of an absentee with an average.
func (a Absence) For(average int) int {
	switch {
	case a.Less != nil:
		return max(average-*a.Less, 0)
	case a.Percent != nil:
		return average * *a.Percent / 100
	}
	return *a.Score
}

// Perfect returns the highest score of one game.
func (r *Rules) Perfect() int { return record.Perfect(r.Scoring) }

// OwnHandicaps reports whether a bowler's own handicap counts for anything.
func (r *Rules) OwnHandicaps() bool {
	h := r.Handicap
	return !h.Scratch() && (h.By != ByDifference || h.Base > 0 && r.Points.BowlerGame+r.Points.BowlerSeries > 0)
}

// OnOffer returns the points that a whole match is bowled for.
func (r *Rules) OnOffer() Points {
	return Points(r.Games)*r.gameOffer() + r.seriesOffer()
}

func (r *Rules) gameOffer() Points { return r.Points.Game + Points(r.TeamSize)*r.Points.BowlerGame }
func (r *Rules) seriesOffer() Points {
	return r.Points.Series + Points(r.TeamSize)*r.Points.BowlerSeries
}

// Check refuses a setting that is out of range, with a [record.FieldError] that has its name in JSON.
func (r *Rules) Check() error {
	return cmp.Or(
		within("team_size", "the number of bowlers on a team", r.TeamSize, 1, MaxTeamSize),
		within("games", "the number of games a night", r.Games, 1, MaxGames),
		r.Handicap.check(r.Perfect()),
		within("entering_games", "the number of games for which an entering average holds", r.EnteringGames, 0, mostGames),
		r.Absent.check(r.Perfect()),
		within("vacancy", "the score of a vacancy", r.Vacancy, 0, r.Perfect()),
		within("legal_lineup", "a legal lineup", r.LegalLineup, 0, r.TeamSize),
		oneOf("unopposed", r.Unopposed, Earn, All, Half, None),
		within("earn_within", "the margin for earning points", r.EarnWithin, 0, r.Perfect()),
		r.Awards.check(),
		within("prize_lists.games", "the number of games that the prize lists ask for", r.Lists.Games, 0, mostGames),
	)
}

func (a Absence) check(perfect int) error {
	switch {
	case a.Less != nil && a.Percent == nil && a.Score == nil:
		return within("absent", "the number of pins off an absentee's average", *a.Less, 0, perfect)
	case a.Percent != nil && a.Less == nil && a.Score == nil:
		return within("absent", "the percentage of an absentee's average", *a.Percent, 0, 100)
	case a.Score != nil && a.Less == nil && a.Percent == nil:
		return within("absent", "an absentee's score", *a.Score, 0, perfect)
	}
	return record.InField("absent", record.Invalid("absent takes exactly one of less, percent and score"))
}

func within(field, what string, n, least, most int) error {
	if n < least || n > most {
		return record.InField(field, record.Invalidf("%s must be from %d to %d, not %d", what, least, most, n))
	}
	return nil
}

func optionalWithin(field, what string, n *int, least, most int) error {
	if n == nil {
		return nil
	}
	return within(field, what, *n, least, most)
}

func oneOf[T ~string](field string, value T, choices ...T) error {
	if slices.Contains(choices, value) {
		return nil
	}
	return record.InField(field, record.Invalidf("%s must be one of %q, not %.20q", field, choices, value))
}
