package app

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/pinfall/pinfall/internal/history"
	"github.com/pinfall/pinfall/internal/match"
	"github.com/pinfall/pinfall/internal/record"
)

// DaysToPutBack is how long a deleted game or bowler is kept.
const DaysToPutBack = 30

// deletedBowlers are kept by id.
const deletedBowlers = Documents[deletedBowler]("deleted bowler")

type deletedBowler struct {
	Time  time.Time `json:"time"`           // at which their games were deleted too
	Named bool      `json:"named,omitzero"` // again since, so they are back without those games
}

func expired(deleted time.Time) bool { return time.Since(deleted) > DaysToPutBack*24*time.Hour }

// DeleteGame deletes a game until it is put back, and returns what it was. The last game of a match takes the match with it.
func (a *App) DeleteGame(ctx context.Context, id string) (record.Game, error) {
	return Update(ctx, a, func(t *Tx) (record.Game, error) {
		g, err := presentGame(t, id)
		if err != nil {
			return record.Game{}, err
		}
		if g.Source.League != "" {
			if err := t.leagues.DeletingGame(t, &cmp.Or(g.By(history.League), g.By(history.Match)).Game); err != nil {
				return g.Game, err
			}
		}
		if err := t.deleteGames(time.Now(), g.Game); err != nil || g.Source.Match == "" {
			return g.Game, err
		}
		m, err := t.Match(g.Source.Match)
		if err != nil {
			return g.Game, err
		}
		if len(m.Games) == 1 {
			return g.Game, t.deleteMatch(m.ID)
		}
		_, err = t.do(m.ID, match.Command{Kind: match.Remove, GameID: g.By(history.Match).ID})
		return g.Game, err
	})
}

func (t *Tx) deleteGames(now time.Time, games ...record.Game) error {
	return t.Edit(func(d *history.Draft) error {
		for _, g := range games {
			if told := d.Game(g.ID); told != nil && g.Begun() {
				d.Delete(told, now)
			}
		}
		return nil
	})
}

// DeleteBowler deletes a bowler and their games until they are put back. It refuses one whose games are not theirs alone.
func (a *App) DeleteBowler(ctx context.Context, id int64) error {
	return a.write(ctx, func(t *Tx) error {
		b, err := presentBowler(t, id)
		if err != nil {
			return err
		}
		if err := t.leagues.DeletingBowler(t, b); err != nil {
			return err
		}
		matches, unread := collectMatches(matchesOfBowler(t, b.ID))
		games, err := collect(t.Games(record.Filter{BowlerID: id}))
		switch err := cmp.Or(unread, err); {
		case err != nil:
			return err
		case len(matches) > 0:
			return record.Invalidf("%s is in a match of %s: first delete it, or rename them in it", b.Name, cmp.Or(matches[0].Date, "no date"))
		case slices.ContainsFunc(games, func(g record.Game) bool { return g.Shared() }):
			return record.Invalidf("%s has balls in a shared game: first delete it, or credit them to someone else", b.Name)
		}
		now := time.Now().UTC()
		if err := t.deleteGames(now, games...); err != nil {
			return err
		}
		if err := t.replaceInTeams(b, record.Bowler{}); err != nil {
			return err
		}
		return deletedBowlers.Put(t, strconv.FormatInt(id, 10), deletedBowler{Time: now})
	})
}

// presentBowler does not find one who was deleted.
func presentBowler(r Reader, id int64) (record.Bowler, error) {
	gone, err := deletedBowlers.GetOrNone(r, strconv.FormatInt(id, 10))
	if err != nil || !gone.Time.IsZero() && !gone.Named {
		return record.Bowler{}, cmp.Or(err, fmt.Errorf("bowler %w", ErrNotFound))
	}
	return r.Bowler(id)
}

// recall brings back a bowler, if they were deleted, without their games.
func (t *Tx) recall(id int64) error {
	gone, err := deletedBowlers.GetOrNone(t, strconv.FormatInt(id, 10))
	if err != nil || gone.Time.IsZero() || gone.Named {
		return err
	}
	return deletedBowlers.Put(t, strconv.FormatInt(id, 10), deletedBowler{gone.Time, true})
}

// A Deletion is a game, or a bowler with their games, that can be put back.
type Deletion struct {
	Time   time.Time
	Whole  bool // the bowler went too
	Bowler record.Bowler
	Games  []record.Game
}

// Deletions returns what can be put back, the latest first.
func (a *App) Deletions(ctx context.Context) ([]Deletion, error) {
	return Query(ctx, a, func(r Reader) (deletions []Deletion, _ error) {
		games, err := collectTold(r.Told(history.Query{Deleted: true}))
		slices.SortStableFunc(games, func(a, b history.Game) int { return b.Deleted.Compare(a.Deleted) })
		for i := 0; err == nil && i < len(games) && !expired(games[i].Deleted); i++ {
			g := &games[i]
			if last := len(deletions) - 1; last >= 0 && deletions[last].Whole && deletions[last].Time.Equal(g.Deleted) {
				deletions[last].Games = append(deletions[last].Games, g.Game)
				continue
			}
			var gone deletedBowler
			gone, err = deletedBowlers.GetOrNone(r, strconv.FormatInt(g.Bowler.ID, 10))
			deletions = append(deletions, Deletion{g.Deleted, gone.Time.Equal(g.Deleted), g.Bowler, []record.Game{g.Game}})
		}
		return deletions, err
	})
}

// PutBackGame undoes the deletion of a game, and returns it.
func (a *App) PutBackGame(ctx context.Context, id string) (record.Game, error) {
	return Update(ctx, a, func(t *Tx) (record.Game, error) {
		g, err := FindGame(t, id)
		switch {
		case err != nil:
			return record.Game{}, err
		case g.Deleted.IsZero():
			return g.Game, nil
		case expired(g.Deleted):
			return record.Game{}, errNoGame
		}
		if err := t.recall(g.Bowler.ID); err != nil {
			return record.Game{}, err
		}
		return g.Game, t.putBack(*g)
	})
}

// PutBackBowler undoes the deletion of a bowler, and returns how many games came back with them.
func (a *App) PutBackBowler(ctx context.Context, id int64) (int, error) {
	return Update(ctx, a, func(t *Tx) (int, error) {
		key := strconv.FormatInt(id, 10)
		gone, err := deletedBowlers.Get(t, key)
		if errors.Is(err, ErrNotFound) || err == nil && expired(gone.Time) {
			return 0, fmt.Errorf("deleted bowler %w", ErrNotFound)
		}
		games, unread := collectTold(t.Told(history.Query{BowlerID: id, Deleted: true}))
		if err := cmp.Or(err, unread); err != nil {
			return 0, err
		}
		games = slices.DeleteFunc(games, func(g history.Game) bool { return !g.Deleted.Equal(gone.Time) })
		if err := t.putBack(games...); err != nil {
			return 0, err
		}
		return len(games), deletedBowlers.Delete(t, key)
	})
}

func (t *Tx) putBack(games ...history.Game) error {
	return t.Edit(func(d *history.Draft) error {
		for _, g := range games {
			if told := d.Game(g.ID); told != nil {
				d.PutBack(told)
			}
		}
		return nil
	})
}

// forgetDeleted drops the games that have waited too long to be put back.
func (t *Tx) forgetDeleted() error {
	games, err := collectTold(t.Told(history.Query{Deleted: true}))
	if err != nil {
		return err
	}
	return t.Edit(func(d *history.Draft) error {
		for _, g := range games {
			if expired(g.Deleted) {
				d.Forget(&g)
			}
		}
		return nil
	})
}
