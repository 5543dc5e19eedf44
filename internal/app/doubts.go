package app

import (
	"cmp"
	"context"
	"slices"

	"github.com/pinfall/pinfall/internal/history"
	"github.com/pinfall/pinfall/internal/match"
	"github.com/pinfall/pinfall/internal/record"
)

// Doubts returns the pairs of a bowler's games that may each be one, or with no bowler everyone's.
func (a *App) Doubts(ctx context.Context, bowlerID int64) ([]history.Doubt, error) {
	return Query(ctx, a, func(r Reader) (doubts []history.Doubt, err error) {
		bowlers := []record.Bowler{{ID: bowlerID}}
		if bowlerID == 0 {
			bowlers, err = r.Bowlers()
		}
		for i := 0; err == nil && i < len(bowlers); i++ {
			var games []history.Game
			games, err = collectTold(r.Told(history.Query{BowlerID: bowlers[i].ID}))
			doubts = append(doubts, history.Doubts(games)...)
		}
		return doubts, err
	})
}

// DoubtsOver returns the doubts that some games are in, each with that game first.
func (a *App) DoubtsOver(ctx context.Context, games ...record.Game) ([]history.Doubt, error) {
	return Query(ctx, a, func(r Reader) ([]history.Doubt, error) { return DoubtsOver(r, games...) })
}

// MatchDoubts is [App.DoubtsOver] for the games of a match.
// They tell of other games too, so only the owner gets any.
func (a *App) MatchDoubts(ctx context.Context, m *match.Match) ([]history.Doubt, error) {
	if Acting(ctx) != nil {
		return nil, nil
	}
	games := make([]record.Game, len(m.Games))
	for i := range m.Games {
		games[i] = m.Record(&m.Games[i])
	}
	return a.DoubtsOver(ctx, games...)
}

// DoubtsOver is [App.DoubtsOver] within a transaction.
func DoubtsOver(r Reader, games ...record.Game) (doubts []history.Doubt, _ error) {
	for _, g := range games {
		if !history.Comparable(&g) {
			continue
		}
		night, err := collectTold(r.Told(history.Query{BowlerID: g.Bowler.ID, Date: &g.Date}))
		if err != nil {
			return nil, err
		}
		told := history.Find(night, g.ID)
		for _, doubt := range history.Doubts(night) {
			if i := slices.Index(doubt[:], told); i >= 0 {
				doubts = append(doubts, history.Doubt{told, doubt[1-i]})
			}
		}
	}
	return doubts, nil
}

// A Verdict answers a doubt.
type Verdict struct {
	Stands, Other string // the two games' ids
	Two           bool   // both stand
	ChangeLeague  bool   // a league's score may change to the one that stands
}

// SettleDoubt says that two games are one, as the first has it, or that they are two.
func (a *App) SettleDoubt(ctx context.Context, v Verdict) error {
	return a.write(ctx, func(t *Tx) error {
		stands, noFirst := presentGame(t, v.Stands)
		other, noSecond := presentGame(t, v.Other)
		if err := cmp.Or(noFirst, noSecond); err != nil {
			return err
		}
		if history.Doubts([]history.Game{*stands, *other}) == nil {
			return record.Stale("those games are no longer in doubt: somebody has answered, or one of them has changed")
		}
		corrected := copyOf(&other.Game)
		if other.Total() != stands.Total() {
			history.Copy(&corrected, &stands.Game, history.Score)
			if !v.Two && other.Source.League != "" && !v.ChangeLeague {
				return record.InField("change_league", record.Invalidf("that would change a score in the standings of %s, which needs the league's consent", other.Event))
			}
		} else if other.Number != 0 {
			corrected.Number = cmp.Or(stands.Number, other.Number)
		}
		return t.Edit(func(d *history.Draft) error {
			if a, b := d.Game(stands.ID), d.Game(other.ID); a == nil || b == nil {
				return nil // settling says why
			} else if v.Two {
				d.Part(a, b)
				return nil
			}
			d.Join(stands, other)
			return t.correct(other, &corrected, true)
		})
	})
}
