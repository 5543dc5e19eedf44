package sheet

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/pinfall/pinfall/internal/record"
)

// A Role is what a column holds. Each of [record.Fields] is one, by its name.
type Role string

// The roles that a person can give a column, with the details and "game-1", "game-2" and so on.
const (
	Bowler        Role = "bowler"
	FirstName     Role = "first-name"
	LastName      Role = "last-name"
	Member        Role = "member"
	Team          Role = "team"
	Date          Role = "date"
	Week          Role = "week"
	GameNumber    Role = "game"
	Rules         Role = "rules"
	Score         Role = "score"
	Marks         Role = "marks"
	Series        Role = "series" // in one cell
	Absence       Role = "absent"
	ScratchSeries Role = "scratch-series"
	Ignore        Role = "ignore"

	event      Role = "event"
	location   Role = "location"
	equipment  Role = "ball"
	oilPattern Role = "pattern"
	lane       Role = "lane"
	notes      Role = "notes"
)

// The roles that only a heading gives.
const (
	seriesGame   Role = "game-%d"
	frameMarks   Role = "frame"
	ballPins     Role = "pins"
	ballLeave    Role = "leave"
	ballSplit    Role = "split"
	ballBowler   Role = "thrower"
	runningTotal Role = "running-total"
	gameID       Role = "pinfall_id"
	credits      Role = "credits"
	unsent       Role = "pinfall_unsent"
	bowlersScore Role = "bowler's-score" // under [Choices.BowlerColumns]
	beside       Role = "beside"         // the column is no part of the table
)

// Roles lists what a column can be given, with so many games of a series.
func Roles(games int) []Role {
	roles := []Role{Bowler, FirstName, LastName, Member, Team, Score, Marks}
	for number := 1; number <= games; number++ {
		roles = append(roles, meaning{role: seriesGame, game: number}.describe())
	}
	roles = append(roles, Series, ScratchSeries, Absence, GameNumber, Rules)
	for _, f := range record.Fields {
		roles = append(roles, Role(f.Name))
	}
	return append(roles, Ignore)
}

// ParseRole reads the name of a role.
func ParseRole(name string) (Role, error) {
	role := Role(strings.ToLower(strings.TrimSpace(name)))
	if role.Game() > 0 || slices.Contains(Roles(0), role) {
		return role, nil
	}
	return "", record.Invalidf("unknown role %.40q: choose from %s", name, join(Roles(2), ", "))
}

// Game returns N for the role "game-N", and otherwise 0.
func (r Role) Game() int {
	digits, found := strings.CutPrefix(string(r), "game-")
	if number, err := strconv.Atoi(digits); found && err == nil && number > 0 && number < MaxColumns {
		return number
	}
	return 0
}

// PartOfFrame reports whether the role is one of the many that spell a game out frame by frame.
func (r Role) PartOfFrame() bool { return strings.HasPrefix(string(r), "frame-") }

// A meaning is what a heading says about its column. The zero value says nothing.
type meaning struct {
	role Role
	rank int // of several columns with one role, the highest is read

	frame, ball int    // from 1
	game, week  int    // of a series
	date        string // of a series, as written
}

// Ranks. A heading that is only likely must be borne out by what stands under it.
const (
	likely = iota
	total
	pins
	totalScore
	finalScore
	plain
	preferred
	byHand
)

func (r Role) meaning() meaning {
	if number := r.Game(); number > 0 {
		return meaning{role: seriesGame, rank: byHand, game: number}
	}
	return meaning{role: r, rank: byHand}
}

func (m meaning) known() bool { return m.role != "" && m.role != Ignore && m.role != beside }

// holdsGames reports whether the column has a game's score or some of its balls.
func (m meaning) holdsGames() bool {
	return m.role == Score || m.role == Marks || m.holdsSeries() || m.holdsFrame()
}

func (m meaning) holdsFrame() bool { return m.role == frameMarks || m.role == ballPins }

func (m meaning) holdsSeries() bool {
	return m.role == seriesGame || m.role == Series || m.role == bowlersScore
}

// isDetail reports whether the column says more of a game than whose it is, when it was and its score.
func (m meaning) isDetail() bool {
	return m.role == Absence || slices.ContainsFunc(record.Fields, func(f record.Field) bool {
		return Role(f.Name) == m.role && (f.Kind == record.Line || f.Kind == record.Lines)
	})
}

// isVague reports whether a heading such as "Total" or "Pins" may well be over sums of games.
func (m meaning) isVague() bool { return m.role == Score && m.rank <= totalScore }

func (m meaning) saysWhoOrWhen() bool {
	return m.role == Bowler || m.role == FirstName || m.role == Date || m.role == Week
}

// describe returns the role with its numbers.
func (m meaning) describe() Role {
	switch {
	case !m.known():
		return Ignore
	case m.role == seriesGame:
		return Role(fmt.Sprintf(string(seriesGame), m.game))
	case m.role == frameMarks:
		return Role(fmt.Sprintf("frame-%d", m.frame))
	case m.role == ballPins:
		return Role(fmt.Sprintf("frame-%d-ball-%d", m.frame, m.ball))
	case m.ball > 0:
		return Role(fmt.Sprintf("frame-%d-ball-%d-%s", m.frame, m.ball, m.role))
	}
	return m.role
}
