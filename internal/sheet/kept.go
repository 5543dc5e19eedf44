package sheet

import (
	"cmp"
	"maps"
	"strings"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/record"
)

// Kept are the choices that were made for a sheet, in a form that outlasts its edits. It is a stored format.
type Kept struct {
	Bowler        string          `json:"bowler,omitzero"`
	Rules         pinfall.Rules   `json:"rules,omitzero"`
	Dates         DateOrder       `json:"dates,omitzero"`
	Year          int             `json:"year,omitzero"`
	Zone          string          `json:"zone,omitzero"`
	TabNames      TabNames        `json:"tab_names,omitzero"`
	BowlerColumns bool            `json:"bowler_columns,omitzero"`
	Columns       map[string]Role `json:"columns,omitempty"`
	Tabs          map[string]bool `json:"tabs,omitempty"` // whether each is read; a new one is left to the rules
	Rows          map[string]bool `json:"rows,omitempty"` // likewise, by what they say
}

// recall fills in the options from [Choices.Kept], and returns in words what they gained.
func (o *Options) recall() (gained []string) {
	k := o.Kept
	gains := func(lacks bool, what string) bool {
		if lacks {
			gained = append(gained, what)
		}
		return lacks
	}
	if gains(o.Bowler == "" && k.Bowler != "", "the bowler "+k.Bowler) {
		o.Bowler = k.Bowler
	}
	if gains(!o.RulesChosen && o.Rules == pinfall.Tenpin && k.Rules != o.Rules, "the rules "+k.Rules.String()) {
		o.Rules = k.Rules
	}
	if o.Zone == nil {
		o.Zone, _ = ParseZone(k.Zone) // a reading that has a use for one names it
	}
	gains(o.Dates == "" && k.Dates != "", "the dates as "+string(k.Dates))
	gains(o.Year == 0 && k.Year != 0, "the year "+itoa(k.Year))
	gains(o.TabNames == "" && k.TabNames != "", "a tab for each "+string(k.TabNames))
	gains(!o.BowlerColumns && k.BowlerColumns, "a column for each bowler")
	o.Dates, o.Year, o.TabNames, o.BowlerColumns = cmp.Or(o.Dates, k.Dates), cmp.Or(o.Year, k.Year), cmp.Or(o.TabNames, k.TabNames), o.BowlerColumns || k.BowlerColumns
	return gained
}

// keep returns the choices that a file was read with, but for its tabs and rows, which are added as they are met.
func (o *Options) keep() Kept {
	k := Kept{
		Bowler: o.Bowler, Rules: o.Rules, Dates: o.Dates, Year: o.Year, TabNames: o.TabNames, BowlerColumns: o.BowlerColumns,
		Columns: map[string]Role{}, Tabs: map[string]bool{}, Rows: map[string]bool{},
	}
	if o.Zone != nil {
		k.Zone = o.Zone.String()
	}
	maps.Copy(k.Columns, o.Kept.Columns)
	maps.Copy(k.Columns, o.Columns)
	return k
}

// tabChoice returns whether the user wants a tab read, if they have said.
func (s *Scanner) tabChoice(name string) (wanted, chosen bool) {
	if s.Tabs != nil {
		return s.choosesTab(name), true
	}
	wanted, chosen = s.Kept.Tabs[name]
	return wanted, chosen
}

// leftOut reports, with a note, whether the user chose not to have a row read. A row
// is known again by what it says, and by how many above it say the same.
func (s *Scanner) leftOut(at Place, says func() []string) bool {
	if len(s.Rows)+len(s.Kept.Rows) == 0 {
		return false
	}
	text := record.IDFrom(strings.Join(says(), "\x00"))
	s.rowsSeen[text]++
	key, reason := text+itoa(s.rowsSeen[text]), "you left it out"
	wanted, chosen := s.Rows[at]
	if !chosen {
		wanted, chosen = s.Kept.Rows[key]
		reason += " last time"
	}
	if chosen {
		s.Rows[at], s.rowsChosen[key] = wanted, wanted
	}
	if chosen && !wanted {
		s.passOver(at, reason)
	}
	return chosen && !wanted
}
