package leagues

import (
	"fmt"
	"net/url"
	"strconv"

	"github.com/pinfall/pinfall/internal/app/leagues"
	"github.com/pinfall/pinfall/internal/league"
	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/view/secretary"
	"github.com/pinfall/pinfall/internal/view/standings"
	"github.com/pinfall/pinfall/internal/web/pages"
	"github.com/pinfall/pinfall/internal/web/route"
)

func moneyRoutes(p *pages.Pages) []route.Route {
	const money = "/leagues/{league}/money"
	return []route.Route{
		p.Show("GET "+money, showBook),
		p.Show("GET "+money+"/settings", showMoneySettings),
		p.Form("POST "+money+"/settings", saveMoneySettings, showMoneySettings),
		p.Show("GET "+money+"/weeks/{week}", showFees),
		upTo(maxForm, p.Form("POST "+money+"/weeks/{week}", saveFees, showFees)),
		p.Show("GET "+money+"/bowlers/{id}", showStatement),
		p.Form("POST "+money+"/bowlers/{id}", addPayment, showStatement),
		p.Show("GET "+money+"/payout", showPayout),
		p.Form("POST "+money+"/payout", markPaid, showPayout),
	}
}

func moneyPath(r *pages.Request) string { return leaguePath(r) + "/money" }

func (d *desk) ledger() standings.Ledger {
	return standings.NewLedger(d.League.League, d.Desk.Path+"/money")
}

func showBook(r *pages.Request) error {
	d, err := openDesk(r, "money")
	if err != nil {
		return err
	}
	if !d.KeepsMoney() {
		return r.SeeOther(moneyPath(r) + "/settings")
	}
	season, err := d.After(0)
	if err != nil {
		return err
	}
	return d.show("Money", nil, secretary.Book{Desk: d.Desk, Ledger: d.ledger(), Due: season.DueWeek(), Latest: season.Night().Week})
}

func showStatement(r *pages.Request) error {
	d, err := openDesk(r, "money")
	if err != nil {
		return err
	}
	b, ledger := d.Member(int64(pathNumber(r, "id"))), d.ledger()
	if b == nil {
		return route.ErrNoPage
	}
	form := url.Values{"amount": {""}, "week": {""}, "note": {""}}
	return d.show("Statement for "+b.Name, form, secretary.Statement{Desk: d.Desk, Ledger: ledger, Account: ledger.Book.Account(b)})
}

func addPayment(r *pages.Request) (string, error) {
	id := pathNumber(r, "id")
	return change(r, fmt.Sprint(moneyPath(r), "/bowlers/", id), func(l *league.League) error {
		f, b := &fields{Request: r}, l.Member(int64(id))
		if b == nil {
			return route.ErrNoPage
		}
		payment := league.Payment{Bowler: b.Name, Amount: f.amount("amount"), Week: f.number("week"), Note: f.text("note")}
		if f.err != nil {
			return f.err
		}
		return l.Pay(payment)
	})
}

func showPayout(r *pages.Request) error {
	d, err := openDesk(r, "money")
	if err != nil {
		return err
	}
	return d.show("Payout sheet", nil, secretary.Payout{Desk: d.Desk, Sheet: d.ledger().PayoutSheet(), Paid: d.PaidOut != nil, Shown: payoutDigest(d.League.League)})
}

func payoutDigest(l *league.League) string { return record.IDFrom(fmt.Sprint(l.Payout())) }

func markPaid(r *pages.Request) (string, error) {
	office, ref := leagues.Of(r.App), r.PathValue("league")
	paid, _ := strconv.ParseBool(r.PostFormValue("paid"))
	l, err := office.Find(r.Context(), ref)
	if err != nil {
		return "", err
	}
	if paid && r.PostFormValue("shown") != payoutDigest(l.League) {
		return "", record.Stale("the prizes have changed since you opened the page, so nothing was marked: here they are now")
	}
	outcome, err := office.MarkPaid(r.Context(), ref, paid)
	return moneyPath(r) + "/payout?saved=" + outcome.ID, err
}

// amount reads a blank as 0.
func (f *fields) amount(name string) league.Cents {
	if f.text(name) == "" {
		return 0
	}
	amount, err := league.ParseCents(f.text(name))
	f.blame(name, err)
	return amount
}

// someAmount is blank for 0.
func someAmount(amount league.Cents) string {
	if amount == 0 {
		return ""
	}
	return amount.String()
}
