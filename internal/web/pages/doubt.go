package pages

import (
	"slices"
	"time"

	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/view"
)

// doubt refuses what is allowed but likely a slip, once. The form that comes
// back holds the doubt in its "sure" fields, so sending it unchanged settles it.
func (r *Request) doubt(field, why string) error {
	key := record.IDFrom(field, r.PostFormValue(field))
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
