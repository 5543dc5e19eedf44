package stats

import (
	"cmp"
	"slices"

	"github.com/pinfall/pinfall/internal/record"
)

const seriesLength = 3

type score struct {
	date          string
	outing        int // its date and event, numbered in the order they were first stored
	number, total int
}

type outing struct{ date, event string }

func (t *Tally) addScore(game *record.Game) {
	if t.outings == nil {
		t.outings, t.eventKeys = map[outing]int{}, map[string]string{}
	}
	key, seen := t.eventKeys[game.Event]
	if !seen {
		key = record.Key(game.Event)
		t.eventKeys[game.Event] = key
	}
	at := outing{game.Date, key}
	if t.outings[at] == 0 {
		t.outings[at] = len(t.outings) + 1
	}
	t.scores = append(t.scores, score{game.Date, t.outings[at], game.Number, game.Total()})
}

// inOrder returns the scores as they were bowled: by date, with each event's
// games together. They go by their numbers, unless one is missing or comes round
// again, as in a second match that day; then the order of storing is all there is.
func (t *Tally) inOrder() []score {
	scores := slices.Clone(t.scores)
	slices.SortStableFunc(scores, func(a, b score) int { return cmp.Or(cmp.Compare(a.date, b.date), a.outing-b.outing) })
	var numbered []score
	for rest := scores; len(rest) > 0; rest = rest[len(numbered):] {
		for numbered = numbered[:0]; len(numbered) < len(rest) && rest[len(numbered)].outing == rest[0].outing; {
			numbered = append(numbered, rest[len(numbered)])
		}
		slices.SortFunc(numbered, func(a, b score) int { return a.number - b.number })
		distinct := numbered[0].number > 0
		for i := 1; i < len(numbered); i++ {
			distinct = distinct && numbered[i].number != numbered[i-1].number
		}
		if distinct {
			copy(rest, numbered)
		}
	}
	return scores
}

func highSeries(scores []score) (best *int) {
	for i := 0; i+seriesLength <= len(scores); i++ {
		if scores[i].date == "" || scores[i].outing != scores[i+seriesLength-1].outing {
			continue
		}
		sum := 0
		for _, s := range scores[i : i+seriesLength] {
			sum += s.total
		}
		if best == nil || sum > *best {
			best = new(sum)
		}
	}
	return best
}
