package standings

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/pinfall/pinfall/internal/league"
	"github.com/pinfall/pinfall/internal/view"
)

// A Ledger makes the tables of a league's money. None of them is for a public link.
type Ledger struct {
	*league.League
	Book *league.Book
	Base string // the path of the treasurer's pages, which links start with
}

// NewLedger works out a league's book.
func NewLedger(l *league.League, base string) Ledger { return Ledger{l, l.Book(), base} }

// Totals returns the figures of the whole season.
func (l Ledger) Totals() []Fact {
	_, owed := l.Book.Arrears()
	return []Fact{{"Due", l.Book.Due}, {"Paid", l.Book.Paid}, {"Arrears", owed}, {"To the centre", l.Book.Lineage}, {"Prize fund", l.Book.Fund()}}
}

// Arrears lists those who owe anything, the most first.
func (l Ledger) Arrears() Table {
	accounts, owed := l.Book.Arrears()
	slices.SortStableFunc(accounts, func(a, b *league.Account) int { return cmp.Compare(b.Owes(), a.Owes()) })
	t := l.accounts("Arrears", accounts)
	if len(accounts) > 1 {
		t.add(strong("In all"), nil, nil, nil, strong(owed)).Break = true
	}
	return t
}

// Accounts lists everyone who has been charged or has paid.
func (l Ledger) Accounts() Table { return l.accounts("Accounts", l.Book.Accounts) }

// Everyone lists every bowler, so that one who has yet to be charged can pay ahead.
func (l Ledger) Everyone() Table {
	var accounts []*league.Account
	for _, b := range l.Season().BowlerRecords() {
		accounts = append(accounts, l.Book.Account(b.Bowler))
	}
	return l.accounts("Accounts", accounts)
}

// Balance returns the figures of one account.
func Balance(a *league.Account) []Fact {
	if a.Owes() < 0 {
		return []Fact{{"Due", a.Due}, {"Paid", a.Paid}, {"Paid ahead", -a.Owes()}}
	}
	return []Fact{{"Due", a.Due}, {"Paid", a.Paid}, {"Owes", a.Owes()}}
}

func (l Ledger) accounts(title string, accounts []*league.Account) Table {
	t := Table{Title: title, Columns: slices.Concat(words("Bowler"), minor(words("Team")), figures("Due", "Paid", "Owes"))}
	for _, a := range accounts {
		t.add(Cell{Value: a.Name, Link: fmt.Sprint(l.Base, "/bowlers/", a.ID)}, a.Team, a.Due, a.Paid, owing(&t, a.Owes()))
	}
	return t
}

func owing(t *Table, owes league.Cents) Cell {
	if owes > 0 {
		return strong(owes)
	}
	if owes < 0 {
		t.note("A minus is paid ahead.")
	}
	return Cell{Value: owes, Tone: Faint}
}

// ByWeek has what was due and paid each week, and what the centre is owed for it.
func (l Ledger) ByWeek() Table {
	t := Table{Title: "Week by week", Columns: slices.Concat(words("Week"), minor(figures("Fees")), figures("Due", "Paid", "To the centre"), minor(figures("To prizes")))}
	row := func(name Cell, w league.Takings) *Row {
		return t.add(name, w.Fees, w.Due, w.Paid, strong(w.Lineage), w.Fund())
	}
	for _, w := range l.Book.Weeks {
		row(l.week(w.Week), w)
	}
	if len(t.Rows) > 1 {
		row(strong("In all"), l.Book.Takings).Break = true
	}
	return t
}

func (l Ledger) week(number int) Cell {
	w, err := l.Week(number)
	if err != nil {
		return Cell{Value: cmp.Or(some(number), any("No week"))}
	}
	return Cell{Value: joined(fmt.Sprint(number), ShortDay(w.Date)), Link: fmt.Sprint(l.Base, "/weeks/", number)}
}

