package reconcile

import (
	"fmt"
	"strings"

	"github.com/pinfall/pinfall/internal/history"
	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/sheet"
)

// notes says how some rows stand to the games that a draft made of them.
type notes struct {
	doubts map[string]history.Doubt // by the id of the first game
	slots  map[slot]bool            // that had a game before
	last   sheet.Place
}

type slot struct {
	night
	number int
	rules  string
}

func slotOf(g *record.Game) slot {
	return slot{night{g.Bowler.ID, g.Date}, g.Number, g.Balls.Rules().String()}
}

func newNotes(changes history.Changes) *notes {
	n := &notes{doubts: map[string]history.Doubt{}, slots: map[slot]bool{}}
	for _, d := range changes.Doubts {
		n.doubts[d[0].ID], n.doubts[d[1].ID] = d, history.Doubt{d[1], d[0]}
	}
	for _, g := range changes.Before {
		if g.Number > 0 && g.Date != "" && g.Deleted.IsZero() {
			n.slots[slotOf(&g.Game)] = true
		}
	}
	return n
}

func (n *notes) add(at place, row *record.Game, g *history.Game) {
	o, line := at.outcome(), at.Games[at.i].Place
	if o.State == Deleted {
		at.notef(line, "%s was deleted in pinfall, and stays deleted", history.Describe(row))
		return
	}
	if doubt, found := n.doubts[g.ID]; found {
		at.notef(line, "%s", doubt)
	} else if o.State == New && !o.putBack && n.slots[slotOf(row)] && n.last != line {
		n.last = line
		at.notef(line, "%s is not the game that is stored for that bowler, day and number; both are kept, as two games", history.Describe(row))
	}
	if o.edited && !o.remember { // it has been said why
		return
	}
	telling := history.Bowler | history.Score | history.Named("date") | o.says
	var parts []string
	for _, d := range history.Differences(&g.Game, row, history.News(&g.Game, row)&telling) {
		if d.Was != "" && d.Is != "" && (o.says != history.All || d.Label != "event") {
			parts = append(parts, fmt.Sprintf("the %s is %.60s here but %.60s in pinfall", d.Label, d.Is, d.Was))
		}
	}
	if parts != nil {
		at.notef(line, "the row and its game disagree: %s; the game is left as it is, since what was entered or corrected in pinfall is not overwritten", strings.Join(parts, ", "))
	}
}

func describeChange(was, is *record.Game) string {
	var parts []string
	for _, d := range history.Differences(was, is, history.All) {
		switch {
		case d.Was == "":
			parts = append(parts, fmt.Sprintf("gains the %s %.60s", d.Label, d.Is))
		case d.Is == "":
			parts = append(parts, fmt.Sprintf("loses the %s %.60s", d.Label, d.Was))
		default:
			parts = append(parts, fmt.Sprintf("%s %.60s → %.60s", d.Label, d.Was, d.Is))
		}
	}
	return strings.Join(strings.Fields(strings.Join(parts, ", ")), " ")
}

// noteVanished names the first few games whose rows have left the sheet.
func (f *File) noteVanished(m *memory) error {
	const most = 20
	for _, r := range f.vanished[:min(most, len(f.vanished))] {
		games, err := m.Find(history.Query{ID: r.id})
		if err != nil {
			return err
		}
		if g := history.Find(games, r.id); g != nil && g.Deleted.IsZero() {
			f.notef(sheet.Place{}, "%s is no longer in the sheet; the game is kept", history.Describe(&g.Game))
		}
	}
	if more := len(f.vanished) - most; more > 0 {
		f.notef(sheet.Place{}, "%d more games are no longer in the sheet, and are kept", more)
	}
	return nil
}
