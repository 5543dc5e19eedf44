package leagues

import (
	"cmp"
	"net/url"
	"strconv"
	"strings"

	"github.com/pinfall/pinfall/internal/league"
	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/view/secretary"
	"github.com/pinfall/pinfall/internal/web/pages"
)

// sparePrizes is how many empty rows the form has for named prizes.
const sparePrizes = 3

// moneyForm names each field as a league's file does, and so as its errors do.
func moneyForm(m league.Money) url.Values {
	var places []string
	for _, percent := range m.Places {
		places = append(places, strconv.FormatFloat(percent, 'f', -1, 64))
	}
	form := url.Values{
		"money.fee": {someAmount(m.Fee)}, "money.lineage": {someAmount(m.Lineage)}, "money.per_point": {someAmount(m.PerPoint)},
		"money.charge": {string(cmp.Or(m.Charge, league.ToRoster))}, "money.places": {strings.Join(places, ", ")}, "money.show_owed": {tick(m.ShowOwed)},
	}
	for i, prize := range append(m.Prizes[:len(m.Prizes):len(m.Prizes)], make([]league.Prize, sparePrizes)...) {
		form.Set(secretary.PrizeKey(i)+"name", prize.Name)
		form.Set(secretary.PrizeKey(i)+"amount", someAmount(prize.Amount))
	}
	return form
}

func showMoneySettings(r *pages.Request) error {
	d, err := openDesk(r, "money")
	if err != nil {
		return err
	}
	form := moneyForm(d.Money)
	if r.PostForm.Has("money.charge") {
		form = r.PostForm // in which a box that is not ticked is missing
	}
	return d.show("Fees and prizes", form, secretary.MoneySettings{Desk: d.Desk})
}

func saveMoneySettings(r *pages.Request) (string, error) {
	return change(r, moneyPath(r), func(l *league.League) error {
		if err := r.CatchUp(moneyForm(l.Money)); err != nil {
			return err
		}
		f, was := &fields{Request: r}, l.Book()
		m := league.Money{
			Fee: f.amount("money.fee"), Lineage: f.amount("money.lineage"), Charge: l.Money.Charge,
			Prizes: f.prizes(), PerPoint: f.amount("money.per_point"), Places: f.percentages("money.places"), ShowOwed: f.text("money.show_owed") != "",
		}
		if charge := league.Charge(f.text("money.charge")); charge != cmp.Or(m.Charge, league.ToRoster) {
			m.Charge = charge
		}
		if m.Fee == 0 && !l.KeepsMoney() {
			f.blame("money.fee", record.Invalid("give the fee, such as 18.50"))
		}
		if l.Money = m; f.err != nil {
			return f.err
		}
		if err := l.Check(); err != nil {
			return err
		}
		return f.agreeToRecharge(was, l.Book())
	})
}

// agreeToRecharge refuses once a change to what weeks already bowled have cost.
func (f *fields) agreeToRecharge(was, now *league.Book) error {
	agreement := now.Due.String() + " " + now.Lineage.String()
	if was.Due == 0 || was.Takings == now.Takings || f.text("agreed") == agreement {
		return nil
	}
	f.PostForm.Set("agreed", agreement)
	return record.Invalidf("nothing is saved yet. This holds for the weeks already bowled too, so what is due goes from %v to %v, and the prize fund from %v to %v. To go ahead, save again",
		was.Due, now.Due, was.Fund(), now.Fund())
}

func (f *fields) prizes() (prizes []league.Prize) {
	for i := 0; f.PostForm.Has(secretary.PrizeKey(i) + "name"); i++ {
		key := secretary.PrizeKey(i)
		prize := league.Prize{Name: f.text(key + "name"), Amount: f.amount(key + "amount")}
		if prize != (league.Prize{}) {
			err := prize.Check(key) // here, since an empty row above it gives it another number
			f.err, prizes = cmp.Or(f.err, err), append(prizes, prize)
		}
	}
	return prizes
}

// percentages reads a list such as "45, 30, 25" or "50% 37.5% 12.5%".
func (f *fields) percentages(name string) (percentages []float64) {
	for text := range strings.FieldsFuncSeq(f.text(name), func(r rune) bool { return strings.ContainsRune(" ,;/%", r) }) {
		percent, err := strconv.ParseFloat(text, 64)
		if err != nil {
			f.blame(name, record.Invalidf("%.20q is not a percentage", text))
		}
		percentages = append(percentages, percent)
	}
	return percentages
}
