package match

import (
	"cmp"
	"slices"
)

// An Undo is what it takes to reverse an action. It holds earlier states rather
// than actions to replay, so what is stored does not depend on the turn order
// that a later release keeps.
type Undo struct {
	Chosen  string
	Restore []Game   // games that the action changed or removed, as they were
	Drop    []string // ids of the games that it added
}

// UndoTo returns what takes m back to an earlier state.
func (m *Match) UndoTo(before *Match) Undo {
	u := Undo{Chosen: before.Chosen}
	for _, g := range before.Games {
		if i := m.index(g.ID); i < 0 || m.Games[i] != g {
			u.Restore = append(u.Restore, g)
		}
	}
	for _, g := range m.Games {
		if before.index(g.ID) < 0 {
			u.Drop = append(u.Drop, g.ID)
		}
	}
	return u
}

// Undo reverses the last action.
func (m *Match) Undo(u Undo) {
	m.Games = slices.DeleteFunc(m.Games, func(g Game) bool {
		return slices.Contains(u.Drop, g.ID) || slices.ContainsFunc(u.Restore, func(was Game) bool { return was.ID == g.ID })
	})
	m.Games, m.Chosen = append(m.Games, u.Restore...), u.Chosen
	slices.SortFunc(m.Games, func(a, b Game) int { return cmp.Or(a.Number-b.Number, a.Seat-b.Seat) })
}
