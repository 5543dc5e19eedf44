package app

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"
)

// What a pocket has yet to hear of from its server, and what the server would not take, by game id.
const (
	unsentGames  = shelf[unsent]("unsent game")
	refusedGames = shelf[string]("refused game")
)

// An unsent change is sent as whatever its game is by then.
type unsent struct {
	Revision int64 `json:"revision"`
	Copy     bool  `json:"copy,omitzero"`
}

// parcelBytes keeps a parcel well within a server's limit on a request, and a poor signal's.
const parcelBytes = 48 << 10

// Parcel returns some of the unsent games. It is empty only if there are none.
func (p Pocket) Parcel(ctx context.Context) (parcel Parcel, err error) {
	err = p.Read(ctx, func(r Reader) error {
		state, noState := readPocketState(r)
		ids, err := r.Documents(string(unsentGames))
		parcel.Pocket = state.ID
		size := 0
		for _, id := range ids {
			change, noChange := unsentGames.get(r, id)
			game, noGame := postedGame(r, id)
			dispatch := Dispatch{ID: id, Revision: change.Revision, Copy: change.Copy, Game: game}
			text, noText := json.Marshal(dispatch)
			size += len(text)
			if err := cmp.Or(noChange, noGame, noText); err != nil || size > parcelBytes && parcel.Games != nil {
				return err
			}
			parcel.Games = append(parcel.Games, dispatch)
		}
		return cmp.Or(noState, err)
	})
	return parcel, err
}

// Acknowledge takes the server's receipt. A game that has changed since it was sent stays unsent.
func (p Pocket) Acknowledge(ctx context.Context, receipt Receipt) error {
	return p.Store.Write(ctx, func(w Writer) error {
		for _, received := range receipt.Games {
			change, err := orNone(unsentGames.get(w, received.ID))
			if err == nil && change.Revision == received.Revision {
				err = unsentGames.delete(w, received.ID)
				if received.Refused != "" {
					err = cmp.Or(err, refusedGames.put(w, received.ID, received.Refused))
				}
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
}

// A WaitingGame is one that the server does not have as the pocket does.
type WaitingGame struct {
	ID      string
	Game    *PostedGame // nil if it was deleted
	Refused string
}

// Waiting returns up to limit games: those that were refused, and then the unsent.
func (p Pocket) Waiting(ctx context.Context, limit int) (waiting []WaitingGame, err error) {
	err = p.Read(ctx, func(r Reader) error {
		refused, noRefused := r.Documents(string(refusedGames))
		unsent, noUnsent := r.Documents(string(unsentGames))
		ids := slices.Concat(refused, unsent)
		for _, id := range ids[:min(limit, len(ids))] {
			why, noReason := orNone(refusedGames.get(r, id))
			game, noGame := postedGame(r, id)
			if err := cmp.Or(noReason, noGame); err != nil {
				return err
			}
			waiting = append(waiting, WaitingGame{id, game, why})
		}
		return cmp.Or(noRefused, noUnsent)
	})
	return waiting, err
}

// DismissRefusals leaves the refused games as they are, here and on the server.
func (p Pocket) DismissRefusals(ctx context.Context) error {
	return p.Store.Write(ctx, func(w Writer) error {
		ids, err := w.Documents(string(refusedGames))
		for i := 0; err == nil && i < len(ids); i++ {
			err = refusedGames.delete(w, ids[i])
		}
		return err
	})
}
