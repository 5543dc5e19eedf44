package league

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/pinfall/pinfall/internal/record"
)

// Limits of a league's money.
const (
	MaxPayments = 100_000
	MaxPrizes   = 200
)

// Money is what a league charges and how it shares out its prize fund.
type Money struct {
	Fee      Cents     `json:"fee"`              // for each bowler and week
	Lineage  Cents     `json:"lineage,omitzero"` // of each fee, for the centre
	Charge   Charge    `json:"charge,omitzero"`
	PerPoint Cents     `json:"per_point,omitzero"`
	Places   []float64 `json:"places,omitempty"` // percentages, to two decimals
	Prizes   []Prize   `json:"prizes,omitempty"`
	ShowOwed bool      `json:"show_owed,omitzero"` // on the score sheets
}

// A Charge says who pays for a week. With none named, it is the roster.
type Charge string

// Those who can be charged.
const (
	ToRoster Charge = "roster"
	ToLineup Charge = "lineup" // whoever holds a position in game 1
)

// A Prize is paid from the fund before the teams are.
type Prize struct {
	Name   string `json:"name"`
	Amount Cents  `json:"amount"`
}

// A Payment is a line of the treasurer's book. A negative one puts another right.
type Payment struct {
	Bowler string `json:"bowler"`
	Week   int    `json:"week,omitzero"` // in which it was paid
	Amount Cents  `json:"amount"`
	Note   string `json:"note,omitzero"`
	ID     string `json:"id,omitzero"` // its sender's own, so that sending it again does nothing
}

// KeepsMoney reports whether the league has any use for a treasurer.
func (l *League) KeepsMoney() bool { return l.Money.Fee > 0 || len(l.Payments) > 0 || l.PaidOut != nil }

// Pay adds a payment to the book, unless one with its ID is there.
func (l *League) Pay(p Payment) error {
	b := l.Bowler(p.Bowler)
	if b == nil {
		return record.InField("bowler", record.Invalidf("the league has no bowler called %.60q", p.Bowler))
	}
	p.Bowler = b.Name
	if err := p.check(); err != nil {
		return err
	}
	switch i := slices.IndexFunc(l.Payments, func(other Payment) bool { return other.ID == p.ID }); {
	case p.Amount == 0:
		return record.InField("amount", record.Invalid("a payment needs an amount"))
	case p.Week > l.LastWeek():
		return record.InField("week", record.Invalidf("%s has no week %d", l.Name, p.Week))
	case p.ID == "" || i < 0:
		l.Payments = append(l.Payments, p)
	case l.Payments[i] != p:
		return record.InField("id", record.Invalidf("another payment has the id %q", p.ID))
	}
	return nil
}

func (m Money) clone() Money {
	m.Places, m.Prizes = slices.Clone(m.Places), slices.Clone(m.Prizes)
	return m
}

func hundredths(percent float64) int64 { return int64(math.Round(100 * percent)) }

func (m *Money) check() error {
	if err := cmp.Or(
		m.Fee.within("money.fee", "the fee", 0, MaxAmount),
		m.Lineage.within("money.lineage", "the centre's part of the fee", 0, m.Fee),
		m.PerPoint.within("money.per_point", "the prize for a point", 0, MaxAmount),
		oneOf("money.charge", cmp.Or(m.Charge, ToRoster), ToRoster, ToLineup),
		within("money.places", "the number of places", len(m.Places), 0, MaxTeams),
		within("money.prizes", "the number of prizes", len(m.Prizes), 0, MaxPrizes),
	); err != nil {
		return err
	}
	var whole int64
	for _, percent := range m.Places {
		if whole += hundredths(percent); percent < 0 || percent > 100 || float64(hundredths(percent))/100 != percent {
			return record.InField("money.places", record.Invalidf("%v is not a percentage from 0 to 100, with at most two decimals", percent))
		}
	}
	if len(m.Places) > 0 && whole != hundredths(100) {
		return record.InField("money.places", record.Invalidf("the places' percentages make %v, and must make 100", float64(whole)/100))
	}
	for i := range m.Prizes {
		if err := m.Prizes[i].Check(fmt.Sprintf("money.prizes.%d.", i)); err != nil {
			return err
		}
	}
	return nil
}

// Check blames a field whose name starts with a key.
func (p *Prize) Check(key string) error {
	if err := cleanName("prize", &p.Name); err != nil {
		return record.InField(key+"name", err)
	}
	return p.Amount.within(key+"amount", "the prize for "+p.Name, 0, MaxAmount)
}

func (p *Payment) check() (err error) {
	if p.Note, err = record.CleanText("note", p.Note); err != nil {
		return record.InField("note", err)
	}
	if p.ID, err = record.CleanText("id", p.ID); err != nil {
		return record.InField("id", err)
	}
	return cmp.Or(within("week", "a payment's week", p.Week, 0, MaxWeeks), p.Amount.within("amount", "a payment", -MaxAmount, MaxAmount))
}

func (c checker) checkMoney() error {
	if err := cmp.Or(c.Money.check(), within("payments", "the number of payments", len(c.Payments), 0, MaxPayments)); err != nil {
		return err
	}
	ids := map[string]bool{}
	for i := range c.Payments {
		p := &c.Payments[i]
		err := c.resolve("bowler", &p.Bowler, c.bowlers)
		if err == nil {
			err = p.check()
		}
		if err == nil && ids[p.ID] {
			err = record.Invalidf("another payment has the id %q", p.ID)
		}
		if ids[p.ID] = p.ID != ""; err != nil {
			return in(fmt.Sprint("payment ", i+1), err)
		}
	}
	return in("paid_out", c.PaidOut.check())
}