// Statement has each of a bowler's fees and payments, by week.
func (l Ledger) Statement(a *league.Account) Table {
	t := Table{Title: "Statement for " + a.Name, Columns: slices.Concat(words("Week"), figures("Due", "Paid", "Owes"), words("Note"))}
	payments, owes := map[int][]league.Payment{}, league.Cents(0)
	for _, p := range a.Payments {
		payments[p.Week] = append(payments[p.Week], p)
	}
	for i := range league.MaxWeeks + 1 {
		week := (i + 1) % (league.MaxWeeks + 1) // payments in no week come last
		var due any
		if slices.Contains(a.Weeks, week) {
			due, owes = l.Money.Fee, owes+l.Money.Fee
		}
		for _, p := range payments[week] {
			owes -= p.Amount
			t.add(l.week(week), due, p.Amount, owing(&t, owes), p.Note)
			due = nil
		}
		if due != nil {
			t.add(l.week(week), due, nil, owing(&t, owes))
		}
	}
	return t
}

// A PayoutSheet is who gets what from the prize fund.
type PayoutSheet struct {
	Table
	Warnings []string
}

// PayoutSheet lays out the prizes as they were marked paid, or else as they stand.
func (l Ledger) PayoutSheet() (s PayoutSheet) {
	now := l.Payout()
	p := cmp.Or(l.PaidOut, now)
	s.Table = Table{Title: "Prizes", Columns: slices.Concat(figures("Place"), words("To"), figures("Won", "Prize"))}
	changed := !p.SamePrizes(now)
	if changed {
		s.Columns = append(s.Columns, figures("Would be")...)
		s.Warnings = append(s.Warnings, "A correction since the prizes were paid would have changed them. This sheet stays as it was.")
	}
	row := func(cells []any, wouldBe league.Cents) *Row {
		if changed {
			cells = append(cells, wouldBe)
		}
		return s.add(cells...)
	}
	for i, team := range p.Teams {
		first := slices.IndexFunc(p.Teams, func(other league.TeamPrize) bool { return other.Won == team.Won })
		level := first < i || i+1 < len(p.Teams) && p.Teams[i+1].Won == team.Won
		row([]any{Cell{Value: first + 1, Mark: view.Either(level, "=", "")}, team.Team, team.Won, strong(team.Prize)}, now.PrizeOf(team.Team))
	}
	for i, prize := range p.Prizes {
		var wouldBe league.Cents
		if i < len(now.Prizes) {
			wouldBe = now.Prizes[i].Amount
		}
		row([]any{nil, prize.Name, nil, strong(prize.Amount)}, wouldBe).Break = i == 0
	}
	row([]any{nil, strong("In all"), nil, strong(p.Fund + p.Short)}, now.Fund+now.Short).Break = true

	if l.PaidOut != nil {
		s.Title = strings.TrimSuffix("Prizes, paid on "+Day(p.Date), " on ")
	} else {
		s.Warnings = l.doubts(p)
	}
	if !changed {
		s.note("%s", sharingInWords(l.Money))
	}
	return s
}

// doubts are the reasons not to pay the prizes yet.
func (l Ledger) doubts(p *league.Payout) (doubts []string) {
	if p.Short > 0 {
		doubts = append(doubts, fmt.Sprintf("The fund of %v is %v short of the named prizes and the point money.", p.Fund, p.Short))
	}
	if !l.Season().Over() {
		doubts = append(doubts, "The season is not over, so these are the fund and the standings so far.")
	}
	if _, owed := l.Book.Arrears(); owed > 0 {
		doubts = append(doubts, fmt.Sprintf("The fund counts every fee that is due, and %v is still owed.", owed))
	}
	return doubts
}

func sharingInWords(m league.Money) string {
	var steps, places []string
	if len(m.Prizes) > 0 {
		steps = append(steps, "the named prizes")
	}
	if m.PerPoint > 0 {
		steps = append(steps, fmt.Sprintf("%v a point", m.PerPoint))
	}
	for _, percent := range m.Places {
		places = append(places, fmt.Sprint(percent, "%"))
	}
	rest := "in proportion to points won"
	if places != nil {
		rest = "by place, as " + strings.Join(places, ", ") + ", with teams that are level sharing theirs"
	}
	if steps == nil {
		return "The fund goes " + rest + ". Odd cents go one each from the top."
	}
	return "The fund pays " + strings.Join(steps, " and ") + ". The rest goes " + rest + ". Odd cents go one each from the top."
}
