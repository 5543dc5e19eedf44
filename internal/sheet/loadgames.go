package sheet

import (
	"cmp"
	"slices"

	"github.com/pinfall/pinfall/internal/record"
)

// These steps need all of a file's games at once.

func (l *loader) settleDates() (err error) {
	order := l.Options.Dates
	if l.Dates = l.dates.unclear.cell; order == "" {
		if order, err = l.dates.order(); err != nil {
			return err
		}
	}
	failed := map[*record.Details]error{}
	for _, d := range l.details {
		if d.Date != "" {
			if d.Date, err = l.dates.resolve(d.Date, order); err != nil {
				failed[&d.Details] = err
			}
		}
	}
	l.Games = slices.DeleteFunc(l.Games, func(e *Entry) bool {
		if err := failed[e.Details]; err != nil {
			l.refuse(e.Place, err)
		}
		return failed[e.Details] != nil
	})
	undated := slices.IndexFunc(l.Games, func(e *Entry) bool { return e.Date == "" && e.ID == "" })
	if undated >= 0 && len(l.dates.read) > 0 {
		l.note(Remark{Place: l.Games[undated].Place, Text: "this game has no date, though others do"})
	}
	return nil
}

// passOverZeros drops a night of nothing but zeros that takes a row for each game.
func (l *loader) passOverZeros() {
	type night struct {
		bowler, date string
		week         int
	}
	isZero := func(e *Entry) bool {
		return e.TotalOnly && e.Recorded == 0 && e.ID == "" && (e.Date != "" || e.Week != 0) && !l.Options.Rows[e.Place]
	}
	if !slices.ContainsFunc(l.Games, isZero) {
		return
	}
	zeros, bowled := map[night]int{}, map[night]bool{}
	for _, e := range l.Games {
		if n := (night{e.Bowler, e.Date, e.Week}); isZero(e) {
			zeros[n]++
		} else {
			bowled[n] = true
		}
	}
	l.Games = slices.DeleteFunc(l.Games, func(e *Entry) bool {
		n := night{e.Bowler, e.Date, e.Week}
		unbowled := zeros[n] > 1 && !bowled[n]
		if unbowled {
			l.note(Remark{e.Place, "not bowled: a whole series of zeros", true})
		}
		return unbowled
	})
}

const errNoBowler = record.Invalid("the row names no bowler")

// NeedsBowler reports whether a bad row lacks only a bowler, which [Options] can give.
func (r Remark) NeedsBowler() bool { return r.Text == string(errNoBowler) }

func (l *loader) requireBowlers() {
	for i, e := range l.Games {
		if e.Bowler == "" && e.Unbowled != Vacant && l.Tabs != nil && i > 0 && l.Games[i-1].Bowler != "" && l.Games[i-1].Sheet == e.Sheet {
			l.note(Remark{Place: e.Place, Text: "a row with no name does not take the one above it: if it should, fill the names down or merge their cells"})
			break
		}
	}
	l.Games = slices.DeleteFunc(l.Games, func(e *Entry) bool {
		if e.Bowler = cmp.Or(e.Bowler, l.Options.Bowler); e.Bowler != "" || e.Unbowled == Vacant {
			return false
		}
		l.Unnamed++
		l.refuse(e.Place, errNoBowler)
		return true
	})
}
