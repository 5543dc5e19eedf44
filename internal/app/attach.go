package app

import (
	"context"

	"github.com/pinfall/pinfall/internal/match"
	"github.com/pinfall/pinfall/internal/record"
)

// Leagues is the part beneath app that keeps leagues. It is told of whatever could
// leave one wrong, within the transaction that does it, and may refuse.
type Leagues interface {
	// MatchChanged follows each change to a league's match, once it and its games are put.
	MatchChanged(t *Tx, before, m *match.Match) error
	// DeletingMatch comes before a league's match and its games are deleted.
	DeletingMatch(t *Tx, m *match.Match) error
	// Points returns each side's points so far in a league's match, as they are written.
	Points(r Reader, m *match.Match) ([]string, error)

	// GameCorrected follows a correction on the page of a game that a league told. Both are as the league tells it.
	GameCorrected(t *Tx, was, g *record.Game) error
	// DeletingGame comes before a league's game is deleted on its page.
	DeletingGame(t *Tx, g *record.Game) error

	// BowlerReplaced follows a rename, which keeps the id, or a merge, once the matches have it.
	BowlerReplaced(t *Tx, was, now record.Bowler) error
	// DeletingBowler refuses, as [record.Invalid], one whom a league has. It changes nothing.
	DeletingBowler(r Reader, b record.Bowler) error
}

// Attach gives the application its leagues, before any other use. The phone has none.
func (a *App) Attach(leagues Leagues) { a.leagues = leagues }

// Attached returns what [App.Attach] was given.
func (a *App) Attached() Leagues { return a.leagues }

type noLeagues struct{}

func (noLeagues) MatchChanged(_ *Tx, _, _ *match.Match) error    { return nil }
func (noLeagues) DeletingMatch(*Tx, *match.Match) error          { return nil }
func (noLeagues) Points(Reader, *match.Match) ([]string, error)  { return nil, nil }
func (noLeagues) GameCorrected(_ *Tx, _, _ *record.Game) error   { return nil }
func (noLeagues) DeletingGame(*Tx, *record.Game) error           { return nil }
func (noLeagues) BowlerReplaced(_ *Tx, _, _ record.Bowler) error { return nil }
func (noLeagues) DeletingBowler(Reader, record.Bowler) error     { return nil }

// Points returns each side's league points so far, as they are written, or nil for a match in no league.
func (a *App) Points(ctx context.Context, m *match.Match) ([]string, error) {
	if m.League == "" {
		return nil, nil
	}
	return Query(By(ctx, func(actor Actor, r Reader) error { return actor.MayFollow(r, m) }), a, func(r Reader) ([]string, error) { return a.leagues.Points(r, m) })
}

// The rest is for the parts beneath app.

// StartMatch is [App.StartMatch] within a transaction.
func (t *Tx) StartMatch(setup match.Setup) (*match.Match, error) { return t.startMatch(setup) }

// Do is [App.Do] within a transaction.
func (t *Tx) Do(matchID string, command match.Command) (*match.Match, error) {
	return t.do(matchID, command)
}

// DropMatch is [App.DeleteMatch] within a transaction.
func (t *Tx) DropMatch(id string) error { return t.deleteMatch(id) }

// RewriteMatch stores a match and its games as its league has changed them, and does not tell the league.
func (t *Tx) RewriteMatch(m *match.Match) error {
	if err := t.PutMatch(m); err != nil {
		return err
	}
	return t.tellMatch(&match.Match{}, m)
}

func (t *Tx) leagueMatchChanged(before, m *match.Match) error {
	return t.leagues.MatchChanged(t, before, m)
}
func (t *Tx) leagueMatchDeleted(m *match.Match) error { return t.leagues.DeletingMatch(t, m) }
