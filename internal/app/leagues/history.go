package leagues

import (
	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/history"
	"github.com/pinfall/pinfall/internal/league"
	"github.com/pinfall/pinfall/internal/record"
)

// This file has all that a league says to the history.

// tell gives the history a league's new and changed games, and takes back others by their ids.
func tell(t *app.Tx, games []record.Game, withdrawn []string) error {
	return t.Edit(func(d *history.Draft) error {
		for _, id := range withdrawn {
			d.Withdraw(history.League, id)
		}
		for _, g := range games {
			d.Tell(g)
		}
		return nil
	})
}

// leaveHistory takes back all that a league has told, and may leave its games behind.
func leaveHistory(t *app.Tx, l *League, keepGames bool) error {
	games, _ := l.with(l.League).news(&League{League: &league.League{}})
	if keepGames {
		if err := t.Keep(idsOf(games)...); err != nil {
			return err
		}
	}
	return tell(t, nil, idsOf(games))
}

func idsOf(games []record.Game) []string {
	ids := make([]string, len(games))
	for i := range games {
		ids[i] = games[i].ID
	}
	return ids
}
