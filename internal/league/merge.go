package league

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/pinfall/pinfall/internal/record"
)

// A Seat is one position in one game. A vacancy has no bowler.
type Seat struct {
	Bowler string
	Score  Score
}

// Entries returns an entry for each bowler who held a position. Its vacant games go on the first one's.
func Entries(position int, seats []Seat) (list []Entry) {
	for game, s := range seats {
		i := slices.IndexFunc(list, func(e Entry) bool { return e.Bowler == s.Bowler })
		if i < 0 && s.Bowler != "" {
			i, list = len(list), append(list, Entry{Position: position, Bowler: s.Bowler, Games: make([]Score, len(seats))})
		}
		if i >= 0 {
			list[i].Games[game] = s.Score
		}
	}
	if list == nil {
		return []Entry{{Position: position, Vacant: true}}
	}
	for game, s := range seats {
		if s.Bowler == "" {
			list[0].Games[game] = s.Score
		}
	}
	return list
}

func (s *Side) seat(position, game int) Seat {
	e := s.Holder(position, game)
	return Seat{e.Bowler, e.Score(game)}
}

// Merge returns a score sheet with what two people have each changed on their copies of it,
// and words where they disagree. There it has mine. The three must be of the same teams.
func (r *Rules) Merge(was, mine, theirs Match) (merged Match, clashes []string, _ error) {
	merged = Match{Lane: mine.Lane}
	for i := range mine.Sides {
		m := merger{was: &was.Sides[i], mine: &mine.Sides[i], theirs: &theirs.Sides[i]}
		if err := cmp.Or(r.checkSeats(m.mine), r.checkSeats(m.was)); err != nil {
			return merged, nil, in(m.mine.Team, err)
		}
		side := Side{Team: m.mine.Team, Date: m.text("date", func(s *Side) string { return s.Date }), Note: m.text("note", func(s *Side) string { return s.Note })}
		if side.Points = m.mine.Points; m.text("points by hand", pointsByHand) != pointsByHand(m.mine) {
			side.Points = m.theirs.Points
		}
		for position := 1; position <= r.TeamSize; position++ {
			seats := make([]Seat, r.Games)
			for game := range seats {
				seats[game] = m.seat(position, game)
			}
			side.Lineup = append(side.Lineup, Entries(position, seats)...)
		}
		merged.Sides, clashes = append(merged.Sides, side), append(clashes, m.clashes...)
	}
	return merged, clashes, nil
}

// checkSeats sees that a side has one holder for each seat, and no other.
func (r *Rules) checkSeats(s *Side) error {
	for _, e := range s.Lineup {
		if e.Position < 1 || e.Position > r.TeamSize || !e.Vacant && len(e.Games) != r.Games {
			return record.Stale("the size of the teams or the number of games has changed since the page was loaded")
		}
	}
	for game := range r.Games {
		if err := r.checkHolders(s.Lineup, game); err != nil {
			return err
		}
	}
	return nil
}

type merger struct {
	was, mine, theirs *Side
	clashes           []string
}

// pick returns whichever was changed. If both were, and differently, it returns mine and reports a clash.
func pick[T comparable](was, mine, theirs T) (_ T, clash bool) {
	if mine == was {
		return theirs, false
	}
	return mine, theirs != was && theirs != mine
}

func (m *merger) text(what string, of func(*Side) string) string {
	text, clash := pick(of(m.was), of(m.mine), of(m.theirs))
	if clash {
		m.clash(m.mine.Team+", "+what, of(m.theirs), text)
	}
	return text
}

func pointsByHand(s *Side) string {
	if s.Points == nil {
		return ""
	}
	return s.Points.String()
}

func (m *merger) seat(position, game int) Seat {
	theirs := m.theirs.seat(position, game)
	seat, clash := pick(m.was.seat(position, game), m.mine.seat(position, game), theirs)
	sameBowler := record.Key(seat.Bowler) == record.Key(theirs.Bowler)
	switch {
	case !clash:
	case sameBowler && (seat.Score.Kind == Awaited || seat.Score == theirs.Score): // we brought in the same substitute
		return theirs
	case sameBowler && theirs.Score.Kind == Awaited:
	case sameBowler:
		m.clash(fmt.Sprintf("%s, game %d", theirs.Bowler, game+1), theirs.Score.String(), seat.Score.String())
	default:
		m.clash(fmt.Sprintf("%s, position %d, game %d", m.mine.Team, position, game+1), theirs.String(), seat.String())
		if seat.Score.Kind == Awaited && theirs.Bowler != "" {
			seat.Score = theirs.Score
		}
	}
	return seat
}

func (m *merger) clash(where, theirs, mine string) {
	m.clashes = append(m.clashes, fmt.Sprintf("%s: they have %s, and you have %s.", where, cmp.Or(theirs, "nothing"), cmp.Or(mine, "nothing")))
}

func (s Seat) String() string {
	if s.Bowler == "" || s.Score.Kind == Awaited {
		return cmp.Or(s.Bowler, "a vacancy")
	}
	return s.Bowler + " with " + s.Score.String()
}
