package app

import (
	"cmp"
	"context"

	"github.com/pinfall/pinfall/internal/history"
	"github.com/pinfall/pinfall/internal/match"
	"github.com/pinfall/pinfall/internal/record"
)

// StartMatch starts a match, today unless it has a date.
func (a *App) StartMatch(ctx context.Context, setup match.Setup) (*match.Match, error) {
	return Update(ctx, a, func(t *Tx) (*match.Match, error) { return t.startMatch(setup) })
}

func (t *Tx) startMatch(setup match.Setup) (*match.Match, error) {
	setup.Date = cmp.Or(setup.Date, Today())
	m, err := match.New(setup, t)
	if err != nil {
		return nil, err
	}
	return m, t.saveMatch(&match.Match{}, m)
}

// Match finds a match by id.
func (a *App) Match(ctx context.Context, id string) (*match.Match, error) {
	return Query(By(ctx, Anyone), a, func(r Reader) (*match.Match, error) { return matchFor(r, id, Acting(ctx), Actor.MayFollow) })
}

// WatchedMatch finds the match that a spectator link is for.
func (a *App) WatchedMatch(ctx context.Context, watch string) (*match.Match, error) {
	return Query(ctx, a, func(r Reader) (*match.Match, error) { return r.WatchedMatch(watch) })
}

// A MatchSearch selects matches. What is left empty selects all.
type MatchSearch struct {
	Words    string // each must be in a bowler's or team's name, the event, the place or the date
	From, To string
}

func (s MatchSearch) finds(m *match.Match) bool {
	texts := []string{m.Event, m.Location}
	for _, b := range m.Bowlers() {
		texts = append(texts, b.Name)
	}
	for _, side := range m.Sides {
		texts = append(texts, side.Team)
	}
	return m.Date >= s.From && (s.To == "" || m.Date <= s.To) && record.NewSearch(s.Words).Finds(m.Date, texts...)
}

// Matches returns up to limit of the matches that a search finds, newest first, after the first few.
func (a *App) Matches(ctx context.Context, search MatchSearch, skip, limit int) ([]*match.Match, error) {
	if err := (record.Filter{From: search.From, To: search.To}).Check(); err != nil {
		return nil, err
	}
	return Query(By(ctx, Anyone), a, func(r Reader) (matches []*match.Match, _ error) {
		unread := 0
		if search == (MatchSearch{}) && Acting(ctx) == nil {
			unread, skip = skip, 0
		}
		for m, err := range followed(r, Acting(ctx), unread) {
			if err != nil {
				return nil, err
			}
			if !search.finds(m) {
				continue
			}
			if skip--; skip < 0 {
				if matches = append(matches, m); len(matches) == limit {
					break
				}
			}
		}
		return matches, nil
	})
}

// MatchesBefore returns how many matches stand before one in the whole list.
func (a *App) MatchesBefore(ctx context.Context, id string) (int, error) {
	return Query(By(ctx, Anyone), a, func(r Reader) (before int, _ error) {
		for m, err := range followed(r, Acting(ctx), 0) {
			if err != nil || m.ID == id {
				return before, err
			}
			before++
		}
		return before, nil
	})
}

// Do carries out a command, and returns the match once that is committed.
func (a *App) Do(ctx context.Context, matchID string, command match.Command) (*match.Match, error) {
	return Update(By(ctx, Anyone), a, func(t *Tx) (*match.Match, error) { return t.do(matchID, command) })
}

// DoUnless is [App.Do], but nothing is changed if object finds fault with what the command would do.
func (a *App) DoUnless(ctx context.Context, matchID string, command match.Command, object func(before, after *match.Match) error) error {
	return a.write(By(ctx, Anyone), func(t *Tx) error {
		before, err := t.Match(matchID)
		if err != nil {
			return err
		}
		after, err := t.do(matchID, command)
		if err != nil {
			return err
		}
		return object(before, after)
	})
}

func (t *Tx) do(matchID string, command match.Command) (*match.Match, error) {
	t.command = command
	before, err := matchFor(t, matchID, t.Actor, Actor.MayScore)
	if err != nil {
		return nil, err
	}
	m := new(*before) // Apply leaves what it replaces untouched
	step, err := m.Apply(command, matchLog{t, matchID}, t)
	if err != nil || step == nil && m.Details == before.Details && m.NoChances == before.NoChances {
		return m, err
	}
	if err := t.saveMatch(before, m); err != nil || step == nil {
		return m, err
	}
	if err := t.AddStep(m.ID, *step); err != nil || command.Kind != match.Rename {
		return m, err
	}
	// Another spelling of the same name is no other bowler, so it is theirs everywhere.
	if renamed := step.Deed.Name; record.Key(renamed) == record.Key(command.Bowler) {
		b, err := bowlerNamed(t, renamed)
		if err == nil {
			err = t.Rename(b.ID, command.Bowler)
		}
		if err != nil {
			return nil, err
		}
		return t.Match(matchID)
	}
	return m, nil
}

type matchLog struct {
	store Reader
	id    string
}

func (l matchLog) Step(version int) (match.Step, error) { return l.store.Step(l.id, version) }
func (l matchLog) Tapped(tap string) (bool, error)      { return l.store.Tapped(l.id, tap) }

// saveMatch stores a match, and brings its games in the history into line with it.
func (t *Tx) saveMatch(before, m *match.Match) error {
	if err := noteAverages(t, m); err != nil {
		return err
	}
	if err := t.PutMatch(m); err != nil {
		return err
	}
	if err := t.tellMatch(before, m); err != nil {
		return err
	}
	if err := t.rememberLineups(before, m); err != nil || m.League == "" {
		return err
	}
	return t.leagueMatchChanged(before, m)
}

// tellMatch tells the history of the games that have changed.
func (t *Tx) tellMatch(before, m *match.Match) error {
	return t.Edit(func(d *history.Draft) error {
		for _, was := range before.Games {
			if g, _ := m.Game(was.ID); g == nil || g.Vacant() && !was.Vacant() {
				d.Withdraw(history.Match, was.ID)
			}
		}
		for i := range m.Games {
			g := &m.Games[i]
			if was, _ := before.Game(g.ID); !g.Vacant() && (was == nil || !was.Equal(g) || m.Details != before.Details || m.League != before.League) {
				d.Tell(m.Record(g))
			}
		}
		return nil
	})
}

// DeleteMatch deletes a match, and the games that nothing else tells.
func (a *App) DeleteMatch(ctx context.Context, id string) error {
	return a.write(byMatch(ctx, id, Actor.MayDelete), func(t *Tx) error { return t.deleteMatch(id) })
}

func (t *Tx) deleteMatch(id string) error {
	m, err := t.Match(id)
	if err == nil && m.League != "" {
		err = t.leagueMatchDeleted(m)
	}
	if err == nil {
		err = t.tellMatch(m, &match.Match{})
	}
	if err != nil {
		return err
	}
	t.changed(m)
	return t.DeleteMatch(id)
}
