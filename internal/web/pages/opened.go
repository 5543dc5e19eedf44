package pages

import (
	"maps"
	"net/url"
	"slices"
	"strings"

	"github.com/pinfall/pinfall/internal/record"
)

// CatchUp keeps a form that was left open from undoing what others have saved since.
// It is given the fields as a page opened now would have them, and puts those in the
// place of every one that was sent as it was opened. The form must hold [view.Opened].
//
// A field that both have changed is refused once, with the other's value.
func (r *Request) CatchUp(now url.Values) (clash error) {
	opened, err := url.ParseQuery(r.PostFormValue("opened"))
	if err != nil || len(opened) == 0 {
		return nil //nolint:nilerr // nothing says what the form was opened with, so all of it is meant
	}
	names := slices.Concat(slices.Collect(maps.Keys(now)), slices.Collect(maps.Keys(opened)))
	slices.Sort(names)
	for _, name := range slices.Compact(names) {
		switch sent := r.PostForm[name]; {
		case sameText(sent, opened[name]):
			if !sameText(sent, now[name]) {
				r.setField(name, now[name])
			}
		case sent == nil, sameText(now[name], opened[name]), sameText(now[name], sent):
		case clash != nil:
			continue // it has its turn at the next save
		default:
			clash = record.InField(name, record.Stale("someone else has changed this to “"+now.Get(name)+"” since you opened the page. To replace that, save again"))
		}
		opened[name] = now[name]
	}
	r.setField("opened", []string{opened.Encode()})
	return clash
}

func (r *Request) setField(name string, values []string) {
	for _, form := range []url.Values{r.Form, r.PostForm} {
		if form[name] = values; values == nil {
			delete(form, name)
		}
	}
}

// sameText takes a blank field for none, and passes over the line ends that a browser sends.
func sameText(a, b []string) bool {
	text := func(values []string) string { return strings.ReplaceAll(strings.Join(values, "\x00"), "\r\n", "\n") }
	return text(a) == text(b)
}
