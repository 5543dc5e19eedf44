package stats

import (
	"cmp"
	"slices"

	"github.com/pinfall/pinfall/internal/record"
)

const seriesLength = 3

type score struct {
	date, event   string
	number, total int
}

func (s score) sameOuting(other score) bool {
	return s.date == other.date && (s.event == other.event || record.Key(s.event) == record.Key(other.event))
}

// inOrder returns the scores as they were bowled: by date, with each event's
// games together and in the order of their numbers. A number that comes round
// again starts another sitting, such as a second match that day.
func (t *Tally) inOrder() []score {
	scores := slices.Clone(t.scores)
	slices.SortStableFunc(scores, func(a, b score) int {
		if a.date != b.date || a.event == b.event {
			return cmp.Compare(a.date, b.date)
		}
		return cmp.Compare(record.Key(a.event), record.Key(b.event))
	})
	sitting := map[int]int{} // where the sitting began in which each number was last seen, plus one
	begin := 0
	for i := 0; i <= len(scores); i++ {
		if i == len(scores) || !scores[i].sameOuting(scores[begin]) || scores[i].number == 0 || sitting[scores[i].number] == begin+1 {
			slices.SortFunc(scores[begin:i], func(a, b score) int { return a.number - b.number })
			begin = i
		}
		if i < len(scores) {
			sitting[scores[i].number] = begin + 1
		}
	}
	return scores
}

func highSeries(scores []score) (best *int) {
	for i := 0; i+seriesLength <= len(scores); i++ {
		if scores[i].date == "" || !scores[i].sameOuting(scores[i+seriesLength-1]) {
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
