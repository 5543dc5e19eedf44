package secretary

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/pinfall/pinfall/internal/view"
)

// A SideView is a [GridSide] with what its fields hold.
type SideView struct {
	GridSide
	*Grid
	Page view.Page
}

// Side joins a side to its page.
func (g *Grid) Side(page view.Page, side GridSide) SideView { return SideView{side, g, page} }

// A Figure is a sum that follows what is typed.
type Figure struct{ Name, Text string }

// Figure returns one of the grid's figures.
func (s SideView) Figure(key, name string) Figure { return Figure{key + name, s.Figures[key+name]} }

// Sums names the rows under a lineup.
func (s SideView) Sums() []string {
	if s.Handicap {
		return []string{"scratch", "handicap", "total", "won"}
	}
	return []string{"total", "won"}
}

// Problem returns the page's problem if it is in one of the side's rows.
func (s SideView) Problem() string {
	if strings.HasPrefix(s.Page.Blamed, s.Key+"r") {
		return s.Page.Message
	}
	return ""
}

// HasMore reports whether anything is typed in the fields that are seldom needed.
func (s SideView) HasMore() bool {
	form := s.Page.Form
	return form.Get(s.Key+"points")+form.Get(s.Key+"note")+form.Get(s.Key+"date") != "" || len(entryRows(form, s.Key)) > len(s.Rows)
}

// NamesAlike reports whether a narrow box would show one of the side's names just as it shows another in the league.
func (s SideView) NamesAlike() bool {
	const shown = 8
	return slices.ContainsFunc(s.Rows, func(row string) bool {
		name := []rune(s.Page.Form.Get(row + "name"))
		return len(name) > shown && slices.ContainsFunc(s.Bowlers, func(other string) bool {
			return other != string(name) && strings.HasPrefix(other, string(name[:shown]))
		})
	})
}

// A RowView is a line of a lineup.
type RowView struct {
	Key            string
	Name, Position view.Field
	Games          []view.Field
	Rating, Series Figure
	Spare          bool
	Replaces       []Holder // for a spare row
}

// A Holder is who starts in a position.
type Holder struct{ Position, Name string }

// Row returns one of the side's rows.
func (s SideView) Row(key string) RowView {
	row := RowView{
		Key: key, Position: s.Page.Field("", key+"position", ""), Spare: slices.Contains(s.Spares, key),
		Rating: s.Figure(key, "rating"), Series: s.Figure(key, "series"),
	}
	who := s.Team + ", bowler " + row.Position.Value
	if row.Spare {
		who = s.Team + ", substitute"
		for _, other := range s.Rows {
			row.Replaces = append(row.Replaces, Holder{s.Page.Form.Get(other + "position"), s.Page.Form.Get(other + "name")})
		}
	}
	row.Name = s.Page.Field(who, key+"name", "")
	for game := range s.Games {
		row.Games = append(row.Games, s.Page.Field(fmt.Sprintf("%s, game %d", cmp.Or(row.Name.Value, who), game+1), gameKey(key, game), ""))
	}
	return row
}
