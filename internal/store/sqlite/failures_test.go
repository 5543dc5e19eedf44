package sqlite

import (
	"context"
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/app/inbox"
	"github.com/pinfall/pinfall/internal/app/leagues"
	"github.com/pinfall/pinfall/internal/app/outbox"
	"github.com/pinfall/pinfall/internal/league"
	"github.com/pinfall/pinfall/internal/match"
	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/sheet"
)

// actions are all that a person can do to what is stored. Each starts from a new [centre].
var actions = map[string]func(centre) error{
	"add games":           func(c centre) error { return errOf(c.AddGames(c.ctx, total("Ann", 120), total("New", 130))) },
	"correct a game":      func(c centre) error { return c.retotal(c.typed) },
	"correct a seat":      func(c centre) error { return c.retotal(c.friendly.Games[0].ID) },
	"correct a score":     func(c centre) error { return c.retotal(c.scored) },
	"delete a game":       func(c centre) error { return errOf(c.DeleteGame(c.ctx, c.typed)) },
	"delete a seat":       func(c centre) error { return errOf(c.DeleteGame(c.ctx, c.friendly.Games[0].ID)) },
	"rename a bowler":     func(c centre) error { return c.RenameBowler(c.ctx, c.id("Ann"), "Anne") },
	"merge bowlers":       func(c centre) error { return errOf(c.MergeBowlers(c.ctx, c.id("Ann"), c.id("Ivy"))) },
	"set a member number": func(c centre) error { return errOf(c.ChangeBowler(c.ctx, c.id("Ann"), new("Anne"), new("0012"))) },
	"put back a game":     func(c centre) error { return errOf(c.PutBackGame(c.ctx, c.deleted.ID)) },
	"put back a bowler":   func(c centre) error { return errOf(c.PutBackBowler(c.ctx, c.deleted.Bowler.ID)) },
	"settle a doubt": func(c centre) error {
		return c.SettleDoubt(c.ctx, app.Verdict{Stands: c.doubted, Other: c.scored, ChangeLeague: true})
	},
	"hear from a phone": func(c centre) error {
		return errOf(inbox.Receive(c.ctx, c.App, outbox.Message{
			Pocket: "aaaaaaaaaaaaaaaa", Bowlers: []outbox.Bowler{{ID: 1, Name: "Anne", Was: "Ann"}},
			Games: []outbox.Change{{ID: "bbbbbbbbbbbbbbbb", Revision: 1, Game: &outbox.Game{Bowler: "Anne", Rules: "tenpin", Marks: "X"}}},
		}))
	},
	"delete a bowler": func(c centre) error { return c.DeleteBowler(c.ctx, c.id("Ivy")) },
	"import":          func(c centre) error { return c.importGames("Ivy,2026-01-01,1,101\nNew,2026-01-02,1,102") },
	"take back":       func(c centre) error { return errOf(c.UndoImport(c.ctx, 1)) },
	"keep an upload":  func(c centre) error { return c.KeepUpload(c.ctx, app.Upload{}) },
	"replace the key": func(c centre) error { return c.ReplaceKey(c.ctx) },
	"start a match":   func(c centre) error { return errOf(c.StartMatch(c.ctx, teamMatch("Jays", "Ann", "New"))) },
	"tap":             func(c centre) error { return c.do(c.friendly, match.Command{Kind: match.Ball, Mark: "X"}) },
	"undo":            func(c centre) error { return c.do(c.friendly, match.Command{Kind: match.Undo}) },
	"delete a match":  func(c centre) error { return c.DeleteMatch(c.ctx, c.friendly.ID) },
	"make a team": func(c centre) error {
		return errOf(c.MakeTeam(c.ctx, "Jays", app.Lineup{Starters: match.Lineup("New")}))
	},
	"set a lineup": func(c centre) error {
		return errOf(c.SetLineup(c.ctx, c.team, app.Lineup{Starters: match.Lineup("New")}))
	},
	"delete a team":   func(c centre) error { return c.DeleteTeam(c.ctx, c.team) },
	"send a form":     func(c centre) error { return errOf(c.Once(c.ctx, "token", c.form)) },
	"add a league":    func(c centre) error { return errOf(c.Add(c.ctx, singles("Another"))) },
	"change a league": func(c centre) error { return errOf(c.Change(c.ctx, "Singles", renameLeague)) },
	"enter scores":    func(c centre) error { return c.importScores("1,Owls,New,111\n1,Larks,Cy,112") },
	"tell a bowler apart": func(c centre) error {
		return errOf(c.Answer(c.ctx, "Singles", []leagues.Answer{{Known: leagues.Known{ID: 1, Typed: "Ann"}, SomeoneElse: true}}))
	},
	"replace a link":   func(c centre) error { return c.ReplaceLink(c.ctx, "Singles") },
	"score live":       func(c centre) error { return errOf(c.ScoreLive(c.ctx, "Singles", 3, 1)) },
	"end a live game":  func(c centre) error { return c.do(c.night, rewrite(c.night, 1, 190)) },
	"stop scoring":     func(c centre) error { return c.StopScoringLive(c.ctx, "Singles", 2, 1) },
	"delete a league":  func(c centre) error { return c.Delete(c.ctx, "Singles", false) },
	"delete but games": func(c centre) error { return c.Delete(c.ctx, "Singles", true) },
}

