package match

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/pinfall/pinfall/internal/record"
)

// nextGame starts another game for the command's sides, or for those of them
// that are behind. Given the number that it follows, it lets two phones ask for
// the same game.
func (c *change) nextGame() error {
	sides, after := c.sides(), c.Number
	if after == 0 {
		after = c.Current(slices.MinFunc(sides, func(a, b int) int { return c.Current(a) - c.Current(b) }))
	}
	c.deed.Name, c.deed.Number = c.Team, after+1
	begun := slices.ContainsFunc(c.Games, func(g Game) bool { return g.Number == after && g.Begun() })
	for _, side := range sides {
		switch now := c.Current(side); {
		case now > after && c.Baker != nil && slices.ContainsFunc(c.Lineup(side, after+1), func(g *Game) bool { return g.Baker != *c.Baker }):
			return errOtherKind(after + 1)
		case now > after:
			continue
		case now < after:
			return ErrStale
		case !begun && len(c.staying(side, now)) > 0:
			return record.Invalidf("nobody has bowled in game %d yet", now)
		}
		if err := c.advance(side, c.Baker); err != nil {
			return err
		}
	}
	return nil
}

func errOtherKind(number int) error {
	return record.Stale(fmt.Sprintf("game %d has been started as another kind of game", number))
}

// advance starts a side's next game with the same lineup. Unfinished games stay
// unfinished. Unless baker is given, the game is of the kind that another team
// has already started, or else like the last.
func (m *Match) advance(side int, baker *bool) error {
	number := m.Current(side)
	lineup := m.staying(side, number)
	switch {
	case number == MaxGames:
		return record.Invalidf("a match has at most %d games: start another", MaxGames)
	case number == m.Length:
		return record.Invalidf("game %d is the last of the night", number)
	case len(lineup) == 0:
		return record.Invalid("everyone has left: add a bowler first")
	}
	if i := slices.IndexFunc(m.Games, func(g Game) bool { return g.Number == number+1 }); i >= 0 {
		if baker != nil && *baker != m.Games[i].Baker {
			return errOtherKind(number + 1)
		}
		baker = new(m.Games[i].Baker)
	} else if baker == nil {
		baker = new(lineup[0].Baker)
	}

	var next []Game
	for _, g := range lineup {
		next = append(next, m.following(g)...)
	}
	m.Games = slices.DeleteFunc(m.Games, func(g Game) bool { return g.Side == side && !g.Begun() && g.Absent == nil })
	for i := range m.Games {
		if g := &m.Games[i]; g.Side == side && !g.Finished() {
			g.Left, g.Stopped = true, g.Stopped || !g.Left
		}
	}
	m.Games, m.Sides[side].Chosen = append(m.Games, next...), ""
	if m.sortGames(); *baker {
		return m.makeBaker(side, number+1)
	}
	return nil
}

// following returns a next game for each place in g. Their ids come from g's,
// so that phones with no signal agree on them.
func (m *Match) following(g *Game) (games []Game) {
	for place, member := range g.Order {
		next := Game{ID: record.IDFrom(g.ID, strconv.Itoa(place)), Number: g.Number + 1, Side: g.Side, Seat: g.Seat + place, Balls: m.Rules.NewGame()}
		switch {
		case member.Next.ID != 0:
			member = Member{Bowler: member.Next, Handicap: m.handicapOf(g.Side, member.Next)}
		case g.Absent != nil && (member.ID == 0 || m.League != ""): // a league's absentee is away for the night
			next.Absent = new(*g.Absent)
			fallthrough
		case !g.Baker:
			next.Target, next.Details.Ball = g.Target, g.Details.Ball
		}
		next.Order, next.Handicap = []Member{member}, member.Handicap
		games = append(games, next)
	}
	return games
}
