package wire

import (
	"cmp"

	"github.com/pinfall/pinfall/internal/league"
)

// A FinalAverage is a bowler's row in the report for an association.
type FinalAverage struct {
	Bowler  string `json:"bowler"`
	Member  string `json:"member,omitzero"`
	Games   int    `json:"games"`
	Pins    int    `json:"pins"`
	Average int    `json:"average"`
}

// NewFinalAverages returns a row for each bowler with a game.
func NewFinalAverages(s *league.Season) []FinalAverage {
	rows := []FinalAverage{}
	for _, b := range s.FinalAverages() {
		rows = append(rows, FinalAverage{b.Name, b.Member, b.Games, b.Pins, b.Average()})
	}
	return rows
}

// Money is a league's book and its prizes, in cents.
type Money struct {
	Due     league.Cents       `json:"due"`
	Paid    league.Cents       `json:"paid"`
	Lineage league.Cents       `json:"lineage"`
	Fund    league.Cents       `json:"fund"`
	Short   league.Cents       `json:"short"`
	Bowlers []Account          `json:"bowlers"`
	Weeks   []Takings          `json:"weeks"`
	Prizes  []league.Prize     `json:"prizes"`
	Teams   []league.TeamPrize `json:"teams"`
	PaidOut *PaidOut           `json:"paid_out,omitzero"`
}

// An Account is one bowler's dues.
type Account struct {
	Bowler string       `json:"bowler"`
	Due    league.Cents `json:"due"`
	Paid   league.Cents `json:"paid"`
	Owes   league.Cents `json:"owes"`
}

// Takings are one week's dues.
type Takings struct {
	Week    int          `json:"week"`
	Fees    int          `json:"fees"`
	Due     league.Cents `json:"due"`
	Lineage league.Cents `json:"lineage"`
	Paid    league.Cents `json:"paid"`
}

// PaidOut is the payout as it was marked paid.
type PaidOut struct {
	*league.Payout
	Changed bool `json:"changed"` // it would be another now
}

// NewMoney returns a league's money as it stands.
func NewMoney(l *league.League) Money {
	book, payout := l.Book(), l.Payout()
	out := Money{
		Due: book.Due, Paid: book.Paid, Lineage: book.Lineage, Fund: payout.Fund, Short: payout.Short,
		Bowlers: []Account{}, Weeks: []Takings{}, Prizes: append([]league.Prize{}, payout.Prizes...), Teams: payout.Teams,
	}
	for _, a := range book.Accounts {
		out.Bowlers = append(out.Bowlers, Account{a.Name, a.Due, a.Paid, a.Owes()})
	}
	for _, w := range book.Weeks {
		out.Weeks = append(out.Weeks, Takings(w))
	}
	if l.PaidOut != nil {
		out.PaidOut = &PaidOut{l.PaidOut, !l.PaidOut.SamePrizes(payout)}
	}
	return out
}

// A Sequel asks for a league's next season.
type Sequel struct {
	Name  string `json:"name"`
	Start string `json:"start"`
	Games *int   `json:"games"`
}

// League returns what is asked for.
func (s Sequel) League() league.Sequel {
	return league.Sequel{Name: s.Name, Start: s.Start, Games: *cmp.Or(s.Games, new(league.EstablishedGames))}
}