// TestAFailedWriteChangesNothing fails the first statement of an action, then the second, and so on.
func TestAFailedWriteChangesNothing(t *testing.T) {
	seed, file := newCentre(t)
	for name, act := range actions {
		t.Run(name, func(t *testing.T) {
			path := filepath.Join(t.TempDir(), "a.db")
			check(t, os.WriteFile(path, file, 0o600))
			s, announced := openAt(t, path), false
			c, commits := seed.on(t, s), commitsTo(t, path)
			c.Listen(func(app.Change) { announced = true })
			for statement := 1; ; statement++ {
				before, failed := commits(), failAt(s.writer.conn, statement)
				err := act(c)
				changed := commits() != before
				if !failed() {
					if err != nil || !changed {
						t.Errorf("with no failure: %v, and changed is %v", err, changed)
					}
					return
				}
				if !errors.Is(err, errTripped) || changed || announced {
					t.Fatalf("with statement %d failing: %v, changed is %v and announced is %v", statement, err, changed, announced)
				}
			}
		})
	}
}

var errTripped = errors.New("tripped")

// failAt fails one statement as a full disk does, with the transaction rolled back.
func failAt(c *conn, statement int) (failed func() bool) {
	c.trip = func() error {
		if statement--; statement != 0 {
			return nil
		}
		_ = c.script("ROLLBACK") // which fails if none has begun
		return errTripped
	}
	return func() bool {
		c.trip = nil
		return statement <= 0
	}
}

// commitsTo returns a number that changes with each commit to a file.
func commitsTo(t *testing.T, path string) func() int {
	db := must(sql.Open("sqlite", path))
	db.SetMaxOpenConns(1)
	t.Cleanup(func() { check(t, db.Close()) })
	return func() (version int) {
		check(t, db.QueryRow("PRAGMA data_version").Scan(&version))
		return version
	}
}

// A centre has a little of everything. Ann is in all of it, and Ivy only in an import.
type centre struct {
	ctx context.Context
	*app.App
	leagues.Office
	typed, scored   string       // games: one typed in, and one of the league's
	friendly, night *match.Match // the second is week 2 of the league Singles
	team, doubted   string
	deleted         record.Game // with its bowler
}

func (c centre) on(t *testing.T, s *Store) centre {
	c.ctx, c.App = t.Context(), leagues.Attach(app.New(s))
	c.Office = leagues.Of(c.App)
	return c
}

