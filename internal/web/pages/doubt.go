package pages

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/view"
)

// doubt refuses what is allowed but likely a slip, once. The form that comes
// back holds the doubt in its "sure" fields, so sending it unchanged settles it.
func (r *Request) doubt(field, why string) error {
	key := record.IDFrom(field, r.PostFormValue(field)+why)
	if slices.Contains(r.Form["sure"], key) {
		return nil
	}
	r.Form.Add("sure", key)
	return record.InField(field, record.Invalidf("%s. If that is right, save again", why))
}

// doubtDate questions a date that is still to come, whatever the time zone.
func (r *Request) doubtDate(date string) error {
	const daysOfGrace = 2
	today, _ := time.Parse(time.DateOnly, app.Today())
	if date <= today.AddDate(0, 0, daysOfGrace).Format(time.DateOnly) {
		return nil
	}
	return r.doubt("date", view.Day(date)+" has not come yet")
}

// doubtRepeats questions games that their bowlers may have already. Once that is
// settled they are more games, so they lose their numbers and follow the night's others.
func (r *Request) doubtRepeats(games []record.Game) error {
	if r.PostFormValue("once") == "" { // a program, which could not answer
		return nil
	}
	var repeats []string
	repeating := map[string]bool{}
	for i := range games {
		name := games[i].Bowler.Name
		stored, found, err := r.App.Forerunner(r.Context(), &games[i])
		if err != nil {
			return err
		}
		if found && !repeating[name] {
			repeats, repeating[name] = append(repeats, fmt.Sprintf("%s’s %d in game %d", name, stored.Total(), stored.Number)), true
		}
	}
	if repeats == nil {
		return nil
	}
	for i := range games {
		if repeating[games[i].Bowler.Name] {
			games[i].Number = 0
		}
	}
	return r.doubt("date", "that day already has "+strings.Join(repeats, ", ")+", so these would be further games")
}
