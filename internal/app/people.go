package app

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/pinfall/pinfall/internal/history"
	"github.com/pinfall/pinfall/internal/record"
)

// A directory finds bowlers by the [record.Key] of a name.
type directory interface {
	BowlerKeyed(key string) (record.Bowler, error)
	Namesakes(key string) ([]record.Bowler, error)
}

// A register is where bowlers are also entered: a transaction, or a [rehearsal] of one.
type register interface {
	directory
	Member(number string) (record.Bowler, error)
	PutBowler(*record.Bowler) error
	PutFormerName(key string, bowlerID int64) error
}

// lookUp finds whom a name means: the one who spells it so, or one who spells it otherwise, or whoever last had it.
func lookUp(r directory, name string) (record.Bowler, error) {
	namesakes, err := r.Namesakes(record.Key(name))
	if err != nil {
		return record.Bowler{}, err
	}
	if i := slices.IndexFunc(namesakes, func(b record.Bowler) bool { return record.Fold(b.Name) == record.Fold(name) }); i >= 0 {
		return namesakes[i], nil
	}
	return r.BowlerKeyed(record.Key(name))
}

// identify is the rule of who is who. One member number is one bowler, however
// they are spelt, and one name is one bowler unless it comes with two numbers.
func identify(r register, given record.Bowler) (record.Bowler, error) {
	name, badName := record.CleanName(given.Name)
	number, badNumber := record.CleanText("member number", given.Member)
	named, err := OrNone(lookUp(r, name))
	if err := cmp.Or(badName, badNumber, err); err != nil {
		return given, err
	}
	var member record.Bowler
	if number != "" {
		if member, err = OrNone(r.Member(number)); err != nil {
			return given, err
		}
	}
	switch {
	case member.ID != 0 && named.ID == 0:
		return member, r.PutFormerName(record.Key(name), member.ID)
	case member.ID != 0:
		return member, nil
	case named.ID == 0 || number != "" && named.Member != "":
		return enter(r, record.Bowler{Name: name, Member: number})
	case number != "":
		named.Member = number
		err = r.PutBowler(&named)
	}
	return named, err
}

// enter adds a bowler. One whose name is taken gets a number after it, so that a name always means one person.
func enter(r register, b record.Bowler) (record.Bowler, error) {
	for n, name := 2, b.Name; ; n++ {
		taken, err := r.Namesakes(record.Key(b.Name))
		if err != nil {
			return b, err
		}
		if len(taken) == 0 {
			err = r.PutBowler(&b)
			return b, err
		}
		b.Name = fmt.Sprintf("%.*s (%d)", record.MaxText-len(" (1000)"), name, n)
	}
}

// Identify is the one way in which a name becomes a bowler; see [match.People]. The first
// spelling of a name holds for as long as it is in use. It does not give a member number back.
func (t *Tx) Identify(given record.Bowler) (b record.Bowler, err error) {
	if given.ID > 0 {
		if b, err = t.Bowler(given.ID); !errors.Is(err, ErrNotFound) {
			return record.Bowler{ID: b.ID, Name: b.Name}, err
		}
	}
	spelling := record.Bowler{Name: record.Fold(given.Name), Member: given.Member}
	if b, seen := t.named[spelling]; seen {
		return b, nil
	}
	if b, err = identify(t, given); err != nil {
		return b, err
	}
	if name, _ := record.CleanName(given.Name); b.Name != name && record.Key(b.Name) == record.Key(name) { // it was clean enough above
		if b, err = t.respell(b, name); err != nil {
			return b, err
		}
	}
	t.named[spelling] = record.Bowler{ID: b.ID, Name: b.Name}
	t.fresh[b.ID] = true
	return t.named[spelling], t.recall(b.ID)
}

func (t *Tx) respell(b record.Bowler, name string) (record.Bowler, error) {
	if t.fresh[b.ID] {
		return b, nil
	}
	if unused, err := t.unused(b); !unused || err != nil {
		return b, err
	}
	b.Name = name
	return b, t.PutBowler(new(b))
}

// SomeoneElse adds a bowler whose name is, or was, another's.
func (t *Tx) SomeoneElse(name string) (record.Bowler, error) {
	name, err := record.CleanName(name)
	if err != nil {
		return record.Bowler{}, err
	}
	clear(t.named)
	return enter(t, record.Bowler{Name: name})
}

// A rehearsal is a register that stores nothing. Newcomers get ids below 0.
type rehearsal struct {
	Reader
	named, members map[string]record.Bowler
}

func newRehearsal(r Reader) *rehearsal {
	return &rehearsal{r, map[string]record.Bowler{}, map[string]record.Bowler{}}
}

func (r *rehearsal) Namesakes(key string) ([]record.Bowler, error) {
	if b, found := r.named[key]; found {
		return []record.Bowler{b}, nil
	}
	return r.Reader.Namesakes(key)
}

func (r *rehearsal) BowlerKeyed(key string) (record.Bowler, error) {
	if b, found := r.named[key]; found {
		return b, nil
	}
	return r.Reader.BowlerKeyed(key)
}

func (r *rehearsal) Member(number string) (record.Bowler, error) {
	if b, found := r.members[number]; found {
		return b, nil
	}
	return r.Reader.Member(number)
}

func (r *rehearsal) PutBowler(b *record.Bowler) error {
	b.ID = cmp.Or(b.ID, -1-int64(len(r.named)))
	r.named[record.Key(b.Name)], r.members[b.Member] = *b, *b
	return nil
}

// PutFormerName need not remember, since the spelling comes with its member number each time.
func (r *rehearsal) PutFormerName(string, int64) error { return nil }

// AddNamesake is [Tx.SomeoneElse], who is given some games that were taken for another's.
func (a *App) AddNamesake(ctx context.Context, name string, gameIDs ...string) (record.Bowler, error) {
	return Update(ctx, a, func(t *Tx) (record.Bowler, error) {
		b, err := t.SomeoneElse(name)
		for i := 0; err == nil && i < len(gameIDs); i++ {
			err = t.handOver(gameIDs[i], b)
		}
		return b, err
	})
}

// handOver moves what was typed of a game, and leaves what other sources say of it.
func (t *Tx) handOver(gameID string, to record.Bowler) error {
	g, err := presentGame(t, gameID)
	if err != nil {
		return err
	}
	typed := g.By(history.Typed)
	if typed == nil || typed.Shared() {
		return record.Stale("that game was not typed in for one bowler: change its bowler on its own page")
	}
	typed.Bowler = to
	return t.Tell(typed.Game)
}
