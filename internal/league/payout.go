package league

import (
	"cmp"
	"math/big"
	"slices"

	"github.com/pinfall/pinfall/internal/record"
)

// A Payout shares out the prize fund. Its prizes always come to Fund and Short together.
type Payout struct {
	Date   string      `json:"date,omitzero"` // on which it was marked paid
	Fund   Cents       `json:"fund"`
	Short  Cents       `json:"short,omitzero"` // of the named prizes and the point money
	Prizes []Prize     `json:"prizes,omitempty"`
	Teams  []TeamPrize `json:"teams"` // by place
}

// A TeamPrize is a team's line of a payout.
type TeamPrize struct {
	Team  string `json:"team"`
	Won   Points `json:"won"`
	Prize Cents  `json:"prize"`
}

// Payout shares out the fund by the league's standings as they are.
func (l *League) Payout() *Payout {
	p, table := &Payout{Fund: l.Book().Fund(), Prizes: slices.Clone(l.Money.Prizes)}, l.Season().Standings()
	forTeams, pointMoney := p.Fund, Cents(0) // the second in quarters of a cent, since points come in quarters
	for _, prize := range p.Prizes {
		forTeams -= prize.Amount
	}
	for _, row := range table {
		pointMoney += l.Money.PerPoint * Cents(row.Won)
	}
	const quarters = Cents(Point)
	p.Short = max((pointMoney+quarters-1)/quarters-forTeams, 0)
	forTeams += p.Short

	left, rest := forTeams, big.NewRat(int64(forTeams*quarters-pointMoney), int64(quarters))
	for i, share := range l.Money.shares(table) {
		exact := share.Add(share.Mul(share, rest), big.NewRat(int64(l.Money.PerPoint)*int64(table[i].Won), int64(quarters)))
		prize := Cents(new(big.Int).Quo(exact.Num(), exact.Denom()).Int64())
		p.Teams, left = append(p.Teams, TeamPrize{table[i].Team, table[i].Won, prize}), left-prize
	}
	for i := range left { // fewer than the teams
		p.Teams[i].Prize++
	}
	return p
}

// shares returns each team's fraction of what is left after the point money. Teams that are level
// on points share their places. Places that no team reaches are left out of the reckoning.
func (m *Money) shares(table []Standing) []*big.Rat {
	weights, teams, whole := map[Points]int64{}, map[Points]int64{}, int64(0)
	for i, row := range table {
		var weight int64
		if len(m.Places) == 0 {
			weight = int64(row.Won)
		} else if i < len(m.Places) {
			weight = hundredths(m.Places[i])
		}
		weights[row.Won], teams[row.Won], whole = weights[row.Won]+weight, teams[row.Won]+1, whole+weight
	}
	return each(table, func(row Standing) *big.Rat {
		if whole == 0 {
			return big.NewRat(1, int64(len(table)))
		}
		return big.NewRat(weights[row.Won], whole*teams[row.Won])
	})
}

// MarkPaid keeps the payout as it is now, whatever is corrected later.
func (l *League) MarkPaid(date string) error {
	p := l.Payout()
	switch {
	case l.PaidOut != nil:
		return record.Invalid("the prizes are marked paid already")
	case p.Short > 0:
		return record.Invalidf("the fund is %v short of the prizes: first lower them", p.Short)
	}
	p.Date, l.PaidOut = date, p
	return nil
}

// SamePrizes reports whether two payouts give everyone the same.
func (p *Payout) SamePrizes(other *Payout) bool {
	return slices.Equal(p.Prizes, other.Prizes) && p.Fund == other.Fund &&
		!slices.ContainsFunc(slices.Concat(p.Teams, other.Teams), func(t TeamPrize) bool { return p.PrizeOf(t.Team) != other.PrizeOf(t.Team) })
}

// PrizeOf returns a team's prize.
func (p *Payout) PrizeOf(team string) Cents {
	if i := slices.IndexFunc(p.Teams, func(t TeamPrize) bool { return t.Team == team }); i >= 0 {
		return p.Teams[i].Prize
	}
	return 0
}

func (p *Payout) clone() *Payout {
	if p == nil {
		return nil
	}
	return &Payout{p.Date, p.Fund, p.Short, slices.Clone(p.Prizes), slices.Clone(p.Teams)}
}

func (p *Payout) check() error {
	if p == nil {
		return nil
	}
	left := p.Fund
	for i := range p.Prizes {
		if err := cleanName("prize", &p.Prizes[i].Name); err != nil {
			return err
		}
		left -= p.Prizes[i].Amount
	}
	for i := range p.Teams {
		if err := cleanName("team", &p.Teams[i].Team); err != nil {
			return err
		}
		left -= p.Teams[i].Prize
	}
	if left != 0 {
		return record.Invalidf("the prizes come to %v, and the fund is %v", p.Fund-left, p.Fund)
	}
	return cmp.Or(record.CheckDate(p.Date), within("teams", "the number of teams", len(p.Teams), 1, MaxTeams))
}
