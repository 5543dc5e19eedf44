package match

import (
	"cmp"
	"slices"

	"github.com/pinfall/pinfall/internal/record"
)

// join adds a bowler to a side's game, or brings back one who left it. If that
// game is over, they have arrived between games, and the next one starts.
func (c *change) join() error {
	if len(c.Sides) > 1 && c.Team == "" {
		return record.InField("team", record.Invalid("say which team the bowler joins"))
	}
	bowler, err := identify(c.people, c.Bowler)
	if err != nil {
		return record.InField("bowler", err)
	}
	number := c.Current(c.side)
	if c.UpFor(c.side) == nil && len(c.staying(c.side, number)) > 0 {
		if err := c.advance(c.side, nil); err != nil {
			return err
		}
		number++
	}
	member := c.newcomer(bowler)
	c.deed.Name, c.deed.Number = bowler.Name, number
	_, err = c.seat(c.side, number, member, c.newID())
	return record.InField("bowler", err)
}

// newcomer gives a bowler who comes in the command's handicap, or else the one that they had.
func (c *change) newcomer(b record.Bowler) Member {
	return Member{Bowler: b, Handicap: *cmp.Or(c.Handicap, new(c.handicapOf(c.side, b)))}
}

// seat puts a bowler at the end of a lineup, and returns their game.
func (m *Match) seat(side, number int, member Member, id string) (*Game, error) {
	if err := m.checkHandicap(member.Name, member.Handicap); err != nil {
		return nil, err
	}
	lineup, seat := m.Lineup(side, number), 0
	for _, g := range lineup {
		switch seat = g.Seat + 1; {
		case g.Baker:
			return g, m.joinBaker(g, member)
		case g.Left && g.place(member.ID) >= 0:
			g.Left = false
			return g, m.checkRoom(number)
		}
	}
	if len(lineup) >= 2*MaxBowlers {
		return nil, record.Invalidf("a game holds at most %d bowlers, counting those who left", 2*MaxBowlers)
	}
	g := Game{ID: id, Number: number, Side: side, Seat: seat, Order: []Member{member}, Balls: m.Rules.NewGame(), Handicap: member.Handicap}
	if err := m.checkFree(member.Bowler, &g); err != nil {
		return nil, err
	}
	m.Games = append(m.Games, g)
	m.sortGames()
	return &m.Games[m.index(id)], m.checkRoom(number)
}

func (m *Match) staying(side, number int) []*Game {
	return slices.DeleteFunc(m.Lineup(side, number), func(g *Game) bool { return g.Left })
}

func (m *Match) checkRoom(number int) error {
	bowlers := 0
	for side := range m.Sides {
		for _, g := range m.staying(side, number) {
			bowlers += len(g.Order)
		}
	}
	if bowlers > MaxBowlers {
		return record.Invalidf("a match has at most %d bowlers", MaxBowlers)
	}
	return nil
}

// lastGameOf returns the last game in whose order a bowler stands, or nil.
func (m *Match) lastGameOf(b record.Bowler) *Game {
	for i := range slices.Backward(m.Games) {
		if m.Games[i].place(b.ID) >= 0 {
			return &m.Games[i]
		}
	}
	return nil
}

// LeftAfter reports whether a game is the last of a bowler who has left the match.
func (m *Match) LeftAfter(g *Game) bool {
	return !g.Baker && !g.Vacant() && m.lastGameOf(g.Order[0].Bowler) == g && (g.Left || g.Number < m.Current(g.Side))
}

// leave takes a bowler out of the turn and of later games. Their balls stay, and so does an absentee's score.
func (c *change) leave() error {
	g, bowler, err := c.leaver()
	if err != nil {
		return err
	}
	c.side = g.Side
	c.game, c.deed.Name, c.deed.Number = g, bowler.Name, g.Number
	member := g.Order[g.place(bowler.ID)]
	switch c.Sides[g.Side].bench(member); {
	case g.Number < c.Current(g.Side):
		return record.Invalidf("%s has left already", bowler.Name)
	case member.Next.ID != 0 && g.Finished():
		return record.Invalidf("%s has no more to bowl: %s has the place from the next game", bowler.Name, member.Next.Name)
	case member.Next.ID != 0:
		return record.Invalidf("%s is standing in for %s: bring in a substitute", bowler.Name, member.Next.Name)
	case g.Baker:
		midFrame := checkBetweenFrames(g)
		g.Order = slices.DeleteFunc(g.Order, func(other Member) bool { return other.ID == bowler.ID })
		return cmp.Or(midFrame, c.checkBaker(g))
	case c.HasTeams() && !g.Left && len(c.staying(g.Side, g.Number)) == 1:
		return record.Invalidf("that would leave the team %s empty", c.Sides[g.Side].Team)
	case !g.Begun() && g.Absent == nil:
		return c.remove()
	}
	g.Left = true
	return nil
}

