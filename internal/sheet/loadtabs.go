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

// passOverSummaryTabs drops the tabs that are laid out like games, but only restate those of larger tabs.
func (l *loader) passOverSummaryTabs() {
	if len(l.Tabs) < 2 || l.Options.Tabs != nil {
		return
	}
	byTab, refused := map[string][]*Entry{}, map[string]bool{}
	for _, e := range l.Games {
		byTab[e.Sheet] = append(byTab[e.Sheet], e)
	}
	for _, r := range l.Bad {
		refused[r.Sheet] = true
	}
	var largestFirst []*TabReading
	for i := range l.Tabs {
		largestFirst = append(largestFirst, &l.Tabs[i])
	}
	slices.SortStableFunc(largestFirst, func(a, b *TabReading) int { return len(byTab[b.Name]) - len(byTab[a.Name]) })

	kept, dropped := keptGames{keys: record.Keys{}, holder: map[keptGame]*TabReading{}}, map[string]bool{}
	for _, tab := range largestFirst {
		reason := kept.restatedBy(tab, byTab[tab.Name], refused[tab.Name])
		isScratch := func(other *TabReading) bool { return other != tab && withHandicap(byTab[tab.Name], byTab[other.Name]) }
		if handicapWords.hasAny(wordsOf(tab.Name)) && slices.ContainsFunc(largestFirst, isScratch) {
			reason = "it is another tab with a handicap added"
		}
		if reason != "" && tab.PassedOver == "" {
			tab.PassedOver, dropped[tab.Name] = reason, true
		} else {
			kept.add(tab, byTab[tab.Name])
		}
	}
	l.Games = slices.DeleteFunc(l.Games, func(e *Entry) bool { return dropped[e.Sheet] })
	l.Notes = slices.DeleteFunc(l.Notes, func(r Remark) bool { return dropped[r.Sheet] })
	l.Bad = slices.DeleteFunc(l.Bad, func(r Remark) bool { return dropped[r.Sheet] })
	l.Refused = len(l.Bad) // which so far has a remark for each game
}

// withHandicap reports whether some series are others, each with so many pins more in every game.
func withHandicap(games, scratch []*Entry) (found bool) {
	if len(games) != len(scratch) {
		return false
	}
	added := func(i int) int { return games[i].Total() - scratch[i].Total() }
	for i, e := range games {
		inSeries := i > 0 && e.Line == games[i-1].Line && e.Details == games[i-1].Details
		if e.Bowler != scratch[i].Bowler || added(i) < 0 || inSeries && added(i) != added(i-1) {
			return false
		}
		found = found || inSeries && added(i) > 0
	}
	return found
}

// keptGames are those of the tabs that are read.
type keptGames struct {
	keys    record.Keys
	holder  map[keptGame]*TabReading
	sayWhen bool // some have a date or a week
}

// A keptGame is also listed without its date, and by its bowler alone.
type keptGame struct {
	bowler, date string
	total        int
}

const anyTotal = -1

func saysWhen(e *Entry) bool { return e.Date != "" || e.Week != 0 }

func (k *keptGames) add(tab *TabReading, games []*Entry) {
	for _, e := range games {
		name := k.keys.Of(e.Bowler)
		for _, g := range []keptGame{{name, e.Date, e.Total()}, {name, "", e.Total()}, {name, "", anyTotal}} {
			k.holder[g] = tab
		}
		k.sayWhen = k.sayWhen || saysWhen(e)
	}
}

const summaryNames wordSet = "summary summaries stats statistics standings averages totals records leaderboard rankings overview dashboard"

// restatedBy returns why a tab is a summary of the games that are kept, or "".
func (k *keptGames) restatedBy(tab *TabReading, games []*Entry, hasRefusals bool) string {
	repeats, lineEach := len(games) > 0, len(games) > 0
	lines := map[string]int{}
	for _, e := range games {
		name := k.keys.Of(e.Bowler)
		other := k.holder[keptGame{name, e.Date, e.Total()}]
		// Tabs that are laid out alike may be two bowlers' or two weeks', with equal scores by chance.
		repeats = repeats && other != nil && e.ID == "" && (e.Date != "" && name != "" && len(games) > 1 || !laidOutAlike(tab, other))
		lineEach = lineEach && e.TotalOnly && name != "" && k.holder[keptGame{name, "", anyTotal}] != nil && cmp.Or(lines[name], e.Line) == e.Line
		lines[name] = e.Line
	}
	timeless := !slices.ContainsFunc(games, saysWhen)
	switch {
	case len(k.holder) == 0:
	case repeats:
		return "every game in it is also in another tab"
	case timeless && lineEach && k.sayWhen && !hasRefusals:
		return "it has a row for each bowler and no dates or weeks, as a summary does"
	case (timeless || hasRefusals) && summaryNames.hasAny(wordsOf(tab.Name)):
		return "it is named and laid out as a summary"
	}
	return ""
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
