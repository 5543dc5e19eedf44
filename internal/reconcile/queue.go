package reconcile

import "slices"

// A queue holds the file's rows that are not paired yet, by some of their facts and in order.
type queue struct {
	by    factSet
	first map[uint64]int32 // each from 1, so that 0 is the end
	next  []int32
}

func (f *matcher) queue(by factSet) *queue {
	q := &queue{by: by, first: map[uint64]int32{}, next: make([]int32, len(f.facts))}
	for i := range slices.Backward(f.facts) {
		if f.file.Outcomes[i].row == nil && f.file.Games[i].ID == "" {
			key := f.facts[i].key(by)
			q.next[i], q.first[key] = q.first[key], int32(i+1)
		}
	}
	return q
}

// take removes the first row that has some facts and passes a test, and returns it, or -1.
// It tries only a few, so that thousands of equal rows take no longer than different ones.
func (q *queue) take(facts *fingerprint, fits func(i int) bool) int {
	const tries = 16
	if len(q.first) == 0 {
		return -1
	}
	key, before := facts.key(q.by), -1
	for i, tried := int(q.first[key])-1, 0; i >= 0 && tried < tries; before, i, tried = i, int(q.next[i])-1, tried+1 {
		switch {
		case fits != nil && !fits(i):
			continue
		case before >= 0:
			q.next[before] = q.next[i]
		default:
			q.first[key] = q.next[i]
		}
		return i
	}
	return -1
}

// waiting returns a queue that is kept for the next sheet, since a file may be made of hundreds.
func (f *matcher) waiting(by factSet) *queue {
	if f.queues[by] == nil {
		f.queues[by] = f.queue(by)
	}
	return f.queues[by]
}

// next takes the first row from a queue that has not been paired in the meantime.
func (f *matcher) next(q *queue, facts *fingerprint, fits func(i int) bool) int {
	for {
		if i := q.take(facts, fits); i < 0 || f.file.Outcomes[i].row == nil {
			return i
		}
	}
}