// leaver returns who is leaving, and their last game. The game that the command
// names may be over by now, so it only stands for its bowler.
func (c *change) leaver() (g *Game, bowler record.Bowler, err error) {
	switch {
	case c.Bowler != "":
		bowler, err = identify(c.people, c.Bowler)
	case c.game == nil || c.game.Baker:
		return nil, bowler, record.Invalid("say which bowler leaves")
	case c.game.Vacant():
		return c.game, c.game.Bowler(), nil
	default:
		bowler = c.game.Order[0].Bowler
	}
	if g = c.lastGameOf(bowler); err == nil && g == nil {
		err = record.Invalidf("%s is not in the match", bowler.Name)
	}
	return g, bowler, err
}

// memberNamed finds a bowler in a game's order. Where that has one, no name is needed.
func (c *change) memberNamed(g *Game, name string) (*Member, error) {
	if name == "" && !g.Baker {
		return &g.Order[0], nil
	}
	if i := slices.IndexFunc(g.Order, func(m Member) bool { return record.Key(m.Name) == record.Key(name) }); i >= 0 {
		return &g.Order[i], nil
	}
	bowler, err := identify(c.people, name) // it may be a former name
	if err != nil {
		return nil, err
	}
	if i := g.place(bowler.ID); i >= 0 {
		return &g.Order[i], nil
	}
	return nil, record.Invalidf("%s is not bowling in that game", bowler.Name)
}

// ErrOnlyGame refuses to leave a match with no game.
const ErrOnlyGame = record.Invalid("that is the only game of the match: delete the match instead")

// remove takes a game out of the match, balls and all.
func (c *change) remove() error {
	i := c.index(c.game.ID)
	c.Sides[c.side].LastBall = Deed{}
	switch c.Games = slices.Delete(c.Games, i, i+1); {
	case len(c.Games) == 0:
		return ErrOnlyGame
	case c.Current(c.side) == 0:
		return record.Invalidf("that is the only game of %s: delete the match instead", c.Sides[c.side].Team)
	}
	return nil
}

// rename puts another bowler on someone's games in this match. It leaves their
// other games alone, since the usual cause is having typed the wrong person.
func (c *change) rename() error {
	member, err := c.memberNamed(c.game, c.Out)
	if err != nil {
		return err
	}
	now, err := identify(c.people, c.Bowler)
	switch {
	case err != nil:
		return err
	case member.ID == 0:
		return record.Invalid("a vacancy has no name: bring in a substitute")
	case now.ID != member.ID && slices.Contains(c.Bowlers(), now):
		return errTwice(now.Name)
	}
	c.deed.Name = member.Name
	return c.Replace(member.ID, now)
}

// reorder puts a side's bowlers in another order, from the next frame on.
func (c *change) reorder() error {
	lineup := c.staying(c.side, c.Current(c.side))
	var members []Member
	for _, g := range lineup {
		members = append(members, g.Order...)
	}
	places := make([]int, len(members)) // the new one of each, from 1
	for place, name := range c.Order {
		for i, member := range members {
			if places[i] == 0 && record.Key(member.Name) == record.Key(name) {
				places[i] = place + 1
				break
			}
		}
	}
	if len(members) == 0 || len(c.Order) != len(members) || slices.Contains(places, 0) {
		return record.InField("order", record.Invalid("the order must name each bowler of the lineup once"))
	}
	if err := checkBetweenFrames(lineup[0]); err != nil {
		return err
	}
	seats := make([]int, len(lineup))
	for i, g := range lineup {
		seats[i] = g.Seat
	}
	for i, place := range places {
		if lineup[0].Baker {
			lineup[0].Order[place-1] = members[i]
		} else {
			lineup[i].Seat = seats[place-1]
		}
	}
	c.deed.Name, c.deed.Number = c.Sides[c.side].Team, lineup[0].Number
	c.sortGames()
	return nil
}
