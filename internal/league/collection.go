package league

import (
	"fmt"
	"slices"
)

// An Envelope is what a team hands the treasurer for a week.
// One with no team has those who paid and are in no other.
type Envelope struct {
	Team string
	Fees []Fee
}

// A Fee is one bowler's part of an envelope.
type Fee struct {
	*Bowler
	Asked Cents // the league's fee, less anything that they have paid ahead
	Paid  Cents // in that week
	Owed  Cents // from other weeks
}

// Asked returns what pays for the whole team.
func (e Envelope) Asked() (all Cents) {
	for _, f := range e.Fees {
		all += f.Asked
	}
	return all
}

// InFull reports whether something was asked, and each bowler paid just that.
func (e Envelope) InFull() bool {
	return e.Asked() > 0 && !slices.ContainsFunc(e.Fees, func(f Fee) bool { return f.Paid != f.Asked })
}

// Envelopes returns a week's, in the teams' order. The fees are taken
// before the scores are in, so a team with no lineup has the expected one.
func (l *League) Envelopes(w *Week) (envelopes []Envelope) {
	book, paid := l.Book(), l.PaidIn(w.Number)
	planned := Week{Matches: l.Before(w).ScoreSheets(w)}
	fee := func(name string, charged bool) Fee {
		a := book.Account(l.Bowler(name))
		f := Fee{Bowler: a.Bowler, Paid: paid[name], Owed: a.Owes() + paid[name]}
		if slices.Contains(a.Weeks, w.Number) {
			f.Owed -= l.Money.Fee
		}
		if charged {
			f.Asked = max(l.Money.Fee-l.ahead(a, w.Number), 0)
		}
		return f
	}
	listed := map[string]bool{}
	for _, team := range l.Teams {
		e := Envelope{Team: team.Name}
		if _, side := planned.Side(team.Name); side != nil {
			for _, name := range l.Payers(w, side) {
				if !listed[name] { // two teams may expect the same substitute
					e.Fees, listed[name] = append(e.Fees, fee(name, true)), true
				}
			}
		}
		envelopes = append(envelopes, e)
	}
	var others Envelope
	for _, a := range book.Accounts {
		if paid[a.Name] != 0 && !listed[a.Name] {
			others.Fees = append(others.Fees, fee(a.Name, false))
		}
	}
	return slices.DeleteFunc(append(envelopes, others), func(e Envelope) bool { return e.Fees == nil })
}

// ahead returns what a bowler had in hand before a week. An earlier week
// in which they paid takes its fee already while its scores are to come.
func (l *League) ahead(a *Account, week int) (credit Cents) {
	charged := slices.DeleteFunc(slices.Clone(a.Weeks), func(number int) bool { return number >= week })
	for _, p := range a.Payments {
		if p.Week >= week {
			continue
		}
		if credit += p.Amount; !slices.Contains(charged, p.Week) && l.mayYetCharge(a.Bowler, p.Week) {
			charged = append(charged, p.Week)
		}
	}
	return max(credit-Cents(len(charged))*l.Money.Fee, 0)
}

func (l *League) mayYetCharge(b *Bowler, week int) bool {
	w, err := l.Week(week)
	if err != nil || w.free() {
		return false
	}
	if _, side := w.Side(b.TeamIn(week)); side != nil {
		return !side.In()
	}
	return !w.Scored()
}

// PaidIn returns what each bowler who has a payment in a week paid in it.
func (l *League) PaidIn(week int) map[string]Cents {
	paid := map[string]Cents{}
	for _, p := range l.Payments {
		if p.Week == week {
			paid[p.Bowler] += p.Amount
		}
	}
	return paid
}

// Collect has a week's payments by some bowlers come to these amounts. Nothing
// is erased: a difference is a line of its own. So doing it twice is doing it once.
func (l *League) Collect(week int, amounts map[string]Cents) {
	paid := l.PaidIn(week)
	for _, b := range l.Bowlers {
		amount, given := amounts[b.Name]
		if before, known := paid[b.Name]; given && amount != before {
			p := Payment{Bowler: b.Name, Week: week, Amount: amount - before}
			if known {
				p.Note = fmt.Sprintf("changed from %v to %v", before, amount)
			}
			l.Payments = append(l.Payments, p)
		}
	}
}
