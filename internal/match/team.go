package match

import (
	"cmp"
	"slices"

	"github.com/pinfall/pinfall/internal/record"
)

// makeBaker turns a side's lineup, which has not begun, into one game that it shares.
func (m *Match) makeBaker(side, number int) error {
	if !m.HasTeams() {
		return record.Invalid("a Baker game is a team's: give the bowlers a team")
	}
	lineup := m.Lineup(side, number)
	shared := Game{ID: record.IDFrom(lineup[0].ID, "baker"), Number: number, Side: side, Baker: true, Balls: m.Rules.NewGame()}
	for _, g := range lineup {
		if g.Absent == nil {
			shared.Order = append(shared.Order, g.Order...)
		}
	}
	m.Games = append(slices.DeleteFunc(m.Games, func(g Game) bool { return g.Side == side && g.Number == number }), shared)
	m.sortGames()
	return m.checkBaker(&shared)
}

func (m *Match) checkBaker(g *Game) error {
	if n := len(g.Order); n < 2 || n > MaxBaker {
		return record.Invalidf("a Baker game takes a team of 2 to %d, and %s would have %d", MaxBaker, m.NameOf(g), n)
	}
	return nil
}

// checkBetweenFrames keeps a new order from handing a frame that has begun to someone else.
func checkBetweenFrames(g *Game) error {
	if g.Baker && g.Bowling() && g.Balls.Next().Ball > 1 {
		return record.Invalidf("%s is in the middle of a frame: finish it first, or bring in a substitute", g.Thrower())
	}
	return nil
}

func (m *Match) joinBaker(g *Game, member Member) error {
	if err := checkBetweenFrames(g); err != nil {
		return err
	}
	if g.holds(member.ID) >= 0 {
		return errTwice(member.Name)
	}
	g.Order = append(g.Order, member)
	return cmp.Or(m.checkFree(member.Bowler, g), m.checkBaker(g), m.checkRoom(g.Number))
}

// substitute gives someone's place to another from the next ball on. A game that
// has begun keeps the handicap that it began with, and a fixed score that is settled stays.
func (c *change) substitute() error {
	g := c.game
	if g.Number != c.Current(g.Side) {
		return record.Stale("the match has changed: that game is over, and the next has started")
	}
	out, err := c.memberNamed(g, c.Out)
	if err != nil {
		return record.InField("out", err)
	}
	in, err := c.relief(g, out)
	if err != nil {
		return record.InField("in", err)
	}
	side := &c.Sides[g.Side]
	if c.deed.Name = in.Name; g.Recorded != nil || g.Absent != nil && c.Done(g.Side, g.Number) {
		side.bench(in)
		out.Next, g.Left = in.Bowler, false
		return c.checkRoom(g.Number)
	}
	if starter := out.Following(); c.OneGame && starter.ID != 0 && starter != in.Bowler {
		in.Next = starter
	}
	throwers := g.Throwers()
	side.bench(*out)
	*out = in
	g.credit(throwers)
	if g.Left, g.Absent = false, nil; !g.Begun() && !g.Baker {
		g.Handicap, g.Target, g.Details = in.Handicap, 0, record.Details{}
	}
	return c.checkRoom(g.Number)
}

// relief returns the command's substitute, if they are free to take a member's place.
func (c *change) relief(g *Game, out *Member) (Member, error) {
	in, err := identify(c.people, c.In)
	if err != nil {
		return Member{}, err
	}
	if g.holds(in.ID) >= 0 && in != out.Next || c.otherGameOf(in.ID, g) != nil {
		return Member{}, record.Invalidf("%s is already bowling, so cannot come in as a substitute", in.Name)
	}
	if err := c.checkFree(in, g); err != nil {
		return Member{}, err
	}
	member := c.newcomer(in)
	return member, c.checkHandicap(in.Name, member.Handicap)
}

func (c *change) absent() error { return record.InField("score", c.setAbsent(c.game, c.Score)) }

// setAbsent gives a game a fixed score that counts for the team only, or with nil brings its bowler back.
func (m *Match) setAbsent(g *Game, score *int) error {
	switch {
	case !m.HasTeams() || g.Baker:
		return record.Invalid("an absentee's score counts only for a team, in a game that is not Baker")
	case g.Begun():
		return record.Invalidf("%s has bowled in game %d, so is not absent", m.NameOf(g), g.Number)
	case score == nil && g.Vacant():
		return record.Invalid("nobody has that place: bring in a substitute")
	case score == nil:
		g.Absent = nil
	case *score < 0 || *score > record.Perfect(m.Rules):
		return record.Invalidf("an absentee scores from 0 to %d", record.Perfect(m.Rules))
	default:
		g.Absent = new(*score)
	}
	m.passTurnIfDone(g)
	return nil
}
