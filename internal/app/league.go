package app

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/pinfall/pinfall/internal/league"
	"github.com/pinfall/pinfall/internal/record"
)

// A League is a stored league, with its scores.
type League struct {
	ID     string
	Secret string // in the link to its standings sheet
	*league.League
}

// League finds a league by its id or its name.
func (a *App) League(ctx context.Context, ref string) (*League, error) {
	return query(ctx, a, func(r Reader) (*League, error) { return loadLeague(r, ref) })
}

// PublishedLeague finds the league that a link to a standings sheet is for.
func (a *App) PublishedLeague(ctx context.Context, secret string) (*League, error) {
	return query(ctx, a, func(r Reader) (*League, error) {
		head, err := findLeague(r, func(h leagueHead) bool { return h.Secret == secret })
		if err != nil {
			return nil, err
		}
		return head.load(r)
	})
}

// Leagues returns every league, by name.
func (a *App) Leagues(ctx context.Context) ([]*League, error) {
	return query(ctx, a, func(r Reader) ([]*League, error) {
		heads, err := leagueHeads.all(r)
		slices.SortFunc(heads, func(a, b leagueHead) int { return cmp.Compare(record.Key(a.Name), record.Key(b.Name)) })
		leagues := make([]*League, len(heads))
		for i := 0; err == nil && i < len(heads); i++ {
			leagues[i], err = heads[i].load(r)
		}
		return leagues, err
	})
}

// AddLeague stores a new league, and puts the games that were bowled in it in their bowlers' history.
func (a *App) AddLeague(ctx context.Context, entered *league.League) (*League, error) {
	return change(ctx, a, func(t *tx) (*League, error) {
		l := &League{ID: record.NewID()[:12], Secret: record.NewID(), League: entered.Clone()}
		return l, t.saveLeague(l)
	})
}

// An Outcome is what a change to a league did, or would do.
type Outcome struct {
	ID string
	league.Changes
	Newcomers []string // bowlers whom the league did not know
}

// leagueOutcomes hold each league's last, for the page that follows a form.
const leagueOutcomes = shelf[Outcome]("league-outcome")

// LeagueOutcome returns a change's outcome if that is still the league's last, and otherwise an empty one.
func (a *App) LeagueOutcome(ctx context.Context, leagueID, id string) (Outcome, error) {
	last, err := orNone(query(ctx, a, func(r Reader) (Outcome, error) { return leagueOutcomes.get(r, leagueID) }))
	if last.ID != id {
		return Outcome{}, err
	}
	return last, err
}

// ChangeLeague has edit change a league's settings, teams, roster or schedule.
func (a *App) ChangeLeague(ctx context.Context, ref string, edit func(*league.League) error) (Outcome, error) {
	return change(ctx, a, func(t *tx) (Outcome, error) { return t.changeLeague(ref, edit) })
}

// Try returns what [App.ChangeLeague] would do with an edit, and changes nothing.
func (l *League) Try(edit func(*league.League) error) (Outcome, error) {
	edited, err := l.edited(edit)
	if err != nil {
		return Outcome{}, err
	}
	return l.outcome(edited), nil
}

func (t *tx) changeLeague(ref string, edit func(*league.League) error) (Outcome, error) {
	was, err := loadLeague(t, ref)
	if err != nil {
		return Outcome{}, err
	}
	l, err := was.edited(edit)
	if err != nil {
		return Outcome{}, err
	}
	outcome := was.outcome(l)
	if err := t.correctLiveMatches(was, l); err != nil {
		return Outcome{}, err
	}
	if err := t.saveLeague(l); err != nil {
		return Outcome{}, err
	}
	return outcome, leagueOutcomes.put(t, l.ID, outcome)
}

func (l *League) edited(edit func(*league.League) error) (*League, error) {
	edited := &League{l.ID, l.Secret, l.Clone()}
	switch err := edit(edited.League); {
	case err != nil:
		return nil, err
	case l.Begun() && edited.TeamSize != l.TeamSize:
		return nil, record.InField("team_size", record.Invalidf("the league has scores for teams of %d, so that cannot change", l.TeamSize))
	case l.Begun() && edited.Games != l.Games:
		return nil, record.InField("games", record.Invalidf("the league has scores for %d games a night, so that cannot change", l.Games))
	}
	return edited, edited.Check()
}

func (l *League) outcome(edited *League) Outcome {
	outcome := Outcome{ID: record.NewID()[:12], Changes: league.Compare(l.Season(), edited.Season())}
	for _, b := range edited.Bowlers {
		if b.ID == 0 {
			outcome.Newcomers = append(outcome.Newcomers, b.Name)
		}
	}
	return outcome
}

// ReplaceLeagueLink gives a league's standings sheet a new link. The old one then shows nothing.
func (a *App) ReplaceLeagueLink(ctx context.Context, ref string) error {
	return a.write(ctx, func(t *tx) error {
		head, err := leagueCalled(t, ref)
		if err != nil {
			return err
		}
		head.Secret = record.NewID()
		return leagueHeads.put(t, head.ID, head)
	})
}

// DeleteLeague deletes a league. Its games and live matches go with it, or else stay in the history as anyone's do.
func (a *App) DeleteLeague(ctx context.Context, ref string, keepGames bool) error {
	return a.write(ctx, func(t *tx) error {
		l, err := loadLeague(t, ref)
		if err != nil {
			return err
		}
		for _, w := range l.Weeks {
			for _, m := range w.Matches {
				if m.Live == "" {
					continue
				}
				if err := t.releaseMatch(m.Live, keepGames); err != nil {
					return fmt.Errorf("week %d: %w", w.Number, err)
				}
			}
		}
		games, err := collect(t.Games(gamesOfLeague(l.ID)))
		for i := 0; err == nil && i < len(games); i++ {
			if games[i].Source.League = ""; keepGames {
				err = t.PutGame(&games[i])
			} else {
				err = t.DeleteGame(games[i].ID)
			}
		}
		for _, remove := range []func(Writer, string) error{leagueHeads.delete, leagueBodies.delete, leagueOutcomes.delete} {
			if err == nil {
				err = remove(t, l.ID)
			}
		}
		return err
	})
}

// releaseMatch takes a live match out of its league, and perhaps deletes it.
func (t *tx) releaseMatch(id string, keep bool) error {
	m, err := t.Match(id)
	if err != nil {
		return err
	}
	m.League = ""
	if err := t.RewriteMatch(m); err != nil || keep {
		return err
	}
	return t.deleteMatch(id)
}
