package sqlite

import "iter"

// readAhead runs a sequence on another core, a little in front of its consumer, so
// that SQLite and the scoring work at once. The sequence has ended by the time
// the loop over it does.
func readAhead[T any](values iter.Seq[T]) iter.Seq[*T] {
	const batchSize = 256
	return func(yield func(*T) bool) {
		full, spent, stop := make(chan []T, 1), make(chan []T, 3), make(chan struct{})
		for range cap(spent) {
			spent <- nil // to grow as needed, since most sequences are short
		}
		go func() {
			defer close(full)
			batch := <-spent
			for value := range values {
				if batch = append(batch, value); len(batch) < batchSize {
					continue
				}
				full <- batch
				select {
				case batch = <-spent:
				case <-stop:
					return
				}
			}
			full <- batch
		}()
		wanted := true
		for batch := range full {
			for i := 0; wanted && i < len(batch); i++ {
				if wanted = yield(&batch[i]); !wanted {
					close(stop)
				}
			}
			if wanted {
				spent <- batch[:0]
			}
		}
	}
}
