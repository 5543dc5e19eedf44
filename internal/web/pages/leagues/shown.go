package leagues

import (
	"maps"
	"net/url"
	"slices"

	"github.com/pinfall/pinfall/internal/web/pages"
)

// remembering has a form carry what its fields start as, for [keepOthersChanges].
func remembering(form url.Values) url.Values {
	shown := maps.Clone(form)
	maps.DeleteFunc(shown, func(name string, _ []string) bool { return form.Get(name) == "" })
	form.Set("shown", shown.Encode())
	return form
}

// keepOthersChanges gives each field that was sent back untouched what it would start as now,
// so that a page that was left open does not undo what somebody else has saved.
func keepOthersChanges(r *pages.Request, now url.Values) {
	shown, err := url.ParseQuery(r.PostFormValue("shown"))
	if err != nil || len(shown) == 0 {
		return
	}
	for _, name := range slices.AppendSeq(slices.Collect(maps.Keys(shown)), maps.Keys(now)) {
		if was := shown.Get(name); r.PostFormValue(name) == was && now.Get(name) != was {
			r.PostForm.Set(name, now.Get(name))
			r.Form.Set(name, now.Get(name))
		}
	}
}
