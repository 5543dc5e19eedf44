package sheet

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/pinfall/pinfall/internal/record"
)

// TabNames says what the names of a workbook's tabs are.
type TabNames string

// What tabs can be named for. The empty value says nothing.
const (
	TabsAreBowlers TabNames = "bowler"
	TabsAreEvents  TabNames = "event"
)

// ParseTabNames reads "bowler", "event" or nothing.
func ParseTabNames(text string) (TabNames, error) {
	names := TabNames(strings.ToLower(text))
	if names != "" && names != TabsAreBowlers && names != TabsAreEvents {
		return "", record.Invalidf("the tabs' names cannot be %.40q: choose bowler or event", text)
	}
	return names, nil
}

// A TabNamesError says that several tabs hold games of nobody in particular. [Options] can settle it.
type TabNamesError struct{ tabs []string }

func (e *TabNamesError) Error() string {
	return fmt.Sprintf("the tabs %s hold games and name no bowler", quoteAll(e.tabs))
}

func (e *TabNamesError) Unwrap() error { return record.Invalid(e.Error()) }

// nameByTabs gives rows the bowler or event that their tab is named for.
func (l *loader) nameByTabs() error {
	var unnamed []string
	withEvent := map[record.Details]*record.Details{}
	for _, e := range l.Games {
		if e.Sheet == "" && len(l.Tabs) != 1 {
			continue
		}
		tab := cmp.Or(e.Sheet, l.Tabs[0].Name)
		if l.Options.TabNames != "" {
			var err error
			if tab, err = record.CleanText("tab's name", tab); err != nil {
				return err
			}
		}
		switch {
		case l.Options.TabNames == TabsAreBowlers:
			e.Bowler = cmp.Or(e.Bowler, tab)
		case l.Options.TabNames == TabsAreEvents && e.Event == "":
			details := *e.Details
			if details.Event = tab; withEvent[details] == nil {
				withEvent[details] = &details
			}
			e.Details = withEvent[details]
		case l.Options.TabNames == "" && e.Bowler == "" && e.Unbowled == "" && (unnamed == nil || unnamed[len(unnamed)-1] != tab):
			unnamed = append(unnamed, tab)
		}
	}
	if len(unnamed) > 1 && l.Options.Bowler == "" {
		return &TabNamesError{unnamed}
	}
	return nil
}

// passOverRepeatingTabs drops a tab, such as one of best games, whose every game is in the other tabs.
func (l *loader) passOverRepeatingTabs() {
	if len(l.Tabs) < 2 || l.Options.Tabs != nil {
		return
	}
	type game struct {
		bowler, date string
		total        int
	}
	byTab, keys := map[string][]*Entry{}, record.Keys{}
	for _, e := range l.Games {
		byTab[e.Sheet] = append(byTab[e.Sheet], e)
	}
	var largestFirst []*TabReading
	for i := range l.Tabs {
		largestFirst = append(largestFirst, &l.Tabs[i])
	}
	slices.SortStableFunc(largestFirst, func(a, b *TabReading) int { return len(byTab[b.Name]) - len(byTab[a.Name]) })

	holder, dropped := map[game]*TabReading{}, map[string]bool{}
	for _, tab := range largestFirst {
		games := byTab[tab.Name]
		isOwn := func(e *Entry) bool {
			other := holder[game{keys.Of(e.Bowler), e.Date, e.Total()}]
			// Tabs that are laid out alike may be two bowlers' or two weeks', with equal scores by chance.
			return other == nil || (e.Date == "" || e.Bowler == "" || len(games) < 2) && laidOutAlike(tab, other) || e.ID != ""
		}
		if len(games) > 0 && !slices.ContainsFunc(games, isOwn) {
			tab.PassedOver, dropped[tab.Name] = "every game in it is also in another tab", true
			continue
		}
		for _, e := range games {
			holder[game{keys.Of(e.Bowler), e.Date, e.Total()}], holder[game{keys.Of(e.Bowler), "", e.Total()}] = tab, tab
		}
	}
	l.Games = slices.DeleteFunc(l.Games, func(e *Entry) bool { return dropped[e.Sheet] })
	l.Notes = slices.DeleteFunc(l.Notes, func(r Remark) bool { return dropped[r.Sheet] })
	l.Bad = slices.DeleteFunc(l.Bad, func(r Remark) bool {
		if dropped[r.Sheet] {
			l.Refused--
		}
		return dropped[r.Sheet]
	})
}

func laidOutAlike(a, b *TabReading) bool {
	roles := func(tab *TabReading) (roles []Role) {
		for _, c := range tab.Columns {
			if c.Role != Ignore {
				roles = append(roles, c.Role)
			}
		}
		return roles
	}
	return slices.Equal(roles(a), roles(b))
}
