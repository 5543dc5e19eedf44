package leagues_test

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/app/leagues"
	"github.com/pinfall/pinfall/internal/league"
	"github.com/pinfall/pinfall/internal/league/leaguetest"
	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/sheet"
)

const doublesFile = `{"pinfall_league": 1, "name": "Doubles", "team_size": 2, "games": 2, "entering_games": 2,
	"handicap": {"percent": 100, "base": 200},
	"teams": [{"name": "Owls"}, {"name": "Larks"}],
	"bowlers": [{"name": "Ann", "team": "Owls", "entering": 150}, {"name": "Bo", "team": "Owls", "entering": 160},
		{"name": "Cy", "team": "Larks", "entering": 170}, {"name": "Di", "entering": 180}],
	"weeks": [{"week": 1, "date": "2026-09-01", "matches": [{"lane": 1, "sides": [
		{"team": "Owls", "lineup": [{"bowler": "Ann", "games": [150, 160]}, {"bowler": "Bo", "games": ["absent", 170]}]},
		{"team": "Larks", "lineup": [{"bowler": "Cy", "games": [170, 170]}, {"vacant": true}]}]}]},
	{"week": 2, "date": "2026-09-08", "matches": [{"lane": 1, "sides": [{"team": "Owls"}, {"team": "Larks"}]}]}]}`

// A secretary runs the league Doubles, in which the Owls won week 1 by 2 to 1.
type secretary struct {
	*testing.T
	*app.App
	leagues.Office
	path string
}

func newSecretary(t *testing.T, replacements ...string) secretary {
	s := open(t)
	s.add(replacements...)
	return s
}

func open(t *testing.T) secretary { return openAt(t, filepath.Join(t.TempDir(), "a.db")) }

func openAt(t *testing.T, path string) secretary {
	a := openApp(t, path)
	return secretary{t, a, leagues.Of(a), path}
}

func (s secretary) add(replacements ...string) {
	must(s.Add(s.Context(), must(league.Read(strings.NewReader(strings.NewReplacer(replacements...).Replace(doublesFile))))))
}

func (s secretary) league() *leagues.League { return must(s.Find(s.Context(), "doubles")) }
func (s secretary) id(name string) int64    { return must(s.BowlerNamed(s.Context(), name)).ID }

func (s secretary) game(name string, week, number int) record.Game {
	games := allGames(s.App)
	return games[slices.IndexFunc(games, func(g record.Game) bool { return g.Bowler.Name == name && g.Week == week && g.Number == number })]
}

func (s secretary) expect(what string, got any, want string) {
	s.Helper()
	if fmt.Sprint(got) != want {
		s.Errorf("%s: got %v, want %s", what, got, want)
	}
}

func (s secretary) expectStandings(want string) {
	s.Helper()
	var rows []string
	for _, row := range s.league().Season().Standings() {
		rows = append(rows, fmt.Sprintf("%s %v-%v %d", row.Team, row.Won, row.Lost, row.Pins))
	}
	s.expect("standings", strings.Join(rows, ", "), want)
	s.expectStored()
}

// expectStored holds the league that is remembered to the one that another program would read.
func (s secretary) expectStored() {
	s.Helper()
	remembered, stored := s.league(), openAt(s.T, s.path).league()
	s.expect("the stored league", describe(stored), describe(remembered))
}

func describe(l *leagues.League) string {
	var file bytes.Buffer
	must(0, l.Write(&file))
	for at := range l.Sides() {
		file.WriteString(at.Match.Live + " ")
	}
	return fmt.Sprint(&file, l.Summary(), l.GameIDs, l.TeamIDs(), l.BowlerIDs())
}

func (s secretary) expectRefusal(err error, reason string) {
	s.Helper()
	if _, invalid := errors.AsType[record.Invalid](err); !invalid || !strings.Contains(err.Error(), reason) {
		s.Errorf("got %v, want a refusal with %q", err, reason)
	}
}

// sheet returns a week's one score sheet, with the Owls' first game of a position changed.
func (s secretary) sheet(week, position, pins int) []leagues.ScoreSheet {
	l := s.league()
	w := must(l.Week(week))
	m, was := l.Before(w).ScoreSheets(w)[0], l.Before(w).ScoreSheets(w)[0]
	games := &m.Sides[0].Lineup[position-1].Games
	*games = append([]league.Score{league.Pins(pins)}, (*games)[1:]...)
	return []leagues.ScoreSheet{{Match: m, Was: was}}
}

func (s secretary) retotal(g record.Game, pins int) error {
	_, err := s.ChangeGame(s.Context(), g.ID, func(g *record.Game) error { return g.SetTotal(pins) })
	return err
}

const firstWeek = "Owls 2-1 810, Larks 1-2 800"

func TestOnlyGamesReallyBowledAreInTheHistory(t *testing.T) {
	s := newSecretary(t)
	s.expectStandings(firstWeek)
	s.expect("games", len(allGames(s.App)), "5")
	g := s.game("Bo", 1, 2)
	s.expect("a game", []any{g.Total(), g.Event, g.Date, g.Team}, "[170 Doubles 2026-09-01 Owls]")

	must(s.Change(t.Context(), "Doubles", func(l *league.League) error {
		l.Name, l.Weeks[0].Date = "Pairs", "2026-09-02"
		l.RenameTeam("Owls", "Hawks")
		return nil
	}))
	g = must(s.Game(t.Context(), g.ID))
	s.expect("after renaming", []any{g.Event, g.Date, g.Team}, "[Pairs 2026-09-02 Hawks]")
}

