package league

import "slices"

// A Book is a league's dues and payments, worked out.
type Book struct {
	Takings             // of the whole season
	Weeks    []Takings  // that have any, by number
	Accounts []*Account // of those who have been charged or have paid, by name
}

// Takings are what some fees come to, and what was paid.
type Takings struct {
	Week, Fees         int
	Due, Lineage, Paid Cents
}

// Fund returns the part of the fees that goes to prizes.
func (t Takings) Fund() Cents { return t.Due - t.Lineage }

// An Account is one bowler's part of the book.
type Account struct {
	*Bowler
	Weeks     []int // that they are charged for
	Payments  []Payment
	Due, Paid Cents
}

// Owes is negative for a bowler who has paid ahead.
func (a *Account) Owes() Cents { return a.Due - a.Paid }

// Payers returns who pays for a side's week, once its lineup is in.
func (l *League) Payers(w *Week, side *Side) (names []string) {
	switch {
	case w.free():
	case l.Money.Charge == ToLineup:
		for _, e := range side.Lineup {
			if first := e.Score(0); first.Present() || first.Kind == Absent {
				names = append(names, e.Bowler)
			}
		}
	default:
		for i := range l.Bowlers {
			if b := &l.Bowlers[i]; b.TeamIn(w.Number) == side.Team {
				names = append(names, b.Name)
			}
		}
	}
	return names
}

func (w *Week) free() bool { return w.RollOff || w.Status == Cancelled }

// Book works out a checked league's dues.
func (l *League) Book() *Book {
	var weeks [MaxWeeks + 1]Takings
	accounts := make(map[string]*Account, len(l.Bowlers))
	for i := range l.Bowlers {
		accounts[l.Bowlers[i].Name] = &Account{Bowler: &l.Bowlers[i]}
	}
	for at := range l.Sides() {
		if l.Money.Fee == 0 || !at.Side.In() {
			continue
		}
		for _, name := range l.Payers(at.Week, at.Side) {
			a := accounts[name]
			a.Weeks, a.Due = append(a.Weeks, at.Week.Number), a.Due+l.Money.Fee
			weeks[at.Week.Number].Fees++
		}
	}
	for _, p := range l.Payments {
		a := accounts[p.Bowler]
		a.Payments, a.Paid = append(a.Payments, p), a.Paid+p.Amount
		weeks[p.Week].Paid += p.Amount
	}

	book := &Book{}
	for number, t := range weeks {
		if t != (Takings{}) {
			book.Weeks = append(book.Weeks, l.Money.takings(number, t.Fees, t.Paid))
			book.Takings = l.Money.takings(0, book.Fees+t.Fees, book.Paid+t.Paid)
		}
	}
	for _, b := range l.season(nil).BowlerRecords() {
		if a := accounts[b.Name]; len(a.Weeks)+len(a.Payments) > 0 {
			book.Accounts = append(book.Accounts, a)
		}
	}
	return book
}

func (m *Money) takings(week, fees int, paid Cents) Takings {
	return Takings{week, fees, Cents(fees) * m.Fee, Cents(fees) * m.Lineage, paid}
}

// Account returns a bowler's account, which may be empty.
func (b *Book) Account(bowler *Bowler) *Account {
	if i := slices.IndexFunc(b.Accounts, func(a *Account) bool { return a.Name == bowler.Name }); i >= 0 {
		return b.Accounts[i]
	}
	return &Account{Bowler: bowler}
}

// Arrears returns the accounts that owe anything, and how much in all.
func (b *Book) Arrears() (accounts []*Account, owed Cents) {
	for _, a := range b.Accounts {
		if a.Owes() > 0 {
			accounts, owed = append(accounts, a), owed+a.Owes()
		}
	}
	return accounts, owed
}
