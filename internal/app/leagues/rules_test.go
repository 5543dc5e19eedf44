package leagues_test

import (
	"strings"
	"testing"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/league"
	"github.com/pinfall/pinfall/internal/match"
	"github.com/pinfall/pinfall/internal/sheet"
)

var asFivePin = []string{`"team_size"`, `"rules": "five-pin", "team_size"`}

func TestALeaguesRulesAreFixedOnceItHasScores(t *testing.T) {
	s := newSecretary(t, asFivePin...)
	_, err := s.Change(t.Context(), "Doubles", func(l *league.League) error {
		l.Scoring = pinfall.Tenpin
		return nil
	})
	s.expectRefusal(err, "has five-pin scores")
}

func TestAScoreFileIsReadByItsLeaguesRules(t *testing.T) {
	const file = "Week,Team,Bowler,Game 1,Game 2\n2,Owls,Ann,312,450\n2,Owls,Bo,200,245\n"
	s := newSecretary(t)
	_, err := s.ImportScores(t.Context(), "Doubles", "week.csv", strings.NewReader(file), sheet.Options{})
	s.expectRefusal(err, "five-pin")

	s = newSecretary(t, asFivePin...)
	s.expect("notes", must(s.ImportScores(t.Context(), "Doubles", "week.csv", strings.NewReader(file), sheet.Options{})).Notes, "[]")
	s.expect("Ann's high game", s.league().Season().BowlerRecord("Ann").HighGame, "450")
}

func TestAScoreFileUnderOtherRulesIsRemarkedOn(t *testing.T) {
	const file = "Week,Team,Bowler,Rules,Game 1,Game 2\n2,Owls,Ann,duckpin,112,150\n2,Owls,Bo,duckpin,100,145\n"
	s := newSecretary(t)
	imported := must(s.ImportScores(t.Context(), "Doubles", "week.csv", strings.NewReader(file), sheet.Options{}))
	s.expect("notes", imported.Notes, "[week.csv:2: the file has duckpin games, and the league is tenpin]")
}

func TestALiveNightIsBowledByItsLeaguesRules(t *testing.T) {
	n := newLiveNight(t, asFivePin...)
	for range 12 {
		n.do(match.Command{Kind: match.Ball, GameID: n.seat(0, 1, 1), Fell: []int{1, 2, 3, 4, 5}})
	}
	n.expect("Ann's game", must(n.league().Week(2)).Matches[0].Sides[0].Lineup[0].Games[0], "450")
}
