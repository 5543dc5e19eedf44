package app

import (
	"context"

	"github.com/pinfall/pinfall/internal/match"
	"github.com/pinfall/pinfall/internal/record"
)

// The rest of the application calls these wherever a league could be left wrong.

// replaceInLeagues follows a rename, which keeps the id, or a merge.
func (t *tx) replaceInLeagues(_, _ record.Bowler) error { return nil }

// checkNotInLeague refuses to delete a league's bowler.
func (t *tx) checkNotInLeague(record.Bowler) error { return nil }

// leagueMatchChanged follows each change to a league night that is scored live, once it and its games are put.
func (t *tx) leagueMatchChanged(_, _ *match.Match) error { return nil }

// leagueMatchDeleted comes before such a match and its games are deleted.
func (t *tx) leagueMatchDeleted(*match.Match) error { return nil }

// changeLeagueGame stores a correction made on the page of a league's game that was not scored live.
func (t *tx) changeLeagueGame(_, g *record.Game) error { return t.saveGame(g) }

// deleteLeagueGame is asked to delete any game of a league.
func (t *tx) deleteLeagueGame(*record.Game) error {
	return record.Invalid("the game is a league's: change it there")
}

// Points returns each side's league points so far, as they are written, or nil for a match in no league.
func (a *App) Points(context.Context, *match.Match) ([]string, error) { return nil, nil }
