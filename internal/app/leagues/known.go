package leagues

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/league"
	"github.com/pinfall/pinfall/internal/record"
)

// A Known is someone on a roster whom the history has from elsewhere.
type Known struct {
	ID          int64
	Typed, Name string // as the roster brought them, and as the history has them
	Games       int    // finished elsewhere, under the league's rules
	Average     int
	OtherGames  int // under other rules

	Sure     bool // their member number says that it is they
	OnRoster bool // they were in the league already, and a sheet gave a name that they used to have
	Numbered bool // the roster has just given them their member number
}

// String says whom a name was taken for.
func (k Known) String() string {
	who := k.Name + ","
	if k.sameName() {
		who = "the " + k.Name
	}
	switch {
	case k.OnRoster:
		return fmt.Sprintf("%s is taken for %s, who used to have that name; for someone else, first add them to a team or the substitutes", k.Typed, k.Name)
	case k.Games > 0:
		return fmt.Sprintf("%s is taken for %s who has %s, average %d", k.Typed, who, countGames(k.Games), k.Average)
	case k.OtherGames > 0:
		return fmt.Sprintf("%s is taken for %s who has %s under other rules", k.Typed, who, countGames(k.OtherGames))
	case k.Sure && strings.HasPrefix(k.Name, k.Typed+" ("):
		return fmt.Sprintf("%s has another member number than the first of that name, and outside this league is %s", k.Typed, k.Name)
	case k.Sure:
		return fmt.Sprintf("%s is taken for %s, who has that member number", k.Typed, k.Name)
	}
	return fmt.Sprintf("%s is taken for %s, who used to have that name", k.Typed, k.Name)
}

func (k Known) sameName() bool { return record.Key(k.Typed) == record.Key(k.Name) }

func countGames(n int) string {
	if n == 1 {
		return "1 game"
	}
	return fmt.Sprint(n, " games")
}

// Elsewhere returns those of some of a league's bowlers who have games outside it.
func (o Office) Elsewhere(ctx context.Context, l *League, bowlers []*league.Bowler) ([]Known, error) {
	return app.Query(o.asSecretary(ctx, l.ID), o.app, func(r app.Reader) (all []Known, _ error) {
		for _, b := range bowlers {
			known, err := l.lookElsewhere(r, app.Acting(ctx), b.ID, b.Name)
			if err != nil {
				return nil, err
			}
			if known.Sure = b.Member != ""; known.Games+known.OtherGames > 0 {
				all = append(all, known)
			}
		}
		return all, nil
	})
}

// lookElsewhere counts only the games that an actor may know of.
func (l *League) lookElsewhere(r app.Reader, actor app.Actor, id int64, typed string) (Known, error) {
	b, err := r.Bowler(id)
	if err != nil {
		return Known{}, err
	}
	runs, err := runBy(r, actor)
	if err != nil {
		return Known{}, err
	}
	known, pins := Known{ID: id, Typed: typed, Name: b.Name}, 0
	for g, err := range r.Games(record.Filter{BowlerID: id}) {
		switch {
		case err != nil:
			return known, err
		case g.Source.League == l.ID || !g.Complete() || g.Shared() || !runs(g.Source.League):
		case g.Balls.Rules() == l.Scoring:
			known.Games, pins = known.Games+1, pins+g.Total()
		default:
			known.OtherGames++
		}
	}
	known.Average = pins / max(known.Games, 1)
	return known, nil
}

// An Answer is what a secretary makes of a [Known].
type Answer struct {
	Known
	SomeoneElse bool
	UseAverage  bool // as their entering one
}

// Answer gives bowlers their entering averages, or gives their places and scores in the league to new people.
func (o Office) Answer(ctx context.Context, ref string, answers []Answer) (Outcome, error) {
	return app.Update(o.asSecretary(ctx, ref), o.app, func(t *app.Tx) (Outcome, error) {
		for _, a := range answers {
			if !a.SomeoneElse {
				continue
			}
			if err := o.keeper.tellApart(t, ref, a.Known); err != nil {
				return Outcome{}, err
			}
		}
		return o.keeper.change(t, ref, func(l *league.League) error {
			for _, a := range answers {
				if b := l.Member(a.ID); b != nil && a.UseAverage {
					b.Entering = cmp.Or(b.Entering, &a.Average) // one that was typed meanwhile stands
				}
			}
			return nil
		})
	})
}

func (k *keeper) tellApart(t *app.Tx, ref string, known Known) error {
	l, err := k.copy(t, ref)
	if err != nil {
		return err
	}
	b := l.Member(known.ID)
	if b == nil {
		return record.Stale(known.Name + " is no longer on this league's roster")
	}
	other, err := t.SomeoneElse(known.Typed)
	if err != nil {
		return err
	}
	if known.Numbered {
		if err := moveMemberNumber(t, b.Member, b.ID, other.ID); err != nil {
			return err
		}
	}
	if err := replaceInLiveMatches(t, l, b, other); err != nil {
		return err
	}
	l.passGames(b.ID, other.ID)
	b.ID = other.ID
	l.RenameBowlers(map[string]string{b.Name: known.Typed})
	if err := l.Check(); err != nil {
		return err
	}
	return k.save(t, l, nil)
}

func moveMemberNumber(t *app.Tx, number string, from, to int64) error {
	if err := t.SetMember(from, ""); err != nil {
		return err
	}
	return t.SetMember(to, number)
}

func replaceInLiveMatches(t *app.Tx, l *League, b *league.Bowler, other record.Bowler) error {
	for at, e := range l.Entries() {
		if at.Match.Live == "" || e.Bowler != b.Name {
			continue
		}
		m, err := t.Match(at.Match.Live)
		if err != nil {
			return err
		}
		if err := m.Replace(b.ID, other); err != nil {
			return err
		}
		if err := t.RewriteMatch(m); err != nil {
			return err
		}
	}
	return nil
}
