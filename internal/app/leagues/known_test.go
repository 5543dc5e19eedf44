package leagues_test

import (
	"strings"
	"testing"

	"github.com/pinfall/pinfall/internal/app/leagues"
	"github.com/pinfall/pinfall/internal/league"
	"github.com/pinfall/pinfall/internal/match"
	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/sheet"
)

func (s secretary) typeIn(name, date string, totals ...int) {
	for i, total := range totals {
		must(s.AddGames(s.Context(), record.Game{
			Bowler: record.Bowler{Name: name}, Details: record.Details{Date: date}, Number: i + 1, TotalOnly: true, Recorded: total,
		}))
	}
}

func (s secretary) firstOutcome() leagues.Outcome {
	return must(s.Outcome(s.Context(), s.league().ID, s.league().ID))
}

func (s secretary) gamesOf(name string) (totals []int) {
	for _, g := range allGames(s.App) {
		if g.Bowler.Name == name && g.Complete() {
			totals = append(totals, g.Total())
		}
	}
	return totals
}

func TestARosterSaysWhomItTookANameFor(t *testing.T) {
	s := open(t)
	s.typeIn("Ann", "2025-01-01", 160, 165)
	s.typeIn("Cy", "2025-01-01", 99)
	check(t, s.RenameBowler(t.Context(), s.id("Cy"), "Cyrus"))
	s.add(`"Owls", "entering": 150`, `"Owls"`)
	outcome := s.firstOutcome()
	s.expect("remarks", strings.Join(outcome.Remarks(), "|"),
		"Ann is taken for the Ann who has 2 games, average 162|Cy is taken for Cyrus, who has 1 game, average 99")

	game := s.game("Cyrus", 1, 1).ID
	must(s.Answer(t.Context(), "Doubles", []leagues.Answer{{Known: outcome.Known[0], UseAverage: true}, {Known: outcome.Known[1], SomeoneElse: true}}))
	s.expect("entering", *s.league().Bowler("Ann").Entering, "162")
	s.expect("games", []any{s.gamesOf("Cyrus"), s.gamesOf("Cy"), must(s.Game(t.Context(), game)).Bowler.Name}, "[[99] [170 170] Cy]")
	s.expectStored()
}

func TestSomeoneElseTakesTheirNumberAndTheirLiveGames(t *testing.T) {
	s := open(t)
	s.typeIn("Ann", "2025-01-01", 100)
	s.add(`"name": "Ann",`, `"name": "Ann", "member": "007",`)
	n := &liveNight{s, must(s.ScoreLive(t.Context(), "Doubles", 2, 1))}
	n.bowl(0, 1, 1, true)
	must(s.Answer(t.Context(), "Doubles", []leagues.Answer{{Known: s.firstOutcome().Known[0], SomeoneElse: true}}))
	n.bowl(0, 1, 2, false)

	s.expect("games", []any{s.gamesOf("Ann"), len(s.gamesOf("Ann (2)"))}, "[[100] 3]")
	s.expect("the first Ann's number", must(s.BowlerNamed(t.Context(), "Ann")).Member, "")
	ann := s.league().Season().BowlerRecord("Ann")
	s.expect("the league's Ann", []any{ann.Member, ann.Pins}, "[007 500]")
	n.expectRefusal(n.try(match.Command{Kind: match.Substitute, GameID: n.seat(1, 1, 2), In: "Ann"}), "goes by Ann (2)")
	s.expectStored()
}

func TestNamesakesInTwoLeaguesAreToldApartByNumber(t *testing.T) {
	s := open(t)
	s.add(`"name": "Ann",`, `"name": "Ann", "member": "1",`, "Doubles", "Adults", "2026-09", "2026-10")
	s.add(`"name": "Ann",`, `"name": "Ann", "member": "2",`)
	s.expect("the first remark", s.firstOutcome().Remarks()[0], "Ann has another member number than the first of that name, and outside this league is Ann (2)")
	n := &liveNight{s, must(s.ScoreLive(t.Context(), "Doubles", 2, 1))}
	n.bowl(0, 1, 1, true)
	s.expect("games", []any{s.gamesOf("Ann"), s.gamesOf("Ann (2)")}, "[[150 160] [150 160 190]]")

	number := func(text string) error {
		_, err := s.Change(t.Context(), "Doubles", func(l *league.League) error { l.Bowler("Ann").Member = text; return nil })
		return err
	}
	s.expectRefusal(number("1"), "has that member number")
	check(t, number("3"))
	check(t, s.RenameBowler(t.Context(), s.id("Ann (2)"), "Annie"))
	s.expect("her number", s.league().Bowler("Annie").Member, "3")
	must(s.ChangeBowler(t.Context(), s.id("Annie"), nil, new("4")))
	s.expect("her number, changed on her page", s.league().Bowler("Annie").Member, "4")
}

func TestAFormerNameOnASheetIsPointedOut(t *testing.T) {
	s := newSecretary(t)
	check(t, s.RenameBowler(t.Context(), s.id("Di"), "Diana"))
	sheets := s.sheet(2, 1, 100)
	sheets[0].Sides[0].Lineup[0].Bowler = "Di"
	outcome := must(s.EnterScores(t.Context(), "Doubles", 2, sheets))
	s.expect("known", outcome.Known[0].Name, "Diana")

	must(s.Change(t.Context(), "Doubles", func(l *league.League) error { return l.AddTeams("Subs: Di") }))
	s.expect("one bowler", s.id("Di") == s.id("Diana"), "false")
}

func TestWhoeverCausesADoubtIsTold(t *testing.T) {
	s := newSecretary(t)
	s.typeIn("Ann", "2026-09-01", 150)
	const file = "Week,Team,Bowler,Game 1,Game 2\n1,Owls,Ann,105,160\n1,Owls,Bo,a,170\n"
	doubts := must(s.ImportScores(t.Context(), "Doubles", "week.csv", strings.NewReader(file), sheet.Options{})).Doubts
	if len(doubts) != 1 || doubts[0].Bowler != s.id("Ann") || !strings.Contains(doubts[0].Text, "own record has 150") {
		t.Error(doubts)
	}
	s.expect("doubts, once it is put right", must(s.EnterScores(t.Context(), "Doubles", 1, s.sheet(1, 1, 150))).Doubts, "[]")
	s.expect("games", len(s.gamesOf("Ann")), "2")
}

func TestALeagueWithALiveWeekComesBackOnce(t *testing.T) {
	n := newLiveNight(t)
	n.bowl(0, 1, 1, true)
	n.bowl(1, 1, 1, false)
	before, file := len(allGames(n.App)), new(strings.Builder)
	check(t, n.league().Write(file))
	for range 2 {
		check(t, n.Delete(t.Context(), "Doubles", true))
		must(n.Add(t.Context(), must(league.Read(strings.NewReader(file.String())))))
		n.expect("games", len(allGames(n.App)) == before, "true")
		n.expect("balls", len(n.game("Ann", 2, 1).Balls.Rolls()), "21")
	}
}