func newCentre(t *testing.T) (c centre, file []byte) {
	s := openAt(t, newPath(t))
	c = c.on(t, s)
	c.scored = must(c.Add(c.ctx, singles("Singles"))).GameIDs[1][leagues.Box{Bowler: 1, Game: 1}]
	c.night = must(c.ScoreLive(c.ctx, "Singles", 2, 1))
	check(t, c.do(c.night, rewrite(c.night, 0, 180)))
	c.typed = must(c.AddGames(c.ctx, total("Ann", 99)))[0].ID
	check(t, c.importGames("Ivy,2026-01-01,1,100\nAnn,2026-01-01,1,110"))
	c.friendly = must(c.StartMatch(c.ctx, teamMatch("Wrens", "Ann", "Bo")))
	check(t, c.do(c.friendly, rewrite(c.friendly, 0, 150)))
	own := total("Ann", 105)
	own.Date, own.Number = "2026-09-01", 1
	c.doubted, c.deleted = must(c.AddGames(c.ctx, own))[0].ID, must(c.AddGames(c.ctx, total("Gone", 99)))[0]
	check(t, c.DeleteBowler(c.ctx, c.deleted.Bowler.ID))
	c.team = must(c.Teams(c.ctx))[0].ID

	backup := filepath.Join(t.TempDir(), "backup.db")
	check(t, s.Backup(c.ctx, backup))
	return c, must(os.ReadFile(backup))
}

func errOf[T any](_ T, err error) error { return err }

func total(name string, pins int) record.Game {
	return record.Game{Bowler: record.Bowler{Name: name}, TotalOnly: true, Recorded: pins}
}

func teamMatch(team string, bowlers ...string) match.Setup {
	return match.Setup{Teams: []match.Roster{{Name: team, Bowlers: match.Lineup(bowlers...)}}}
}

func rewrite(m *match.Match, game, pins int) match.Command {
	return match.Command{Kind: match.Rewrite, GameID: m.Games[game].ID, Score: &pins}
}

func singles(name string) *league.League {
	const unbowled = `"matches": [{"lane": 1, "sides": [{"team": "Owls"}, {"team": "Larks"}]}]`
	return must(league.Read(strings.NewReader(`{"pinfall_league": 1, "name": "` + name + `", "team_size": 1, "games": 1,
		"handicap": {"percent": 100, "base": 200}, "teams": [{"name": "Owls"}, {"name": "Larks"}],
		"bowlers": [{"name": "Ann", "team": "Owls"}, {"name": "Cy", "team": "Larks"}],
		"weeks": [{"week": 1, "date": "2026-09-01", "matches": [{"lane": 1, "sides": [
			{"team": "Owls", "lineup": [{"bowler": "Ann", "games": [150]}]}, {"team": "Larks", "lineup": [{"bowler": "Cy", "games": [170]}]}]}]},
		{"week": 2, ` + unbowled + `}, {"week": 3, ` + unbowled + `}]}`)))
}

func renameLeague(l *league.League) error {
	l.Name = "Renamed"
	return nil
}

func (c centre) id(name string) int64 { return must(c.BowlerNamed(c.ctx, name)).ID }

func (c centre) do(m *match.Match, command match.Command) error {
	command.Version = &must(c.Match(c.ctx, m.ID)).Version
	return errOf(c.Do(c.ctx, m.ID, command))
}

func (c centre) retotal(id string) error {
	return errOf(c.ChangeGame(c.ctx, id, func(g *record.Game) error { return g.SetTotal(201) }))
}

func (c centre) form(a *app.App) (string, error) { return "/", a.DeleteMatch(c.ctx, c.friendly.ID) }

func (c centre) importGames(rows string) error {
	file := must(c.ReadFile(c.ctx, "games.csv", strings.NewReader("Bowler,Date,Game,Total\n"+rows), sheet.Options{}))
	return errOf(c.Import(c.ctx, []*sheet.Reading{file}, app.ImportOptions{}))
}

func (c centre) importScores(rows string) error {
	return errOf(c.ImportScores(c.ctx, "Singles", "week.csv", strings.NewReader("Week,Team,Bowler,Game 1\n"+rows), sheet.Options{}))
}
