package leagues

import (
	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/league"
	"github.com/pinfall/pinfall/internal/record"
)

// This file has all that a league says to the history.

// tell gives the history a league's new and changed games, and takes back others by their ids.
func tell(t *app.Tx, leagueID string, games []record.Game, withdrawn []string) error {
	for _, id := range withdrawn {
		if err := t.DeleteGame(id); err != nil {
			return err
		}
	}
	for _, g := range games {
		known, err := orNone(t.Game(g.ID))
		if err != nil {
			return err
		}
		g.Ball, g.Pattern, g.Lane, g.Notes, g.Source = known.Ball, known.Pattern, known.Lane, known.Notes, record.Source{League: leagueID}
		if known.Complete() && known.Total() == g.Total() {
			g.Balls, g.TotalOnly, g.Recorded = known.Balls, known.TotalOnly, known.Recorded
		}
		if err := t.PutGame(&g); err != nil {
			return err
		}
	}
	return nil
}

// keep has the history hold games as if they had been typed in, when what told them is going.
func keep(t *app.Tx, games []record.Game) error {
	for _, g := range games {
		known, err := orNone(t.Game(g.ID))
		if err != nil {
			return err
		}
		if known.ID != "" {
			g = known
		}
		g.Source = record.Source{}
		if err := t.PutGame(&g); err != nil {
			return err
		}
	}
	return nil
}

// leaveHistory takes back all that a league has told, and may leave its games behind.
func leaveHistory(t *app.Tx, l *League, keepGames bool) error {
	games, _ := l.with(l.League).news(&League{League: &league.League{}})
	if keepGames {
		return keep(t, games)
	}
	ids := make([]string, len(games))
	for i := range games {
		ids[i] = games[i].ID
	}
	return tell(t, l.ID, nil, ids)
}
