package view

import (
	"cmp"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/reconcile"
	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/sheet"
)

// A Preview is what importing a file would do, with every decision open to change.
type Preview struct {
	Path, Name string
	OfLeague   bool // which has its own bowlers and rules
	Known      []record.Bowler

	Tabs    []PreviewTab
	Reading *sheet.Reading
	Plan    *reconcile.Plan // nil while the file cannot be read
	Digest  string

	Bowlers    Paged[*reconcile.Bowler]
	Slips      []*reconcile.Bowler
	Rows       Paged[PreviewRow] // that have new or changed games
	Bad, Notes Paged[PreviewRow]
}

// A PreviewRow is a row of the file, with its games or a remark.
type PreviewRow struct {
	sheet.Place
	Games  []PreviewGame
	Remark string

	HasBox, Ticked bool
}

// Key names the row in a form.
func (r PreviewRow) Key() string { return strconv.Itoa(r.Line) + ":" + r.Sheet }

// A PreviewGame is a game that is new, or has a Change.
type PreviewGame struct {
	*sheet.Entry
	Change string
}

// Paged is one page of a long list in a form.
type Paged[T any] struct {
	Name          string // of the field that holds the page's number
	Items         []T
	Number, Pages int
	Total         int
}

// Previous returns the number of the page before, or 0.
func (p Paged[T]) Previous() int { return p.Number - 1 }

// Next returns the number of the page after, or 0.
func (p Paged[T]) Next() int { return (p.Number + 1) % (p.Pages + 1) }

func newPaged[T any](all []T, name string, size int, form url.Values) Paged[T] {
	p := Paged[T]{Name: name, Pages: max((len(all)+size-1)/size, 1), Total: len(all)}
	p.Number, _ = strconv.Atoi(form.Get(name))
	p.Number = min(max(p.Number, 1), p.Pages)
	p.Items = all[(p.Number-1)*size : min(p.Number*size, len(all))]
	return p
}

// Show fills in a plan of one file, at the pages that a form asks for.
func (p *Preview) Show(plan *reconcile.Plan, form url.Values) {
	const bowlers = 30
	file := plan.Files[0]
	p.Plan, p.Digest = plan, plan.Digest()
	p.Bowlers = newPaged(plan.Bowlers, "bowlers", bowlers, form)
	for _, b := range plan.Bowlers {
		if b.Nearly+b.Given != "" && len(p.Slips) < 10 {
			p.Slips = append(p.Slips, b)
		}
	}
	p.ShowRows(func(i int) (change string, shown bool) {
		return file.Outcomes[i].Change, file.Outcomes[i].State <= reconcile.Changed
	}, file.Remarks, form)
}

// ShowRows fills in the reading's remarks with some more, and those of its games that have an outcome to show.
func (p *Preview) ShowRows(outcome func(game int) (change string, shown bool), more []sheet.Remark, form url.Values) {
	const rows, remarks = 50, 25
	p.Rows = newPaged(gameRows(p.Reading.Games, outcome), "page", rows, form)
	var bad, notes []PreviewRow
	for _, r := range p.Reading.Bad {
		if !r.NeedsBowler() || p.OfLeague {
			bad = append(bad, PreviewRow{Place: r.Place, Remark: shortened(r.Text), HasBox: true, Ticked: true})
		}
	}
	for _, r := range slices.Concat(more, p.Reading.Notes) {
		notes = append(notes, PreviewRow{Place: r.Place, Remark: shortened(r.Text), HasBox: r.PassedOver})
	}
	p.Bad, p.Notes = newPaged(bad, "bad", remarks, form), newPaged(notes, "notes", remarks, form)
}

