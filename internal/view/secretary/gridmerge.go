package secretary

import (
	"fmt"
	"maps"
	"net/url"
	"strings"

	"github.com/pinfall/pinfall/internal/league"
)

// KeepTheirs gives each of a pair's fields that was sent back untouched what somebody else has
// saved there since. Unless the two changed the same thing, the form can then be saved over theirs.
func KeepTheirs(form url.Values, theirs league.Match) {
	pair, saved := PairKey(theirs.Lane), SheetForm(theirs)
	shown, err := url.ParseQuery(form.Get(pair + "shown"))
	if typed, _ := ReadSheet(shown, theirs.Lane); err != nil || !typed.SameTeams(theirs) || form.Get(pair+"was") == theirs.Stamp() {
		return
	}
	agreed := true
	for n := range theirs.Sides {
		agreed = keepTheirSide(form, shown, saved, sideKey(theirs.Lane, n)) && agreed
	}
	if agreed {
		restamp(form, saved, pair)
	}
}

func keepTheirSide(form, shown, saved url.Values, side string) (agreed bool) {
	mine, theirs := changedFields(form, shown, side), changedFields(saved, shown, side)
	switch {
	case len(theirs) == 0:
		return true
	case len(mine) == 0:
		maps.DeleteFunc(form, func(name string, _ []string) bool { return strings.HasPrefix(name, side) })
		for name, values := range saved {
			if strings.HasPrefix(name, side) {
				form[name] = values
			}
		}
		return true
	case changesLineup(mine) || changesLineup(theirs): // a row may now be another bowler's
		return false
	}
	agreed = true
	for name := range theirs {
		if !mine[name] {
			form.Set(name, saved.Get(name))
		}
		agreed = agreed && form.Get(name) == saved.Get(name)
	}
	return agreed
}

func changedFields(form, shown url.Values, side string) map[string]bool {
	changed := map[string]bool{}
	for _, named := range []url.Values{form, shown} {
		for name := range named {
			unusedSpare := strings.HasSuffix(name, "position") && shown.Get(name) == "" // a menu always sends something
			if strings.HasPrefix(name, side) && form.Get(name) != shown.Get(name) && !unusedSpare {
				changed[name] = true
			}
		}
	}
	return changed
}

func changesLineup(fields map[string]bool) bool {
	for name := range fields {
		if strings.HasSuffix(name, "name") || strings.HasSuffix(name, "position") {
			return true
		}
	}
	return false
}

// restamp makes a pair's fields count as typed on the sheet that is saved.
func restamp(form, saved url.Values, pair string) {
	form[pair+"was"], form[pair+"shown"] = saved[pair+"was"], saved[pair+"shown"]
}

// Reconcile readies a form to be sent again over a sheet that somebody else has
// saved. It takes their scores where it has none, and returns where the two disagree.
func Reconcile(form url.Values, theirs league.Match) []string {
	saved := SheetForm(theirs)
	restamp(form, saved, PairKey(theirs.Lane))
	var conflicts []string
	compare := func(what, field string) {
		switch mine, other := form.Get(field), saved.Get(field); {
		case mine == "":
			form.Set(field, other)
		case other != "" && other != mine:
			conflicts = append(conflicts, fmt.Sprintf("%s: they have %s, and you have %s.", what, other, mine))
		}
	}
	for n, side := range theirs.Sides {
		key := sideKey(theirs.Lane, n)
		for i, e := range side.Lineup {
			row := rowKey(key, i)
			if form.Get(row+"name") != e.Name() {
				conflicts = append(conflicts, fmt.Sprintf("%s, position %d: they have %s %v.", side.Team, e.Position, e.Name(), e.Games))
				continue
			}
			for game := range e.Games {
				compare(fmt.Sprintf("%s, game %d", e.Name(), game+1), gameKey(row, game))
			}
		}
		compare(side.Team+", points by hand", key+"points")
		compare(side.Team+", date", key+"date")
		compare(side.Team+", note", key+"note")
	}
	if conflicts == nil {
		return []string{"Nothing of theirs disagrees with yours, and their scores have been filled in."}
	}
	return conflicts
}
