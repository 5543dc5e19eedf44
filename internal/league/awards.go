package league

import (
	"cmp"
	"slices"
)

// AwardRules hold the figures that earn awards. One of the first three that is 0 earns none.
type AwardRules struct {
	Series     int `json:"series"`
	GameOver   int `json:"game_over"`
	SeriesOver int `json:"series_over"`
	Games      int `json:"games"` // before which a bowler has no average to be over
}

// An Award is something that a bowler did on one night.
type Award struct {
	Week   int    `json:"week"`
	Bowler string `json:"bowler"`
	Feat   Feat   `json:"award"`
	Score  int    `json:"score"`
}

// A Feat is what an award is for.
type Feat string

// The feats, in the order that they are listed.
const (
	PerfectGame       Feat = "perfect_game"
	HighSeries        Feat = "high_series"
	GameOverAverage   Feat = "game_over_average"
	SeriesOverAverage Feat = "series_over_average"
	Triplicate        Feat = "triplicate"
)

// AwardsWon returns the season's awards, by week and then by bowler.
func (s *Season) AwardsWon() (awards []Award) {
	for _, b := range s.BowlerRecords() {
		awards = append(awards, s.AwardsOf(b)...)
	}
	slices.SortStableFunc(awards, func(a, b Award) int { return cmp.Compare(a.Week, b.Week) })
	return awards
}

// AwardsOf returns one bowler's awards, in the order that they were won.
func (s *Season) AwardsOf(b *BowlerRecord) (awards []Award) {
	before, night := b.Opening, []int(nil)
	for i, o := range b.Outings {
		for _, score := range o.Line.Games {
			if score.Kind == Bowled {
				night = append(night, score.Pins)
			}
		}
		if len(night) == 0 || i+1 < len(b.Outings) && b.Outings[i+1].Week == o.Week { // they changed position
			continue
		}
		s.feats(night, before, func(feat Feat, score int) { awards = append(awards, Award{o.Week.Number, b.Name, feat, score}) })
		before.Games, before.Pins, night = before.Games+len(night), before.Pins+total(night), night[:0]
	}
	return awards
}

func (r *Rules) feats(night []int, before BowlerTotals, award func(Feat, int)) {
	best, series, whole := slices.Max(night), total(night), len(night) == r.Games
	rated, average := before.Games >= max(r.Awards.Games, 1), before.Average()
	reaches := func(pins, figure int) bool { return figure > 0 && pins >= figure }
	for _, pins := range night {
		if pins == r.Perfect() {
			award(PerfectGame, pins)
		}
	}
	if whole && reaches(series, r.Awards.Series) {
		award(HighSeries, series)
	}
	if rated && reaches(best-average, r.Awards.GameOver) {
		award(GameOverAverage, best)
	}
	if rated && whole && reaches(series-average*r.Games, r.Awards.SeriesOver) {
		award(SeriesOverAverage, series)
	}
	if whole && r.Games >= 3 && slices.Min(night) == best {
		award(Triplicate, best)
	}
}

func total(games []int) int { return sum(games, func(pins int) int { return pins }) }

func (a AwardRules) check() error {
	const most = 9999
	return cmp.Or(
		within("awards.series", "the series that earns an award", a.Series, 0, most),
		within("awards.game_over", "the pins over average that earn an award for a game", a.GameOver, 0, most),
		within("awards.series_over", "the pins over average that earn an award for a series", a.SeriesOver, 0, most),
		within("awards.games", "the number of games that awards over average need", a.Games, 0, mostGames),
	)
}
