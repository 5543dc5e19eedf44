package outbox

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"strconv"

	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/history"
	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/sheet"
)

// What a pocket has yet to hear of from its server, and how the server differs from it, by id.
const (
	unsentGames    = app.Documents[unsentGame]("unsent game")
	unsentNames    = app.Documents[unsentName]("unsent name")
	differingGames = app.Documents[string]("refused game")
)

// An unsentGame is sent as whatever it is by then. The rest is as in a [Change].
type unsentGame struct {
	Revision int64    `json:"revision"`
	Changed  []string `json:"changed,omitzero"`
	Backup   string   `json:"backup,omitzero"`
	Copy     bool     `json:"copy,omitzero"`
}

func (u *unsentGame) add(changed []string, revision int64) {
	if all := u.Revision != 0 && u.Changed == nil && !u.Copy; all || changed == nil {
		u.Changed = nil
	} else {
		u.Changed = append(changed, u.Changed...)
		slices.Sort(u.Changed)
	}
	u.Changed, u.Revision, u.Copy = slices.Compact(u.Changed), revision, false
}

type unsentName struct {
	Revision int64  `json:"revision"`
	Was      string `json:"was"`
}

// messageBytes keeps a message well within a server's limit on a request, and a poor signal's.
const messageBytes = 48 << 10

// A draft is a message that is being filled.
type draft struct {
	Message
	size int
}

func (d *draft) hasRoomFor(parts ...any) bool {
	text, _ := json.Marshal(parts) // they are text and numbers
	empty := d.size == 0
	d.size += len(text)
	return empty || d.size <= messageBytes
}

// Next returns the new names and the earliest of the unsent games, or nil if nothing waits.
func (s Store) Next(ctx context.Context) (*Message, error) {
	d := draft{Message: Message{Games: []Change{}}}
	err := s.Read(ctx, func(r app.Reader) error {
		state, err := readState(r)
		if d.Pocket, d.Revision = state.ID, state.Revision; err != nil {
			return err
		}
		if err := d.addNames(r); err != nil {
			return err
		}
		return d.addGames(r)
	})
	if err != nil || d.size == 0 {
		return nil, err
	}
	return &d.Message, nil
}

func (d *draft) addNames(r app.Reader) error {
	ids, err := unsentNames.IDs(r)
	for _, id := range ids {
		number, _ := strconv.ParseInt(id, 10, 64) // as it was written
		b, noBowler := r.Bowler(number)
		name, noName := unsentNames.Get(r, id)
		if err := cmp.Or(noBowler, noName); err != nil {
			return err
		}
		d.Bowlers = append(d.Bowlers, Bowler{b.ID, b.Name, b.Member, name.Was})
		d.hasRoomFor(d.Bowlers[len(d.Bowlers)-1]) // all go, since the answer is for all
	}
	return err
}

func (d *draft) addGames(r app.Reader) error {
	games, err := inOrder(r, unsentGames.IDs)
	for _, g := range games {
		waiting, err := unsentGames.Get(r, g.ID)
		if err != nil {
			return err
		}
		change, bowlers := Change{g.ID, waiting.Revision, nil, waiting.Changed, waiting.Backup, waiting.Copy}, d.Bowlers
		if present(g) {
			change.Game = post(&g.Game)
			for _, b := range append([]record.Bowler{g.Bowler}, g.Credits...) {
				if !slices.ContainsFunc(bowlers, func(listed Bowler) bool { return listed.ID == b.ID }) {
					bowlers = append(bowlers, Bowler{ID: b.ID, Name: b.Name, Member: b.Member})
				}
			}
		}
		if !d.hasRoomFor(change, bowlers[len(d.Bowlers):]) {
			break
		}
		d.Games, d.Bowlers = append(d.Games, change), bowlers
	}
	return err
}

// inOrder returns some games in the order that they were bowled. One that has gone has only its id, and comes first.
func inOrder(r app.Reader, list func(app.Reader) ([]string, error)) ([]*history.Game, error) {
	ids, err := list(r)
	games := make([]*history.Game, len(ids))
	for i, id := range ids {
		g, err := stored(r, id)
		if err != nil {
			return nil, err
		}
		games[i] = cmp.Or(g, &history.Game{Game: record.Game{ID: id}})
	}
	slices.SortStableFunc(games, func(a, b *history.Game) int { return cmp.Compare(a.Position, b.Position) })
	return games, err
}

// Acknowledge takes the server's answer. What has changed since it was sent stays unsent.
func (s Store) Acknowledge(ctx context.Context, answer Answer) error {
	return s.Store.Write(ctx, func(w app.Writer) error {
		for _, received := range answer.Games {
			if err := acknowledge(w, received); err != nil {
				return err
			}
		}
		ids, err := unsentNames.IDs(w)
		for i := 0; err == nil && i < len(ids); i++ {
			var name unsentName
			if name, err = unsentNames.Get(w, ids[i]); err == nil && name.Revision <= answer.Revision {
				err = unsentNames.Delete(w, ids[i])
			}
		}
		return err
	})
}

func acknowledge(w app.Writer, received Received) error {
	waiting, err := unsentGames.GetOrNone(w, received.ID)
	if err != nil || waiting.Revision != received.Revision {
		return err
	}
	if err := unsentGames.Delete(w, received.ID); err != nil || received.Differs == "" {
		return err
	}
	return differingGames.Put(w, received.ID, received.Differs)
}

// A WaitingGame is one that the server does not have as the pocket does.
type WaitingGame struct {
	Game    *Game // nil if it was deleted
	Differs string
}

// Waiting returns up to limit games: those that the server has otherwise, and then the unsent.
func (s Store) Waiting(ctx context.Context, limit int) (waiting []WaitingGame, err error) {
	err = s.Read(ctx, func(r app.Reader) error {
		differing, noDiffering := inOrder(r, differingGames.IDs)
		unsent, noUnsent := inOrder(r, unsentGames.IDs)
		games := slices.Concat(differing, unsent)
		for _, g := range games[:min(limit, len(games))] {
			var w WaitingGame
			if w.Differs, err = differingGames.GetOrNone(r, g.ID); err != nil {
				return err
			}
			if present(g) {
				w.Game = post(&g.Game)
			}
			waiting = append(waiting, w)
		}
		return cmp.Or(noDiffering, noUnsent)
	})
	return waiting, err
}

// Dismiss leaves the differing games as they are, here and on the server.
func (s Store) Dismiss(ctx context.Context) error {
	return s.Store.Write(ctx, func(w app.Writer) error {
		ids, err := differingGames.IDs(w)
		for i := 0; err == nil && i < len(ids); i++ {
			err = differingGames.Delete(w, ids[i])
		}
		return err
	})
}

// markUnsent has a backup say which of its games are unsent, so that a phone restored from it can send them.
func (s Store) markUnsent(ctx context.Context, games sheet.Games) sheet.Games {
	return func(yield func(*record.Game, error) bool) {
		for g, err := range games {
			if err == nil {
				err = s.Read(ctx, func(r app.Reader) (err error) {
					g.Unsent, err = unsentText(r, g.ID)
					return err
				})
			}
			if !yield(g, err) {
				return
			}
		}
	}
}

func unsentText(r app.Reader, id string) (string, error) {
	waiting, err := unsentGames.GetOrNone(r, id)
	if waiting.Revision == 0 || waiting.Copy || waiting.Changed != nil && len(waiting.Changed) == 0 {
		return waiting.Backup, err
	}
	state, err := readState(r)
	return Unsent{state.ID, waiting.Revision, waiting.Changed}.String(), err
}
