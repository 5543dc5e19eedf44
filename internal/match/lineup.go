package match

import (
	"cmp"
	"slices"

	"github.com/pinfall/pinfall/internal/record"
)

// Join adds a bowler to the latest game, or brings back one who left it. If
// that game is over, they have arrived between games, and the next one starts.
func (m *Match) Join(name string) error {
	name, err := record.CleanName(name)
	if err != nil {
		return err
	}
	joined := m.Clone()
	if m.Up() == nil && len(m.staying(m.Latest())) > 0 {
		err = joined.NextGame()
	}
	if err = cmp.Or(err, joined.seat(name)); err == nil {
		*m = *joined
	}
	return err
}

func (m *Match) seat(name string) error {
	number, seat := m.Latest(), 0
	lineup := m.Lineup(number)
	for _, g := range lineup {
		seat = g.Seat + 1
		if record.Key(g.Bowler.Name) != record.Key(name) {
			continue
		}
		if !g.Left {
			return errTwice(name)
		}
		if err := m.checkRoom(number); err != nil {
			return err
		}
		g.Left = false
		return nil
	}
	if err := m.checkRoom(number); err != nil {
		return err
	}
	if len(lineup) >= 2*MaxBowlers {
		return record.Invalidf("a game holds at most %d bowlers, counting those who left", 2*MaxBowlers)
	}
	m.Games = append(m.Games, Game{Bowler: Bowler{Name: name}, Number: number, Seat: seat, Balls: m.Rules.NewGame()})
	return nil
}

func errTwice(name string) error {
	return record.Invalidf("%s is in the match already: add an initial to tell two bowlers apart", name)
}

func (m *Match) staying(number int) []*Game {
	return slices.DeleteFunc(m.Lineup(number), func(g *Game) bool { return g.Left })
}

func (m *Match) checkRoom(number int) error {
	if len(m.staying(number)) >= MaxBowlers {
		return record.Invalidf("a match has at most %d bowlers", MaxBowlers)
	}
	return nil
}

// Leave takes a bowler out of the turn and of later games. Their balls stay.
func (m *Match) Leave(gameID string) error {
	g, err := m.Game(gameID)
	if err != nil {
		return err
	}
	if !g.begun() {
		return m.Remove(gameID)
	}
	g.Left = true
	return nil
}

// ErrOnlyGame refuses to leave a match with no game.
const ErrOnlyGame = record.Invalid("that is the only game of the match: delete the match instead")

// Remove takes a game out of the match, balls and all.
func (m *Match) Remove(gameID string) error {
	if _, err := m.Game(gameID); err != nil {
		return err
	}
	if len(m.Games) == 1 {
		return ErrOnlyGame
	}
	i := m.index(gameID)
	m.Games = slices.Delete(m.Games, i, i+1)
	return nil
}

// Rename puts another name on a bowler's games in this match. It leaves their
// other games alone, since the usual cause is having typed the wrong person.
func (m *Match) Rename(gameID, name string) error {
	g, err := m.Game(gameID)
	if err != nil {
		return err
	}
	if name, err = record.CleanName(name); err != nil {
		return err
	}
	was, now := g.Bowler, Bowler{Name: name}
	if record.Key(was.Name) == record.Key(name) {
		now.ID = was.ID
	}
	for _, other := range m.Games {
		if other.Bowler != was && record.Key(other.Bowler.Name) == record.Key(name) {
			return errTwice(name)
		}
	}
	for i := range m.Games {
		if m.Games[i].Bowler == was {
			m.Games[i].Bowler = now
		}
	}
	return nil
}

// NextGame starts another game with the same lineup. Unfinished games stay unfinished.
func (m *Match) NextGame() error {
	number := m.Latest()
	lineup := m.staying(number)
	switch {
	case number == MaxGames:
		return record.Invalidf("a match has at most %d games: start another", MaxGames)
	case len(lineup) == 0:
		return record.Invalid("everyone has left: add a bowler first")
	case !slices.ContainsFunc(m.Lineup(number), (*Game).begun):
		return record.Invalidf("nobody has bowled in game %d yet", number)
	}
	var next []Game
	for _, g := range lineup {
		next = append(next, Game{Bowler: g.Bowler, Number: number + 1, Seat: g.Seat, Balls: m.Rules.NewGame(), Target: g.Target})
	}
	m.Games = slices.DeleteFunc(m.Games, func(g Game) bool { return !g.begun() })
	for i := range m.Games {
		m.Games[i].Left = m.Games[i].Left || !m.Games[i].Balls.Complete()
	}
	m.Games, m.Chosen = append(m.Games, next...), ""
	return nil
}