func TestAScoreHasOneTruth(t *testing.T) {
	s := newSecretary(t)
	g := s.game("Ann", 1, 1)
	must(s.ChangeGame(t.Context(), g.ID, func(g *record.Game) (err error) {
		g.TotalOnly, g.Notes = false, "perfect"
		g.Balls, err = pinfall.Parse(strings.Repeat("X", 12))
		return err
	}))
	s.expectStandings("Owls 3-0 960, Larks 0-3 800")

	must(s.EnterScores(t.Context(), "Doubles", 1, s.sheet(1, 2, 100)))
	s.expect("balls, after another score is typed", len(s.game("Ann", 1, 1).Balls.Rolls()), "12")
	outcome := must(s.EnterScores(t.Context(), "Doubles", 1, s.sheet(1, 1, 90)))
	g = must(s.Game(t.Context(), g.ID))
	doubt := must(s.Doubts(t.Context(), g.Bowler.ID))[0]
	s.expect("the game, and the balls beside it", []any{g.Total(), doubt[1].Total(), doubt[1].Notes}, "[90 300 perfect]")
	s.expect("what changed", outcome.Results, "[{1 Owls Larks 3 1} {1 Larks Owls 0 2}]")

	_, err := s.ChangeGame(t.Context(), g.ID, func(g *record.Game) error { g.Week = 2; return nil })
	s.expectRefusal(err, "week 1 of Doubles")
	_, err = s.DeleteGame(t.Context(), g.ID)
	s.expectRefusal(err, "mark Ann absent")
}

func TestTwoPeopleDoNotOverwriteEachOtherUnseen(t *testing.T) {
	s := newSecretary(t)
	mine, theirs, untouched := s.sheet(1, 1, 100), s.sheet(1, 1, 200), s.sheet(1, 1, 150)
	must(s.EnterScores(t.Context(), "Doubles", 1, theirs))
	_, err := s.EnterScores(t.Context(), "Doubles", 1, mine)
	_, stale := errors.AsType[record.Stale](err)
	s.expect("refused", stale, "true")
	must(s.EnterScores(t.Context(), "Doubles", 1, untouched))
	must(s.EnterScores(t.Context(), "Doubles", 1, theirs))
	s.expect("the score", new(s.game("Ann", 1, 1)).Total(), "200")
}

func TestALeagueFollowsItsBowlers(t *testing.T) {
	s := newSecretary(t)
	check(t, s.RenameBowler(t.Context(), s.id("Ann"), "Anne"))
	s.expectRefusal(s.RenameBowler(t.Context(), s.id("Bo"), "Di"), "already")
	_, refusal := s.MergeBowlers(t.Context(), s.id("Anne"), s.id("Cy"))
	s.expectRefusal(refusal, "week 1 of Doubles")
	s.expectRefusal(s.DeleteBowler(t.Context(), s.id("Cy")), "week 1 of Doubles")
	s.expectRefusal(s.DeleteBowler(t.Context(), s.id("Di")), "roster of Doubles")

	stranger := record.Game{Bowler: record.Bowler{Name: "Cyrus"}, TotalOnly: true, Recorded: 99}
	must(s.MergeBowlers(t.Context(), s.id("Cy"), must(s.AddGames(t.Context(), stranger))[0].Bowler.ID))
	s.expectStandings(firstWeek)

	// A sheet with former names and a misspelt one, which is then merged away.
	const file = "Week,Team,Bowler,Game 1,Game 2\n2,owls,ann,100,100\n2,Owls,Boo,100,100\n"
	outcome := must(s.ImportScores(t.Context(), "Doubles", "week.csv", strings.NewReader(file), sheet.Options{}))
	s.expect("newcomers", outcome.Newcomers, "[Boo]")
	must(s.MergeBowlers(t.Context(), s.id("Boo"), s.id("Bo")))
	var records []string
	for _, b := range s.league().Season().BowlerRecords() {
		records = append(records, fmt.Sprint(b.Name, " ", b.Pins))
	}
	s.expect("pins", records, "[Anne 510 Bo 370 Cyrus 340 Di 0]")
}

func TestDeletingALeagueKeepsItsGamesOrNot(t *testing.T) {
	s := newSecretary(t)
	check(t, s.Delete(t.Context(), "Doubles", true))
	s.expect("a kept game's source", s.game("Ann", 1, 1).Source == record.Source{}, "true")
	s.expect("games", len(allGames(s.App)), "5")
	s = newSecretary(t)
	s.expectStandings(firstWeek)
	check(t, s.Delete(t.Context(), "Doubles", false))
	s.expect("games", len(allGames(s.App)), "0")
}

func TestACorrectedLeagueIsTheOneEnteredRight(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		a, rules := open(t), league.Presets()[0].Rules
		right := leaguetest.Season(rules, 3, 3, rapid.Uint64().Draw(rt, "scores"))
		wrong, week := right.Clone(), rapid.IntRange(0, 2).Draw(rt, "week")
		side := &wrong.Weeks[week].Matches[0].Sides[0]
		side.Lineup = leaguetest.Lineup(rules, side.Team, rand.New(rand.NewPCG(1, uint64(week))))
		l := must(a.Add(t.Context(), wrong))

		w := &l.Weeks[week]
		sheet := leagues.ScoreSheet{Match: right.Clone().Weeks[week].Matches[0], Was: l.Before(w).ScoreSheets(w)[0]}
		must(a.EnterScores(t.Context(), l.ID, w.Number, []leagues.ScoreSheet{sheet}))

		var got, want bytes.Buffer
		check(t, errors.Join(must(a.Find(t.Context(), l.ID)).Write(&got), right.Write(&want)))
		pins := 0
		for _, b := range right.Season().BowlerRecords() {
			pins += b.Pins
		}
		for _, g := range allGames(a.App) {
			pins -= g.Total()
		}
		if got.String() != want.String() || pins != 0 {
			rt.Fatalf("the history is %d pins out; got %s, want %s", pins, &got, &want)
		}
	})
}
