package app

import (
	"context"
	"errors"
	"time"
)

// receipts hold the answers of today and yesterday, by day and key.
const receipts = shelf[string]("receipt")

// Once does a thing and keeps its answer, in one transaction. Asked again with
// the same key, it gives that answer and does nothing. If the thing fails,
// nothing is kept.
//
// The App that do is given works only until do returns, and do must return any
// error that a change gives it.
func (a *App) Once(ctx context.Context, key string, do func(*App) (string, error)) (string, error) {
	now := time.Now().UTC()
	today, yesterday := now.Format("20060102-"), now.AddDate(0, 0, -1).Format("20060102-")
	return change(ctx, a, func(t *tx) (string, error) {
		for _, day := range []string{today, yesterday} {
			if answer, err := receipts.get(t, day+key); !errors.Is(err, ErrNotFound) {
				return answer, err
			}
		}
		inner := *a
		inner.within = t
		answer, err := do(&inner)
		if err == nil {
			err = t.sweepReceipts(today, yesterday)
		}
		if err != nil {
			return "", err
		}
		return answer, receipts.put(t, today+key, answer)
	})
}

// sweepReceipts deletes old ones once a day. A receipt with no key says that it has been done.
func (t *tx) sweepReceipts(today, yesterday string) error {
	if _, err := receipts.get(t, today); !errors.Is(err, ErrNotFound) {
		return err
	}
	ids, err := t.Documents(string(receipts))
	for i := 0; err == nil && i < len(ids) && ids[i] < yesterday; i++ {
		err = receipts.delete(t, ids[i])
	}
	if err != nil {
		return err
	}
	return receipts.put(t, today, "")
}
