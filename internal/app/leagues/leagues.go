// Package leagues has a function for each thing that a person can do with a
// league. It is the part of [app] that the phone does not link.
//
// These always hold:
//
//   - A league keeps its own scores. It tells the history of them, and reads nothing back.
//   - A pair that is scored live has the lineups and scores of its match, and the
//     match has the names, date and handicaps that the league gives it.
//   - Each change is in the league's log, with who made it.
package leagues

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/league"
	"github.com/pinfall/pinfall/internal/record"
)

// Attach gives leagues to an application whose store has [Tables].
func Attach(a *app.App) *app.App {
	a.Attach(&keeper{})
	return a
}

// An Office is where an application's leagues are run.
type Office struct {
	app    *app.App
	keeper *keeper
}

// Of returns the office of an application that has been through [Attach].
func Of(a *app.App) Office { return Office{a, a.Attached().(*keeper)} }

// A League is a stored league, with its scores.
type League struct {
	ID       string
	Secret   string // in the link to its standings sheet
	Revision string // another after each change
	*league.League

	// GameIDs are what the history knows the typed scores by, week by week.
	// A week's map is replaced, and never written to.
	GameIDs map[int]map[Box]string

	known []Known // whom the change in hand has taken for people from elsewhere
}

// A Box is one bowler's game of a week, counted from 1.
type Box struct {
	Bowler int64
	Game   int
}

// with returns the same league as it would be with other contents.
func (l *League) with(contents *league.League) *League {
	return &League{ID: l.ID, Secret: l.Secret, Revision: l.Revision, League: contents, GameIDs: maps.Clone(l.GameIDs)}
}

func (l *League) clone() *League { return l.with(l.Clone()) }

// A Summary is a league's line in a list.
type Summary struct {
	ID, Name, Secret   string
	Rules              pinfall.Rules
	Teams              int
	First, Week, Weeks int    // its first week, the last with scores, and the last
	Follows, Previous  string // the name of the season before, and in a list its id
}

// Summary returns the league's line in a list.
func (l *League) Summary() Summary {
	return Summary{l.ID, l.Name, l.Secret, l.Scoring, len(l.Teams), l.FirstWeek(), l.LatestWeek(), l.LastWeek(), l.Follows, ""}
}

// Find finds a league by its id or its name.
func (o Office) Find(ctx context.Context, ref string) (*League, error) {
	return app.Query(o.asSecretary(ctx, ref), o.app, func(r app.Reader) (*League, error) { return o.keeper.copy(r, ref) })
}

// Published finds the league that a link to a standings sheet is for. It is only for reading, and has no money and no member numbers.
func (o Office) Published(ctx context.Context, secret string) (*League, error) {
	return app.Query(ctx, o.app, func(r app.Reader) (*League, error) {
		id, err := tables(r).PublishedLeague(secret)
		if err != nil {
			return nil, err
		}
		l, err := o.keeper.load(r, id)
		if err != nil {
			return nil, err
		}
		return l.with(l.Public()), nil
	})
}

// List returns every league that the actor has a key to, by name.
func (o Office) List(ctx context.Context) ([]Summary, error) {
	list, err := app.Query(app.By(ctx, app.Anyone), o.app, func(r app.Reader) ([]Summary, error) {
		return summaries(r, app.Acting(ctx), Role.hasKey)
	})
	keys := record.Keys{}
	slices.SortFunc(list, func(a, b Summary) int { return cmp.Compare(keys.Of(a.Name), keys.Of(b.Name)) })
	return list, err
}

// Add stores a new league, and tells the history of the games that were bowled in it.
// The id of its first [Outcome] is its own.
func (o Office) Add(ctx context.Context, entered *league.League) (*League, error) {
	return app.Update(ctx, o.app, func(t *app.Tx) (*League, error) { return o.keeper.add(t, entered) })
}

func (k *keeper) add(t *app.Tx, entered *league.League) (*League, error) {
	l := &League{ID: record.NewID()[:12], Secret: record.NewID(), League: entered.Clone(), GameIDs: map[int]map[Box]string{}}
	if err := l.Check(); err != nil {
		return nil, err
	}
	if err := k.replace(t, newKept(&League{League: &league.League{}}), l, nil); err != nil {
		return nil, err
	}
	if err := linkSeasons(t, l); err != nil {
		return nil, err
	}
	outcome := Outcome{ID: l.ID}
	return l.clone(), outcome.keep(t, l)
}

