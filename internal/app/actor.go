package app

import (
	"context"
	"errors"
	"iter"

	"github.com/pinfall/pinfall/internal/match"
	"github.com/pinfall/pinfall/internal/record"
)

// An Actor is someone who may do less than the owner, for whom nil stands.
// Each method that returns only an error refuses with a [Forbidden].
type Actor interface {
	MayFollow(Reader, *match.Match) error
	MayScore(Reader, *match.Match) error
	MayDelete(Reader, *match.Match) error
	// MayChange is for what holds of a bowler everywhere: their names and member number.
	MayChange(r Reader, bowlerID int64) error
	// Bowlers returns those whom the actor may be shown.
	Bowlers(Reader) ([]record.Bowler, error)
}

// Forbidden says why an [Actor] may not do something.
type Forbidden string

func (e Forbidden) Error() string { return string(e) }

// ErrForbidden says nothing of what was asked for, not even that it is there.
const ErrForbidden = Forbidden("your key is not for this")

type (
	actorKey struct{}
	rightKey struct{}
)

// As returns a context in which someone acts. Without one the owner does.
func As(ctx context.Context, actor Actor) context.Context {
	return context.WithValue(ctx, actorKey{}, actor)
}

// Acting returns who acts in a context.
func Acting(ctx context.Context) Actor {
	actor, _ := ctx.Value(actorKey{}).(Actor)
	return actor
}

// A Right is checked first in a transaction, unless that is the owner's.
type Right func(Actor, Reader) error

// Anyone is the right of work that itself asks the actor what to show or allow.
func Anyone(Actor, Reader) error { return nil }

// By names the right by which others may do some work. Work that names none is the owner's alone.
func By(ctx context.Context, right Right) context.Context {
	return context.WithValue(ctx, rightKey{}, right)
}

// checked puts a context's right before some work.
func checked[R Reader](ctx context.Context, work func(R) error) func(R) error {
	actor := Acting(ctx)
	if actor == nil {
		return work
	}
	return func(r R) error {
		right, named := ctx.Value(rightKey{}).(Right)
		if !named {
			return ErrForbidden
		}
		if err := right(actor, r); err != nil {
			return err
		}
		return work(r)
	}
}

// matchFor finds a match, if an actor may do something with it. Nobody can guess
// an id, so it is no secret that there is none, and a phone must learn that its match is gone.
func matchFor(r Reader, id string, actor Actor, may func(Actor, Reader, *match.Match) error) (*match.Match, error) {
	m, err := r.Match(id)
	if err == nil && actor != nil {
		err = may(actor, r, m)
	}
	if err != nil {
		return nil, err
	}
	return m, nil
}

func byMatch(ctx context.Context, id string, may func(Actor, Reader, *match.Match) error) context.Context {
	return By(ctx, func(actor Actor, r Reader) error {
		_, err := matchFor(r, id, actor, may)
		return err
	})
}

// followed is [Reader.Matches], without those that an actor may not follow.
func followed(r Reader, actor Actor, skip int) iter.Seq2[*match.Match, error] {
	return func(yield func(*match.Match, error) bool) {
		for m, err := range r.Matches(skip) {
			if err == nil && actor != nil {
				err = actor.MayFollow(r, m)
			}
			if !errors.Is(err, ErrForbidden) && !yield(m, err) {
				return
			}
		}
	}
}

// PutBowler stands in for the store's, so that nothing changes a bowler for an actor who may not.
func (t *Tx) PutBowler(b *record.Bowler) error {
	if err := t.mayChange(b.ID); err != nil {
		return err
	}
	return t.Writer.PutBowler(b)
}

// PutFormerName leaves a spelling unremembered if the actor may not give the bowler another name.
func (t *Tx) PutFormerName(key string, bowlerID int64) error {
	if err := t.mayChange(bowlerID); errors.As(err, new(Forbidden)) {
		return nil
	} else if err != nil {
		return err
	}
	return t.Writer.PutFormerName(key, bowlerID)
}

func (t *Tx) mayChange(bowlerID int64) error {
	if t.Actor == nil || bowlerID == 0 {
		return nil
	}
	return t.Actor.MayChange(t, bowlerID)
}
