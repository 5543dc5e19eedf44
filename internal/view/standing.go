package view

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/match"
)

// A Standing says in a bowler's words how a game stands, to follow their name.
type Standing struct {
	Text  string `json:"text"`           // such as "needs a strike now, then 7 pins to take the lead"
	Marks string `json:"marks,omitzero"` // balls that would do it
}

// Standings words what a game that is up needs.
func Standings(m *match.Match, up *match.Game) []Standing {
	standings := []Standing{}
	for _, need := range m.Needs(up) {
		standings = append(standings, standing(need, up, m.Sides[up.Side].Team, Need))
	}
	return standings
}

// boardStandings leaves to a board's chances, if it has any, what they say better.
func boardStandings(m *match.Match, up *match.Game) (standings []Standing) {
	if !m.HasChances() {
		return Standings(m, up)
	}
	for _, need := range m.NeedsBesideChances(up) {
		standings = append(standings, standing(need, up, m.Sides[up.Side].Team, NeedAtOnce))
	}
	return standings
}

func standing(need match.Need, g *match.Game, team string, word func(pinfall.Game, pinfall.Target) (words, marks string)) Standing {
	either := func(bowler, ofTeam string) string {
		if team == "" {
			return bowler
		}
		return ofTeam
	}
	needs := func(purpose string) Standing {
		words, marks := word(g.Balls, g.Balls.Target(need.Score))
		return Standing{"needs " + words + " " + purpose, marks}
	}
	gap := func(bowler, ofTeam string) Standing {
		text := either(bowler, team+" "+ofTeam)
		if need.Pins > 0 {
			text += fmt.Sprint(" by ", need.Pins)
		}
		if need.Paced {
			text += ", counting absentees frame by frame"
		}
		return Standing{Text: text}
	}
	switch need.Standing {
	case match.ToLead:
		return needs(either("to take the lead", "for "+team+" to take the lead"))
	case match.ToWin:
		return needs(either("to win", "for "+team+" to win"))
	case match.ToTie:
		return needs(either("to tie", "for "+team+" to tie"))
	case match.ToBeSure:
		return needs(either("to be sure of the win", "for "+team+" to be sure of the win"))
	case match.ForTarget:
		return needs(fmt.Sprintf("for %d", need.Score))
	case match.Uncatchable:
		return Standing{Text: either("", team+" ") + "cannot be caught"}
	case match.Leads:
		return gap("leads", "lead")
	case match.Trails:
		return gap("trails", "trail")
	case match.Level:
		return gap("is level", "are level")
	case match.Beaten:
		return Standing{Text: either("", team+" ") + "cannot catch " + need.Rival}
	case match.Made:
		return Standing{Text: fmt.Sprintf("has made %d", need.Score)}
	}
	return Standing{Text: fmt.Sprintf("can no longer make %d", need.Score)}
}

// Deed names what a step did, to follow "Undid".
func Deed(d match.Deed) string {
	in := ""
	if d.Number > 0 {
		in = fmt.Sprintf(" in game %d", d.Number)
	}
	switch d.Kind {
	case match.Ball:
		return fmt.Sprintf("%s’s %s in frame %d of game %d", d.Name, d.Mark, d.Frame, d.Number)
	case match.Correct:
		return fmt.Sprintf("the correction of %s’s frame %d%s to %s", d.Name, d.Frame, in, d.Mark)
	case match.Rewrite:
		return fmt.Sprintf("the correction of %s’s game %d", d.Name, d.Number)
	case match.Credit:
		return fmt.Sprintf("the change of who bowled frame %d%s", d.Frame, in)
	case match.NextGame:
		return fmt.Sprintf("the start of game %d", d.Number)
	case match.Chances:
		return "switching the chances"
	case match.Reorder:
		return "the new order" + in
	}
	if format, known := deeds[d.Kind]; known {
		return fmt.Sprintf(format, d.Name) + in
	}
	return "an earlier change" + in
}

var deeds = map[match.Kind]string{
	match.Skip:       "skipping %s",
	match.Turn:       "giving %s the turn",
	match.Join:       "%s joining",
	match.Leave:      "%s leaving",
	match.Remove:     "deleting %s’s card",
	match.Rename:     "renaming %s",
	match.Substitute: "%s coming in",
	match.Absent:     "the change to %s’s absence",
	match.Target:     "%s’s target",
	match.Handicap:   "%s’s handicap",
	match.Describe:   "%s’s details",
}

// Title names a match.
func Title(m *match.Match) string {
	var teams []string
	for _, side := range m.Sides {
		teams = append(teams, side.Team)
	}
	return cmp.Or(m.Event, strings.Join(teams, " v "), Day(m.Date))
}

// Caption tells a match from others with the same title, by its first few bowlers.
func Caption(m *match.Match) string {
	const named = 4
	names := namesIn(m)
	if more := len(names) - named; more > 1 {
		names = append(names[:named], fmt.Sprint(more, " more"))
	}
	return Title(m) + ": " + and(names)
}
