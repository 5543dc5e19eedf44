package sheet

import (
	"fmt"
	"maps"
	"slices"

	"github.com/pinfall/pinfall/internal/record"
)

// A bowlersDay is what two tabs must have in common to hold the same game.
type bowlersDay struct{ bowler, date string }

// passOverRepeats reads a dated game once, though several tabs have it. The largest tab's word counts.
func (l *loader) passOverRepeats() {
	if len(l.Tabs) < 2 {
		return
	}
	byTab, keys := map[string][]*Entry{}, record.Keys{}
	for _, e := range l.Games {
		if e.Date != "" && e.ID == "" && e.Unbowled == "" {
			byTab[e.Sheet] = append(byTab[e.Sheet], e)
		}
	}
	tabs := slices.Clone(l.Tabs)
	slices.SortStableFunc(tabs, func(a, b TabReading) int { return len(byTab[b.Name]) - len(byTab[a.Name]) })

	kept, dropped := map[bowlersDay][]*Entry{}, map[*Entry]bool{}
	for _, tab := range tabs {
		maps.Copy(dropped, l.repeatsIn(byTab[tab.Name], func(e *Entry) []*Entry { return kept[bowlersDay{keys.Of(e.Bowler), e.Date}] }))
		for _, e := range byTab[tab.Name] {
			const longestDay = 50 // games; so that a file of one day takes no longer than any other
			if day := (bowlersDay{keys.Of(e.Bowler), e.Date}); !dropped[e] && len(kept[day]) < longestDay {
				kept[day] = append(kept[day], e)
			}
		}
	}
	l.Games = slices.DeleteFunc(l.Games, func(e *Entry) bool { return dropped[e] })
}

// repeatsIn returns, with notes, the games of one tab that other tabs have on the same day.
func (l *loader) repeatsIn(games []*Entry, sameDay func(*Entry) []*Entry) map[*Entry]bool {
	repeats, taken := map[*Entry]bool{}, map[*Entry]bool{}
	find := func(e *Entry, fits func(other *Entry) bool) *Entry {
		for _, other := range sameDay(e) {
			if !taken[other] && (e.Event == other.Event || e.Event == "" || other.Event == "") && fits(other) {
				taken[other] = true
				return other
			}
		}
		return nil
	}
	where := func(e *Entry) string { return fmt.Sprintf("line %d of the tab %.40q", e.Line, e.Sheet) }
	for _, e := range games {
		other := find(e, func(other *Entry) bool {
			return other.Total() == e.Total() && (other.Number == e.Number || other.Number == 0 || e.Number == 0)
		})
		if other != nil && !l.Options.Rows[e.Place] {
			repeats[e] = true
			l.note(Remark{e.Place, "passed over: what " + where(other) + " has too", true})
		}
	}
	isCopy := 2*len(repeats) > len(games)
	for _, e := range games {
		if repeats[e] || e.Number == 0 {
			continue
		}
		switch other := find(e, func(other *Entry) bool { return other.Number == e.Number }); {
		case other == nil:
		case isCopy && !l.Options.Rows[e.Place]:
			repeats[e] = true
			l.note(Remark{e.Place, fmt.Sprintf("passed over: game %d is %d here, but %d on %s, which is read", e.Number, e.Total(), other.Total(), where(other)), true})
		default:
			l.note(Remark{Place: e.Place, Text: fmt.Sprintf("game %d is %d here, but %d on %s; both are kept, as two games", e.Number, e.Total(), other.Total(), where(other))})
		}
	}
	return repeats
}
