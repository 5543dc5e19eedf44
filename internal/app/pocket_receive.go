package app

import (
	"cmp"
	"context"
	"reflect"
	"regexp"

	"github.com/pinfall/pinfall/internal/record"
)

// arrivals hold the last that each pocket has said of each game, by their two ids.
const arrivals = shelf[arrival]("arrival")

type arrival struct {
	Revision int64  `json:"revision"`
	Brought  bool   `json:"brought,omitzero"` // the game first came from this pocket
	Refused  string `json:"refused,omitzero"`
}

var pocketID = regexp.MustCompile(`^[a-z0-9]{16,64}$`) // of a pocket, or of one of its games

// Receive takes a pocket's games into the history. A dispatch that is repeated,
// or overtaken by a later one, changes nothing. One that is refused holds up no other.
func (a *App) Receive(ctx context.Context, parcel Parcel) (Receipt, error) {
	if !pocketID.MatchString(parcel.Pocket) {
		return Receipt{}, record.InField("pocket", record.Invalid("a parcel needs its pocket's id"))
	}
	return change(ctx, a, func(t *tx) (Receipt, error) {
		receipt := Receipt{Games: []Received{}}
		for _, d := range parcel.Games {
			if !pocketID.MatchString(d.ID) || d.Revision < 1 {
				return Receipt{}, record.InField("games", record.Invalid("each game needs an id, and a revision from 1"))
			}
			key := parcel.Pocket + "/" + d.ID
			last, err := orNone(arrivals.get(t, key))
			if err == nil && d.Revision > last.Revision {
				last, err = t.receive(d, last.Brought)
				err = cmp.Or(err, arrivals.put(t, key, last))
			}
			if err != nil {
				return Receipt{}, err
			}
			receipt.Games = append(receipt.Games, Received{d.ID, d.Revision, last.Refused})
		}
		return receipt, nil
	})
}

func (t *tx) receive(d Dispatch, brought bool) (arrival, error) {
	stored, err := orNone(t.Game(d.ID))
	result := arrival{Revision: d.Revision, Brought: brought || stored.ID == "" && d.Game != nil}
	switch {
	case err != nil || d.Copy && !result.Brought || reflect.DeepEqual(post(&stored), d.Game):
		return result, err
	case stored.Source.Match != "" || stored.Source.League != "":
		result.Refused = "on the server this game belongs to a match or a league: change it there"
		return result, nil
	case d.Game == nil:
		return result, t.DeleteGame(d.ID)
	}
	g, unfit := d.Game.unpack()
	if unfit == nil {
		g.ID, g.Source = d.ID, stored.Source
		return result, t.saveGame(&g)
	}
	result.Refused = unfit.Error()
	return result, nil
}
