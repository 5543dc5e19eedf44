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

func (n Night) key(keys record.Keys) nightKey {
	if n.Date != "" {
		n.Week = 0
	}
	return nightKey{n.Date, keys.Of(n.Event), n.Week}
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
	night := Night{Date: game.Date, Week: game.Week, Event: game.Event}
	if night.Date > t.latest { // games mostly come in order, and then there is nothing to look for
		t.latest = night.Date
	} else if place, found := t.find(night); found {
		return place
	}
	t.nights = append(t.nights, night)
	return len(t.nights) - 1
}

func (t *Tally) find(night Night) (place int, found bool) {
	if t.keys == nil {
		t.keys = record.Keys{}
	}
	if t.nightAt == nil {
		t.nightAt = map[nightKey]int{}
	}
	for i := len(t.nightAt); i < len(t.nights); i++ {
		t.nightAt[t.nights[i].key(t.keys)] = i
	}
	place, found = t.nightAt[night.key(t.keys)]
	return place, found
}

// Nights returns the finished games night by night, oldest first. Those with no
// date come before the rest, by week.
func (t *Tally) Nights() []Night {
	nights := slices.AppendSeq(make([]Night, 0, len(t.nights)), t.nightsAsStored)
	slices.SortStableFunc(nights, func(a, b Night) int {
		if a.Date == "" && b.Date == "" {
			return a.Week - b.Week
		}
		return cmp.Compare(a.Date, b.Date)
	})
	return nights
}

// nightsAsStored yields each night with its totals.
func (t *Tally) nightsAsStored(yield func(Night) bool) {
	slices.SortStableFunc(t.scores, func(a, b score) int { return a.night - b.night })
	scores, room := t.scores, make([]int, len(t.scores))
	for i, night := range t.nights {
		games := 1
		for games < len(scores) && scores[games].night == i {
			games++
		}
		night.Totals = appendInOrder(room[:0:games], scores[:games])
		if scores, room = scores[games:], room[games:]; !yield(night) {
			return
		}
	}
}

// appendInOrder appends a night's totals by their numbers, unless one is missing or
// comes round again, as in a second match; then the order of storing is all there is.
func appendInOrder(totals []int, stored []score) []int {
	scores := append(make([]score, 0, 8), stored...)
	slices.SortFunc(scores, func(a, b score) int { return a.number - b.number })
	scores = slices.CompactFunc(scores, func(a, b score) bool { return a.number == b.number })
	if len(scores) < len(stored) || scores[0].number == 0 {
		scores = stored
	}
	for _, s := range scores {
		totals = append(totals, s.total)
	}
	return totals
}

func (t *Tally) highSeries() (best *int) {
	for night := range t.nightsAsStored {
		for i := 0; night.Dated() && i+seriesLength <= len(night.Totals); i++ {
			if series := sum(night.Totals[i : i+seriesLength]); best == nil || series > *best {
				best = new(series)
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