// importLabel says what storing a plan would do, such as "Import 3 games, change 1 and skip 2".
func importLabel(plan *reconcile.Plan) string {
	label := "Remember this sheet"
	switch {
	case plan.New > 0 && plan.Changed > 0:
		label = fmt.Sprintf("Import %s, change %d", Count(plan.New, "game"), plan.Changed)
	case plan.New > 0:
		label = "Import " + Count(plan.New, "game")
	case plan.Changed > 0:
		label = "Change " + Count(plan.Changed, "game")
	}
	if plan.Refused > 0 {
		label += fmt.Sprint(" and skip ", plan.Refused)
	}
	return label
}

// shortened cuts short a remark about every game of a long row.
func shortened(remark string) string {
	if cut := fmt.Sprintf("%.300s", remark); cut != remark {
		return cut + "…"
	}
	return remark
}

// gameRows groups games by their row. A long row, of weeks across the page, counts as several.
func gameRows(games []*sheet.Entry, outcome func(game int) (change string, shown bool)) (rows []PreviewRow) {
	const most = 6
	for i, e := range games {
		change, shown := outcome(i)
		if !shown {
			continue
		}
		var last PreviewRow
		if rows != nil {
			last = rows[len(rows)-1]
		}
		if rows == nil || last.Place != e.Place || last.Games[0].Details != e.Details || last.Games[0].Bowler != e.Bowler || len(last.Games) == most {
			rows = append(rows, PreviewRow{Place: e.Place, HasBox: last.Place != e.Place, Ticked: true})
		}
		row := &rows[len(rows)-1]
		row.Games = append(row.Games, PreviewGame{e, change})
	}
	return rows
}

// About returns all that a row says of its games besides their bowler and scores.
func (r PreviewRow) About() string {
	e := r.Games[0].Entry
	parts := []string{Day(e.Date)}
	for _, f := range record.Fields {
		switch text := f.Get(e.Details); {
		case text == "" || f.Kind == record.Day:
		case f.Kind == record.Number || f.Name == "lane":
			parts = append(parts, fmt.Sprintf("%s %.20s", f.Name, text))
		default:
			parts = append(parts, fmt.Sprintf("%.40s", text))
		}
	}
	if e.Team != "" {
		parts = append(parts, fmt.Sprintf("for %.40s", e.Team))
	}
	if rules := e.Balls.Rules(); rules != pinfall.Tenpin {
		parts = append(parts, rules.String())
	}
	return strings.Join(parts, " · ")
}

// Who returns a row's bowler, or all who shared its game.
func (r PreviewRow) Who() string {
	names := []string{r.Games[0].Bowler}
	for _, b := range r.Games[0].Credits {
		if !slices.Contains(names, b.Name) {
			names = append(names, b.Name)
		}
	}
	return fmt.Sprintf("%.100s", and(names))
}

// GameInBrief names a game of a file, such as "Ann, 2026-03-14, game 2".
func GameInBrief(e *sheet.Entry) string {
	parts := []string{e.Bowler}
	if e.Date != "" || e.Week > 0 {
		parts = append(parts, cmp.Or(e.Date, "week "+strconv.Itoa(e.Week)))
	}
	if e.Number > 0 {
		parts = append(parts, "game "+strconv.Itoa(e.Number))
	}
	return strings.Join(parts, ", ")
}

// TakenBack says what went with an import, such as "Took back 3 games and the changes to 1 game."
func TakenBack(counts reconcile.TakenBack) string {
	text := "Took back " + Count(counts.Deleted, "game")
	if counts.Restored > 0 {
		text += " and the changes to " + Count(counts.Restored, "game")
	}
	if counts.Kept > 0 {
		text += ". Kept " + Count(counts.Kept, "game") + " that another source has too"
	}
	return text + "."
}

// WhoItIs says whom a name in a file was taken for.
func WhoItIs(b *reconcile.Bowler) string {
	if b.Stored == 0 {
		return fmt.Sprintf("“%s” is taken for %s.", b.Given, b.Name)
	}
	return fmt.Sprintf("“%s” is taken for %s (%s, average %d).", b.Given, b.Name, Count(b.Stored, "game"), b.StoredAverage)
}
