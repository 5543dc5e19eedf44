package app

import (
	"context"
	"errors"
	"time"
)

// answers are those of today and yesterday, by day and key.
const answers = Documents[string]("receipt")

// Once does a thing and keeps its answer, in one transaction. Asked again with
// the same key, it gives that answer and does nothing. If the thing fails,
// nothing is kept.
//
// The App that do is given works only until do returns, and do must return any
// error that a change gives it.
func (a *App) Once(ctx context.Context, key string, do func(*App) (string, error)) (string, error) {
	now := time.Now().UTC()
	today, yesterday := now.Format("20060102-"), now.AddDate(0, 0, -1).Format("20060102-")
	return Update(By(ctx, Anyone), a, func(t *Tx) (string, error) {
		for _, day := range []string{today, yesterday} {
			if answer, err := answers.Get(t, day+key); !errors.Is(err, ErrNotFound) {
				return answer, err
			}
		}
		inner := *a
		inner.within = t
		answer, err := do(&inner)
		if err == nil {
			t.Actor = nil // tidying is nobody's doing
			err = t.sweep(today, yesterday)
		}
		if err != nil {
			return "", err
		}
		return answer, answers.Put(t, today+key, answer)
	})
}

// sweep clears out old answers and long-deleted games, once a day. An answer with no key says that it has been done.
func (t *Tx) sweep(today, yesterday string) error {
	if _, err := answers.Get(t, today); !errors.Is(err, ErrNotFound) {
		return err
	}
	if err := t.forgetDeleted(); err != nil {
		return err
	}
	ids, err := answers.IDs(t)
	for i := 0; err == nil && i < len(ids) && ids[i] < yesterday; i++ {
		err = answers.Delete(t, ids[i])
	}
	if err != nil {
		return err
	}
	return answers.Put(t, today, "")
}
