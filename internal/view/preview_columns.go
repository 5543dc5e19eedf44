package view

import (
	"net/url"
	"strings"

	"github.com/pinfall/pinfall/internal/sheet"
)

// ColumnField starts the name of the field that holds a column's role.
const ColumnField = "column:"

// A PreviewTab is a tab with the menus of its columns. A heading that an earlier tab has is not repeated.
type PreviewTab struct {
	sheet.TabReading
	Menus  []ColumnMenu
	Frames []ColumnMenu // the many that spell games out frame by frame
	Unread []string
	More   int // columns that there is no room for
}

// A ColumnMenu offers the roles of one column. Its first choice leaves the role to the reader.
type ColumnMenu struct {
	sheet.Column
	Field, Value string
	Roles        []sheet.Role
}

func (m ColumnMenu) firstChoice() string {
	if m.Value != "" {
		return "Work it out"
	}
	return roleLabel(m.Role) + Either(m.Remembered, ", as before", "")
}

// roleLabel returns a role as a menu has it.
func roleLabel(role sheet.Role) string {
	switch role {
	case sheet.Ignore:
		return "Not read"
	case sheet.GameNumber:
		return "Game number"
	}
	return strings.TrimSuffix(Sentence(strings.ReplaceAll(string(role), "-", " ")), ".")
}

// NewPreviewTabs keeps a page light by giving long menus to only so many columns.
func NewPreviewTabs(readings []sheet.TabReading, form url.Values) (tabs []PreviewTab) {
	const longMenus, allMenus, allTabs = 36, 120, 100
	offered := map[string]bool{}
	long := 0
	for _, reading := range readings[:min(len(readings), allTabs)] {
		tab, games := PreviewTab{TabReading: reading}, 4
		for _, c := range reading.Columns {
			games = min(max(games, c.Role.Game()+1), 12)
		}
		for _, c := range reading.Columns {
			if c.Unread() && reading.PassedOver == "" && len(tab.Unread) < 20 {
				tab.Unread = append(tab.Unread, c.Name())
			}
			if offered[c.Key] || c.Heading == "" && c.Example == "" {
				continue
			}
			menu := ColumnMenu{Column: c, Field: ColumnField + c.Key, Value: form.Get(ColumnField + c.Key), Roles: []sheet.Role{sheet.Ignore}}
			switch {
			case len(offered) == allMenus:
				tab.More++
				continue
			case c.Role.PartOfFrame():
				tab.Frames = append(tab.Frames, menu)
			default:
				if long++; long <= longMenus || c.Chosen {
					menu.Roles = sheet.Roles(games)
				}
				tab.Menus = append(tab.Menus, menu)
			}
			offered[c.Key] = true
		}
		tabs = append(tabs, tab)
	}
	return tabs
}
