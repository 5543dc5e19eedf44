package sheet

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/pinfall/pinfall/internal/record"
)

// These steps fill in a file's games from its [Options].

// settleDates turns each date from the way it was written into [time.DateOnly].
func (l *loader) settleDates() (err error) {
	order := l.Options.Dates
	if l.Dates, l.Yearless = l.dates.unclear.cell, l.dates.yearless.cell; l.Yearless != "" && !l.dates.anyYear && l.Options.Year == 0 {
		return &Question{AskYear, fmt.Sprintf("%q on line %d has no year", l.Yearless, l.dates.yearless.line)}
	} else if order == "" {
		if order, err = l.dates.order(); err != nil {
			return err
		}
	}
	failed, yearless := map[*record.Details]error{}, map[*record.Details]bool{}
	for _, d := range l.details {
		if written := d.Date; l.dates.read[written].lacksYear && l.Options.Year == 0 {
			failed[&d.Details] = record.Invalidf("%.40q has no year: write it as 2026-03-14, or give the year of the first such date", written)
		} else if written != "" {
			if d.Date, err = l.dates.resolve(written, order); err != nil {
				failed[&d.Details] = err
			} else if l.dates.read[written].lacksYear {
				yearless[&d.Details] = true
			}
		}
	}
	l.refuseIf(func(e *Entry) error { return failed[e.Details] })
	l.giveYears(yearless)
	return nil
}

// giveYears has each bowler's dates in a tab run on from the file's first.
func (l *loader) giveYears(yearless map[*record.Details]bool) {
	const backwards = 2 // months; a make-up game, or a sheet with the newest first, is not next year's
	var first time.Time
	latest := map[[2]string]time.Time{}
	l.refuseIf(func(e *Entry) error {
		if !yearless[e.Details] {
			return nil
		}
		start, who := time.Date(l.Options.Year, time.January, 1, 0, 0, 0, 0, time.UTC), [2]string{e.Sheet, e.Bowler}
		if !first.IsZero() {
			start = cmp.Or(latest[who], first).AddDate(0, -backwards, 0)
		}
		day, err := firstFrom(start, e.Date)
		if err == nil {
			first, latest[who] = cmp.Or(first, day), day
			l.change(e, func(d *record.Details) { d.Date = day.Format(time.DateOnly) })
		}
		return err
	})
}

// change gives an entry other details, which it may again share.
func (l *loader) change(e *Entry, edit func(*record.Details)) {
	details := *e.Details
	if edit(&details); l.changed[details] == nil {
		l.changed[details] = &details
	}
	e.Details = l.changed[details]
}

// nameByTabs gives rows the bowler or event that their tab is named for.
func (l *loader) nameByTabs() error {
	var unnamed []string
	for _, e := range l.Games {
		if e.Sheet == "" && len(l.Tabs) != 1 {
			continue
		}
		tab, err := record.CleanText("tab's name", cmp.Or(e.Sheet, l.Tabs[0].Name))
		switch names := l.Options.TabNames; {
		case names != "" && err != nil:
			return err
		case names == TabsAreBowlers:
			e.Bowler = cmp.Or(e.Bowler, tab)
		case names == TabsAreEvents && e.Event == "":
			l.change(e, func(d *record.Details) { d.Event = tab })
		case names == "" && e.Bowler == "" && e.Unbowled == "" && !slices.Contains(unnamed, tab):
			unnamed = append(unnamed, tab)
		}
	}
	if len(unnamed) > 1 && l.Options.Bowler == "" {
		return &Question{AskTabNames, fmt.Sprintf("the tabs %s hold games and name no bowler", quoteAll(unnamed))}
	}
	return nil
}
