package stats

import (
	"cmp"
	"slices"

	"github.com/pinfall/pinfall/internal/record"
)

const seriesLength = 3

// A Night is a bowler's games at one event on one date, or for lack of a date
// in one week. Games with neither make one Night too, which is no series.
type Night struct {
	Date   string
	Week   int
	Event  string
	Totals []int // in the order they were bowled
}

// Dated reports whether the games are known to have been bowled together.
func (n Night) Dated() bool { return n.Date != "" || n.Week > 0 }

// Pins returns the sum of the night's games.
func (n Night) Pins() int { return sum(n.Totals) }

// Average returns the night's average with the fraction dropped.
func (n Night) Average() int { return n.Pins() / len(n.Totals) }

type nightKey struct {
	date, event string
	week        int
}

type score struct{ night, number, total int }

func (t *Tally) addScore(game *record.Game) {
	t.scores = append(t.scores, score{t.nightOf(game), game.Number, game.Total()})
}

// nightOf returns the place of a game's night, which it adds if it is new.
func (t *Tally) nightOf(game *record.Game) int {
	if last := len(t.nights) - 1; last >= 0 && t.nights[last].Date == game.Date && t.nights[last].Week == game.Week && t.nights[last].Event == game.Event {
		return last
	}
	if t.keys == nil {
		t.keys = record.Keys{}
	}
	if t.nightAt == nil {
		t.nightAt = map[nightKey]int{}
	}
	key := nightKey{date: game.Date, event: t.keys.Of(game.Event)}
	if game.Date == "" {
		key.week = game.Week
	}
	night, seen := t.nightAt[key]
	if !seen {
		night, t.nightAt[key] = len(t.nights), len(t.nights)
		t.nights = append(t.nights, Night{Date: game.Date, Week: game.Week, Event: game.Event})
	}
	return night
}

// Nights returns the finished games night by night, oldest first. Those with no
// date come before the rest, by week.
func (t *Tally) Nights() []Night {
	scores := slices.Clone(t.scores)
	slices.SortStableFunc(scores, func(a, b score) int { return a.night - b.night })
	nights := slices.Clone(t.nights)
	for i := range nights {
		end := 1
		for end < len(scores) && scores[end].night == i {
			end++
		}
		nights[i].Totals, scores = inOrder(scores[:end]), scores[end:]
	}
	slices.SortStableFunc(nights, func(a, b Night) int {
		if a.Date == "" && b.Date == "" {
			return a.Week - b.Week
		}
		return cmp.Compare(a.Date, b.Date)
	})
	return nights
}

// inOrder returns a night's totals by their numbers, unless one is missing or
// comes round again, as in a second match; then the order of storing is all there is.
func inOrder(stored []score) []int {
	scores := append(make([]score, 0, 8), stored...)
	slices.SortFunc(scores, func(a, b score) int { return a.number - b.number })
	scores = slices.CompactFunc(scores, func(a, b score) bool { return a.number == b.number })
	if len(scores) < len(stored) || scores[0].number == 0 {
		scores = stored
	}
	totals := make([]int, len(scores))
	for i, s := range scores {
		totals[i] = s.total
	}
	return totals
}

func highSeries(nights []Night) (best *int) {
	for _, night := range nights {
		for i := 0; night.Dated() && i+seriesLength <= len(night.Totals); i++ {
			if series := sum(night.Totals[i : i+seriesLength]); best == nil || series > *best {
				best = &series
			}
		}
	}
	return best
}

func sum(totals []int) (pins int) {
	for _, total := range totals {
		pins += total
	}
	return pins
}
