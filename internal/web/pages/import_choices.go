package pages

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/pinfall/pinfall/internal/reconcile"
	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/sheet"
	"github.com/pinfall/pinfall/internal/view"
	"github.com/pinfall/pinfall/internal/web/route"
)

// foldImportChoices turns a preview's form into its address: what was chosen, with
// the tick boxes that were changed as rows to "skip" or "take" and the tabs to read.
func foldImportChoices(form url.Values) (url.Values, error) {
	kept := []string{"bowler", "dates", "year", "zone", "columns", "rules", "tabs", "changed", "bring_back", "sheet", "skip", "take", "page", "bowlers", "bad", "notes"}
	choices := url.Values{}
	for name, values := range form {
		if (slices.Contains(kept, name) || strings.HasPrefix(name, view.ColumnField)) && values[0] != "" {
			choices[name] = slices.Clone(values)
		}
	}
	flip := func(row, from, to string) {
		if i := slices.Index(choices[from], row); i >= 0 {
			choices[from] = slices.Delete(choices[from], i, i+1)
		} else {
			choices.Add(to, row)
		}
	}
	for _, row := range form["ticked"] {
		if !slices.Contains(form["row"], row) {
			flip(row, "take", "skip")
		}
	}
	for _, row := range form["unticked"] {
		if slices.Contains(form["row"], row) {
			flip(row, "skip", "take")
		}
	}
	if slices.Equal(form["tab"], form["tab_read"]) {
		return choices, nil
	} else if !form.Has("tab") {
		return choices, record.InField("column", record.Invalid("at least one tab must be ticked"))
	}
	choices["sheet"] = form["tab"]
	return choices, nil
}

func readPolicy(form url.Values) (reconcile.Choices, error) {
	edited, err := reconcile.ParsePolicy(form.Get("changed"))
	return reconcile.Choices{Edited: edited, BringBack: form.Get("bring_back") != ""}, record.InField("changed", err)
}

func readImportChoices(form url.Values) (options sheet.Options, _ error) {
	var badRules, badDates, badTabs, badRole, badYear, badColumns error
	options.Bowler, options.RulesChosen = form.Get("bowler"), form.Has("rules")
	options.Rules, badRules = route.ParseRules(form.Get("rules"))
	options.Dates, badDates = sheet.ParseDateOrder(form.Get("dates"))
	options.TabNames, badTabs = sheet.ParseTabNames(form.Get("tabs"))

	options.Choices = sheet.Choices{Tabs: form["sheet"], Columns: map[string]sheet.Role{}, Rows: map[sheet.Place]bool{}}
	options.Year, badYear = sheet.ParseYear(form.Get("year"))
	options.BowlerColumns, badColumns = sheet.ParseBowlerColumns(form.Get("columns"))
	options.Zone, _ = sheet.ParseZone(form.Get("zone")) // the browser's; for one that is unknown here, the reading names ours
	for name := range form {
		if heading, found := strings.CutPrefix(name, view.ColumnField); found && form.Get(name) != "" && badRole == nil {
			options.Columns[heading], badRole = sheet.ParseRole(form.Get(name))
		}
	}
	for field, wanted := range map[string]bool{"skip": false, "take": true} {
		for _, key := range form[field] {
			line, tab, _ := strings.Cut(key, ":")
			number, _ := strconv.Atoi(line) // anything else is no row
			options.Rows[sheet.Place{Sheet: tab, Line: number}] = wanted
		}
	}
	return options, cmp.Or(badRules, record.InField("dates", badDates), record.InField("tabs", badTabs),
		record.InField("year", badYear), record.InField("columns", badColumns), record.InField("column", badRole))
}

// showKept fills in a form with the choices that a sheet had last time, so that they are seen and can be changed.
func showKept(form url.Values, kept sheet.Kept) {
	fields := map[string]string{"bowler": kept.Bowler, "rules": kept.Rules.String(), "dates": string(kept.Dates), "tabs": string(kept.TabNames)}
	if kept.Year != 0 {
		fields["year"] = strconv.Itoa(kept.Year)
	}
	if kept.BowlerColumns {
		fields["columns"] = string(sheet.Bowler)
	}
	for name, value := range fields {
		if value != "" {
			form.Set(name, value)
		}
	}
}

// blameChoice puts what a file leaves open at the preview's field that would settle it.
func blameChoice(err error) error {
	question, is := errors.AsType[*sheet.Question](err)
	if !is {
		return err
	}
	return record.InField(string(question.About), fmt.Errorf("%w%s", err, map[sheet.Topic]string{
		sheet.AskDates:         ": choose which comes first",
		sheet.AskYear:          ": give that date’s, and later ones will run on from it",
		sheet.AskTabNames:      ": say what their names are, or whose games they hold",
		sheet.AskBowlerColumns: ". Say whether the headings are bowlers’ names, or say below what each column holds",
		sheet.AskRoles:         ". Say below what each column holds",
	}[question.About]))
}
