package match

import (
	"slices"

	"github.com/pinfall/pinfall/internal/record"
)

// People says who is who.
type People interface {
	// Identify returns a bowler as they are now: by their ID if that is still
	// anyone's, and otherwise by their name. Someone new gets an ID.
	Identify(record.Bowler) (record.Bowler, error)
}

func identify(people People, name string) (record.Bowler, error) {
	name, err := record.CleanName(name)
	if err != nil {
		return record.Bowler{}, err
	}
	return people.Identify(record.Bowler{Name: name})
}

// Bowlers returns everyone who has a part in the match, in order of appearance.
func (m *Match) Bowlers() []record.Bowler {
	bowlers := []record.Bowler{}
	for i := range m.Games {
		for _, b := range m.Games[i].bowlers() {
			if !slices.Contains(bowlers, *b) {
				bowlers = append(bowlers, *b)
			}
		}
	}
	return bowlers
}

// Squad returns everyone who has a part on one side, in order of appearance.
func (m *Match) Squad(side int) []record.Bowler {
	own := Match{Games: slices.DeleteFunc(slices.Clone(m.Games), func(g Game) bool { return g.Side != side })}
	return own.Bowlers()
}

// bowlers returns each mention of a bowler in the game.
func (g *Game) bowlers() (mentions []*record.Bowler) {
	for i := range g.Credits {
		mentions = append(mentions, &g.Credits[i])
	}
	for i := range g.Order {
		if g.Order[i].ID != 0 {
			mentions = append(mentions, &g.Order[i].Bowler)
		}
		if g.Order[i].Next.ID != 0 {
			mentions = append(mentions, &g.Order[i].Next)
		}
	}
	return mentions
}

// Replace puts one bowler wherever another stands, as after a rename or a merge.
// It is no step, and cannot be undone. It refuses two who met in a game.
func (m *Match) Replace(id int64, with record.Bowler) error {
	replaced := m.Clone()
	for i := range replaced.Games {
		g := &replaced.Games[i]
		for _, b := range g.bowlers() {
			if last := &replaced.Sides[g.Side].LastBall; b.ID == id && last.Name == b.Name {
				last.Name = with.Name
			}
			if b.ID == id {
				*b = with
			}
		}
		g.credit(g.Credits)
	}
	for i := range replaced.Games {
		if g := &replaced.Games[i]; id != with.ID && g.has(with.ID) && replaced.seatsTwice(g) {
			return record.Invalid("the two bowled in the same game of a match, so they are not one person")
		}
	}
	*m = *replaced
	return nil
}

// seatsTwice reports whether a game breaks the rule that a bowler has one place in each game of a match.
func (m *Match) seatsTwice(g *Game) bool {
	for i, member := range g.Order {
		if member.ID != 0 && g.holds(member.ID) != i || member.Next.ID != 0 && g.holds(member.Next.ID) != i {
			return true
		}
	}
	return slices.ContainsFunc(g.bowlers(), func(b *record.Bowler) bool { return m.otherGameOf(b.ID, g) != nil })
}

// otherGameOf returns a game beside g, with the same number, in which a bowler has a part.
func (m *Match) otherGameOf(id int64, g *Game) *Game {
	for i := range m.Games {
		if other := &m.Games[i]; other.Number == g.Number && other.ID != g.ID && other.has(id) {
			return other
		}
	}
	return nil
}

// checkFree refuses a bowler who cannot take a part in a game.
func (m *Match) checkFree(b record.Bowler, g *Game) error {
	if b.ID == 0 {
		return nil
	}
	for i := range m.Games {
		if other := &m.Games[i]; other.Side != g.Side && other.has(b.ID) {
			return record.Invalidf("%s cannot bowl for both teams, and is already with %s", b.Name, m.Sides[other.Side].Team)
		}
	}
	if m.otherGameOf(b.ID, g) != nil {
		return errTwice(b.Name)
	}
	return nil
}

func errTwice(name string) error {
	return record.Invalidf("%s is already bowling in the match: add an initial to tell two bowlers apart", name)
}
