package view

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/match"
	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/stats"
)

// TeamFigures are the coach's figures of a team's shared games under one rule set.
type TeamFigures struct {
	*stats.TeamTally
	Rules  pinfall.Rules
	Tables []SharedTable
}

// A SharedTable has a row for each bowler, or for each place in the order.
type SharedTable struct {
	Of   string
	Rows []SharedRow
}

// A SharedRow is a row of a [SharedTable].
type SharedRow struct {
	Name string
	stats.Shared
}

// NewTeamFigures lays out the figures of each rule set that has any.
func NewTeamFigures(byRules map[pinfall.Rules]*stats.TeamTally) (all []TeamFigures) {
	for _, rules := range pinfall.AllRules() {
		team := byRules[rules]
		if team == nil {
			continue
		}
		bowlers, places := SharedTable{Of: "Bowler"}, SharedTable{Of: "Place"}
		for _, member := range team.Members() {
			bowlers.Rows = append(bowlers.Rows, SharedRow{member.Name, member.Shared})
		}
		for i, shared := range team.Places {
			places.Rows = append(places.Rows, SharedRow{placesInOrder[i], shared})
		}
		all = append(all, TeamFigures{team, rules, []SharedTable{bowlers, places}})
	}
	return all
}

var placesInOrder = [match.MaxBaker]string{"Lead-off", "Second", "Third", "Fourth", "Fifth"}

// A TeamMatch is a match as one of its teams sees it.
type TeamMatch struct {
	ID, Date, Event string
	Rules           pinfall.Rules
	Against         string
	Games           []TeamGame
	Pins            int // with handicap
	RivalsPins      string
	Result          string // of a match of several games
	InPlay          bool
}

// A TeamGame is a team's total in one game, with handicap.
type TeamGame struct {
	Total   int
	Rivals  string // their totals
	Baker   bool
	Outcome Outcome
}

// An Outcome is how a game ended for a team. It is empty without a rival, and until the game is over.
type Outcome string

// The outcomes.
const (
	Won  Outcome = "won"
	Lost Outcome = "lost"
	Tied Outcome = "tied"

	CutShort  Outcome = "cut short"
	Forfeited Outcome = "forfeited"
)

// TeamMatches is a team's list of matches.
type TeamMatches []TeamMatch

// NewTeamMatches lists matches that a team bowled in.
func NewTeamMatches(team string, matches []*match.Match) (list TeamMatches) {
	for _, m := range matches {
		side := slices.IndexFunc(m.Sides, func(s match.Side) bool { return record.Key(s.Team) == record.Key(team) })
		line := TeamMatch{ID: m.ID, Date: m.Date, Event: m.Event, Rules: m.Rules}
		var rivals, pins []string
		for i := range m.Sides {
			if _, sum := m.TeamScores(i); i != side {
				rivals, pins = append(rivals, sum.Name), append(pins, strconv.Itoa(sum.Total()))
			}
		}
		games, sum := m.TeamScores(side)
		for _, s := range games {
			line.Games = append(line.Games, TeamGame{s.Total(), rivalsTotals(m, s), m.Lineup(side, s.Number)[0].Baker, outcome(m, s)})
		}
		line.Against, line.RivalsPins, line.Pins = and(rivals), strings.Join(pins, ", "), sum.Total()
		line.Result, line.InPlay = MatchResult(m, nil), m.Up() != nil
		list = append(list, line)
	}
	return list
}

func rivalsTotals(m *match.Match, own match.Score) string {
	var totals []string
	for _, s := range m.Race(own.Number) {
		if s.Side != own.Side {
			totals = append(totals, Either(s.Forfeit, "forfeit", strconv.Itoa(s.Total())))
		}
	}
	return strings.Join(totals, ", ")
}

func outcome(m *match.Match, own match.Score) Outcome {
	switch winners := m.Winners(own.Number); {
	case m.CutShort(own.Number):
		return CutShort
	case own.Forfeit:
		return Forfeited
	case len(winners) == 0 || len(m.Sides) == 1:
		return ""
	case !slices.Contains(winners, own):
		return Lost
	case len(winners) > 1:
		return Tied
	}
	return Won
}

// Results counts the games by outcome, as in "5 won, 2 lost".
func (list TeamMatches) Results() string {
	counts := map[Outcome]int{}
	for _, m := range list {
		for _, g := range m.Games {
			counts[g.Outcome]++
		}
	}
	var words []string
	for _, o := range []Outcome{Won, Lost, Tied, Forfeited} {
		if counts[o] > 0 {
			words = append(words, fmt.Sprint(counts[o], " ", o))
		}
	}
	return strings.Join(words, ", ")
}

// Members names some bowlers with their handicaps, as in "Ann +40, Bo".
func Members(members []match.Member) string {
	var names []string
	for _, member := range members {
		names = append(names, member.Name+Either(member.Handicap != 0, " "+signed(member.Handicap), ""))
	}
	return strings.Join(names, ", ")
}
