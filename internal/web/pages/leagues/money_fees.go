package leagues

import (
	"fmt"
	"maps"
	"net/url"

	"github.com/pinfall/pinfall/internal/league"
	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/view/secretary"
	"github.com/pinfall/pinfall/internal/web/pages"
)

// feesForm has a tick for each team that paid in full, and otherwise a box for what each of its bowlers paid.
func feesForm(l *league.League, envelopes []league.Envelope) url.Values {
	form := url.Values{}
	for _, e := range envelopes {
		if e.Team != "" {
			form.Set(secretary.TeamKey(l.Team(e.Team).ID), tick(e.InFull()))
		}
		for _, fee := range e.Fees {
			if form.Set(secretary.BowlerKey(fee.ID), ""); !e.InFull() {
				form.Set(secretary.BowlerKey(fee.ID), someAmount(fee.Paid))
			}
		}
	}
	return form
}

// askedDigest changes with what any tick stands for.
func askedDigest(envelopes []league.Envelope) (digest string) {
	for _, e := range envelopes {
		for _, fee := range e.Fees {
			if fee.Asked > 0 {
				digest = record.IDFrom(fmt.Sprint(digest, e.Team, fee.ID, fee.Asked))
			}
		}
	}
	return digest
}

func showFees(r *pages.Request) error {
	d, w, err := openWeek(r, "money")
	if err != nil {
		return err
	}
	envelopes := d.Envelopes(w)
	form := feesForm(d.League.League, envelopes)
	v := secretary.Fees{Desk: d.Desk, League: d.League.League, Week: w, Envelopes: envelopes, Asked: askedDigest(envelopes)}
	if r.PostForm.Has("opened") {
		form = maps.Clone(r.PostForm) // in which a box that is not ticked is missing
		v.Envelopes = withTyped(d.League.League, envelopes, form)
	}
	if d.Desk.Saved != nil {
		d.note("%s", v.Summary())
	}
	return d.show(fmt.Sprint("Fees for week ", w.Number), form, v)
}

// withTyped adds an envelope for those who have an amount in the form and are no longer in any, as when a lineup has changed.
func withTyped(l *league.League, envelopes []league.Envelope, form url.Values) []league.Envelope {
	var others league.Envelope
	listed := feesForm(l, envelopes)
	for i, b := range l.Bowlers {
		if key := secretary.BowlerKey(b.ID); form.Get(key) != "" && !listed.Has(key) {
			others.Fees = append(others.Fees, league.Fee{Bowler: &l.Bowlers[i]})
		}
	}
	if others.Fees == nil {
		return envelopes
	}
	return append(envelopes, others)
}

func saveFees(r *pages.Request) (string, error) {
	week := pathNumber(r, "week")
	return change(r, fmt.Sprint(moneyPath(r), "/weeks/", week), func(l *league.League) error {
		w, err := l.Week(week)
		if err != nil {
			return err
		}
		envelopes := l.Envelopes(w)
		if r.PostFormValue("asked") != askedDigest(envelopes) {
			return record.Stale("nothing is saved yet, because who pays or how much has changed since you opened the page: look it over, and save again")
		}
		if err := r.CatchUp(feesForm(l, envelopes)); err != nil {
			return err
		}
		f, amounts := &fields{Request: r}, map[string]league.Cents{}
		for _, e := range withTyped(l, envelopes, r.PostForm) {
			ticked := e.Team != "" && f.text(secretary.TeamKey(l.Team(e.Team).ID)) != ""
			for _, fee := range e.Fees {
				amounts[fee.Name] = f.paid(fee, ticked)
			}
		}
		l.Collect(week, amounts)
		return f.err
	})
}

// paid returns what is in a bowler's box, or with nothing there what their team's tick says.
func (f *fields) paid(fee league.Fee, ticked bool) league.Cents {
	key := secretary.BowlerKey(fee.ID)
	if ticked && f.text(key) == "" {
		return fee.Asked
	}
	return f.amount(key)
}