// Change has edit change a league's settings, teams, roster or schedule.
func (o Office) Change(ctx context.Context, ref string, edit func(*league.League) error) (Outcome, error) {
	return app.Update(o.asSecretary(ctx, ref), o.app, func(t *app.Tx) (Outcome, error) { return o.keeper.change(t, ref, edit) })
}

// Try returns what [Office.Change] would do with an edit, and changes nothing.
func (l *League) Try(edit func(*league.League) error) (Outcome, error) {
	edited, err := l.edited(func(l *League) error { return edit(l.League) })
	if err != nil {
		return Outcome{}, err
	}
	return l.outcome(edited), nil
}

func (k *keeper) change(t *app.Tx, ref string, edit func(*league.League) error) (Outcome, error) {
	return k.changeStored(t, ref, func(l *League) error { return edit(l.League) })
}

func (k *keeper) changeStored(t *app.Tx, ref string, edit func(*League) error) (Outcome, error) {
	was, err := k.find(t, ref)
	if err != nil {
		return Outcome{}, err
	}
	l, err := was.edited(edit)
	if err != nil {
		return Outcome{}, err
	}
	outcome := was.outcome(l)
	if err := correctLiveMatches(t, was.League, l); err != nil {
		return Outcome{}, err
	}
	if err := k.save(t, l, nil); err != nil {
		return Outcome{}, err
	}
	err = outcome.keep(t, l)
	return outcome, err
}

func (l *League) edited(edit func(*League) error) (*League, error) {
	edited := l.clone()
	switch err := edit(edited); {
	case err != nil:
		return nil, err
	case l.Begun() && edited.Scoring != l.Scoring:
		return nil, record.InField("rules", record.Invalidf("the league has %s scores, so its rules cannot change", l.Scoring))
	case l.Begun() && edited.TeamSize != l.TeamSize:
		return nil, record.InField("team_size", record.Invalidf("the league has scores for teams of %d, so that cannot change", l.TeamSize))
	case l.Begun() && edited.Games != l.Games:
		return nil, record.InField("games", record.Invalidf("the league has scores for %d games a night, so that cannot change", l.Games))
	}
	return edited, edited.Check()
}

// ReplaceLink gives a league's standings sheet a new link. The old one then shows nothing.
func (o Office) ReplaceLink(ctx context.Context, ref string) error {
	return o.write(o.asSecretary(ctx, ref), func(t *app.Tx) error {
		l, err := o.keeper.copy(t, ref)
		if err != nil {
			return err
		}
		l.Secret = record.NewID()
		return o.keeper.save(t, l, nil)
	})
}

// Delete deletes a league. Its games and live matches go with it, or else stay in the history as anyone's do.
func (o Office) Delete(ctx context.Context, ref string, keepGames bool) error {
	return o.write(ctx, func(t *app.Tx) error {
		l, err := o.keeper.find(t, ref)
		if err != nil {
			return err
		}
		for _, w := range l.Weeks {
			for _, m := range w.Matches {
				if m.Live == "" {
					continue
				}
				if err := releaseMatch(t, m.Live, keepGames); err != nil {
					return fmt.Errorf("week %d: %w", w.Number, err)
				}
			}
		}
		if err := leaveHistory(t, l.League, keepGames); err != nil {
			return err
		}
		if err := t.DeleteDocument(outcomes, l.ID); err != nil {
			return err
		}
		return tables(t).DeleteLeague(l.ID)
	})
}

func (o Office) write(ctx context.Context, work func(*app.Tx) error) error {
	_, err := app.Update(ctx, o.app, func(t *app.Tx) (struct{}, error) { return struct{}{}, work(t) })
	return err
}

// orNone takes what is not there for its zero value.
func orNone[T any](value T, err error) (T, error) {
	if errors.Is(err, app.ErrNotFound) {
		var none T
		return none, nil
	}
	return value, err
}
