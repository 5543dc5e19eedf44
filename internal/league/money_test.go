package league_test

import (
	"bytes"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/pinfall/pinfall/internal/league"
)

func TestAmountsAsTheyAreTyped(t *testing.T) {
	for text, want := range map[string]league.Cents{
		"18.50": 1850, " 18,5 ": 1850, "$18": 1800, "18,50 €": 1850, ".5": 50, "18.": 1800, "0.07": 7, "-5": -500, "−$5.25": -525, "1,850": 185000, "1 850,25": 185025,
	} {
		got, err := league.ParseCents(text)
		same(t, text, fmt.Sprint(int64(got), err), fmt.Sprint(int64(want), nil))
	}
	for _, bad := range []string{"", ".", "$", "18.505", "1.850", "18.5o", "1e3", "18 50", "0,185", "99999999999999999999"} {
		if got, err := league.ParseCents(bad); err == nil {
			t.Errorf("%q was read as %v", bad, got)
		}
	}
	same(t, "shown", fmt.Sprint(league.Cents(-7), league.Cents(185000)), "-0.07 1850.00")
}

func forAnyMoney(t *testing.T, property func(*rapid.T, *league.League)) {
	forAnyLeague(t, func(t *rapid.T, l *league.League) {
		cents := func(name string, least, most league.Cents) league.Cents {
			return league.Cents(rapid.Int64Range(int64(least), int64(most)).Draw(t, name))
		}
		l.Money = league.Money{
			Fee: cents("fee", 0, 5000), PerPoint: cents("per point", 0, 99), Prizes: []league.Prize{{Name: "High game", Amount: cents("prize", 0, 2000)}},
			Charge: rapid.SampledFrom([]league.Charge{league.ToRoster, league.ToLineup}).Draw(t, "charge"),
			Places: rapid.SampledFrom([][]float64{nil, {100}, {45, 30, 25}, {33.34, 33.33, 33.33}, {0, 0, 0, 50, 50}}).Draw(t, "places"),
		}
		l.Money.Lineage = cents("lineage", 0, l.Money.Fee)
		for range rapid.IntRange(0, 9).Draw(t, "payments") {
			bowler := rapid.SampledFrom(l.Bowlers).Draw(t, "payer").Name
			l.Payments = append(l.Payments, league.Payment{Bowler: bowler, Week: rapid.IntRange(0, 7).Draw(t, "week"), Amount: cents("paid", -500, 5000)})
		}
		if err := l.Check(); err != nil {
			t.Fatal(err)
		}
		property(t, l)
	})
}

func TestThePrizesComeToTheFund(t *testing.T) {
	forAnyMoney(t, func(t *rapid.T, l *league.League) {
		p := l.Payout()
		paid := p.Prizes[0].Amount
		for i, team := range p.Teams {
			if paid += team.Prize; team.Prize < 0 || i > 0 && team.Won == p.Teams[i-1].Won && p.Teams[i-1].Prize-team.Prize > 1 {
				t.Fatalf("the teams get %v", p.Teams)
			}
		}
		if book := l.Book(); paid != p.Fund+p.Short || p.Fund != book.Due-book.Lineage || p.Short < 0 {
			t.Fatalf("%v is paid from %+v", paid, p)
		}
	})
}

func TestWhatIsDueLessWhatIsPaidIsOwed(t *testing.T) {
	forAnyMoney(t, func(t *rapid.T, l *league.League) {
		var paid, owed, byWeek league.Cents
		for _, p := range l.Payments {
			paid += p.Amount
		}
		book := l.Book()
		for _, a := range book.Accounts {
			owed += a.Owes()
		}
		for _, w := range book.Weeks {
			byWeek += w.Due - w.Paid
		}
		if book.Paid != paid || book.Due-paid != owed || byWeek != owed {
			t.Fatalf("%+v, with %v paid, %v owed by bowler and %v by week", book.Takings, paid, owed, byWeek)
		}
	})
}

func TestMoneySurvivesTheFile(t *testing.T) {
	forAnyMoney(t, func(t *rapid.T, l *league.League) {
		if err := l.MarkPaid("2027-04-06"); (err != nil) != (l.Payout().Short > 0) {
			t.Fatal(err)
		}
		var file bytes.Buffer
		if err := l.Write(&file); err != nil {
			t.Fatal(err)
		}
		if read, err := league.Read(&file); err != nil || !reflect.DeepEqual(read, l) {
			t.Fatalf("got %+v, %v, want %+v", read, err, l)
		}
	})
}

func TestSharingOutTheFund(t *testing.T) {
	l := singles(t, beats("A", "B")+"|C "+middling+" D "+low) // a fund of 40.04
	for want, money := range map[string]league.Money{
		"[{A 4 20.02} {C 4 20.02} {B 0 0.00} {D 0 0.00}] 0.00": {},
		"[{A 4 15.02} {C 4 15.02} {B 0 5.00} {D 0 5.00}] 0.00": {Places: []float64{45, 30, 25}},
		"[{A 4 19.52} {C 4 19.51} {B 0 0.00} {D 0 0.00}] 0.00": {Places: []float64{100}, PerPoint: 125, Prizes: []league.Prize{{Name: "High game", Amount: 101}}},
		"[{A 4 24.00} {C 4 24.00} {B 0 0.00} {D 0 0.00}] 7.96": {PerPoint: 600},
	} {
		l.Money, l.Money.Fee, l.Money.Lineage = money, 1850, 849
		same(t, "prizes", fmt.Sprint(l.Payout().Teams, l.Payout().Short), want)
	}
}

func TestWhoIsCharged(t *testing.T) {
	l := singles(t, "A a,a,a B v,100,100", "A 100,100,100 B 100,100,100", "A ,, B ?")
	l.Bowlers = append(l.Bowlers, league.Bowler{Name: "Sub"})
	l.Weeks[1].Matches[0].Sides[0].Lineup[0].Bowler = "Sub"
	for charge, want := range map[league.Charge]string{"": "A[1 2] B[1 2] ", league.ToLineup: "A[1] B[2] Sub[2] "} {
		l.Money = league.Money{Fee: 1000, Charge: charge}
		var got strings.Builder
		for _, a := range l.Book().Accounts {
			fmt.Fprintf(&got, "%s%v ", a.Name, a.Weeks)
		}
		same(t, string(charge), got.String(), want)
	}
}

func TestAPaymentCountsOnceAndFollowsItsBowler(t *testing.T) {
	l := singles(t, beats("A", "B"))
	l.Bowlers = append(l.Bowlers, league.Bowler{Name: "Twin"}, league.Bowler{Name: "Jon"})
	for range 2 {
		l.Collect(1, map[string]league.Cents{"A": 1850, "B": 0})
		same(t, "error", l.Pay(league.Payment{Bowler: "twin", Amount: 500, ID: "x"}), nil)
	}
	l.Collect(1, map[string]league.Cents{"A": 1000, "Jon": 1})
	same(t, "the id again", fmt.Sprint(l.Pay(league.Payment{Bowler: "B", Amount: 500, ID: "x"})), `another payment has the id "x"`)
	same(t, "removed", l.RemoveBowler("Twin") != nil, true)
	same(t, "error", l.MergeBowlers(l.Bowler("Twin"), l.Bowler("B")), nil)
	same(t, "error", l.ReplaceBowler(l.Bowler("Jon"), "John"), nil)
	l.RenameBowlers(map[string]string{"A": "Ann"})
	same(t, "the book", fmt.Sprint(l.Payments), "[{Ann 1 18.50  } {B 0 5.00  x} {Ann 1 -8.50 changed from 18.50 to 10.00 } {John 1 0.01  }]")
}

func TestPrizesThatArePaidStayAsTheyWere(t *testing.T) {
	l := singles(t, beats("A", "B"))
	l.Money.Fee = 1000
	same(t, "error", l.MarkPaid("2027-04-06"), nil)
	l.RenameTeam("A", "Aces")
	same(t, "after a new name", l.PaidOut.SamePrizes(l.Payout()), true)
	l.Weeks[0].Matches[0].Sides[1] = bowled("B", "250,100,100")
	same(t, "after a correction", fmt.Sprint(l.PaidOut.SamePrizes(l.Payout()), l.PaidOut.Teams), "false [{Aces 4 20.00} {B 0 0.00}]")
}

func TestBadMoneyIsRefusedByName(t *testing.T) {
	for addition, want := range map[string]string{
		`"money": {"fee": 18.5}`:                                           "money.fee cannot be",
		`"money": {"fee": 1000, "lineage": 1001}`:                          "from 0.00 to 10.00, not 10.01",
		`"money": {"fee": 1000, "places": [60, 30]}`:                       "make 90, and must make 100",
		`"money": {"fee": 1000, "places": [110, -10]}`:                     "110 is not a percentage",
		`"money": {"fee": 1000, "charge": "team"}`:                         "money.charge must be one of",
		`"payments": [{"bowler": "Nobody", "amount": 1}]`:                  `payment 1: the league has no bowler called "Nobody"`,
		`"payments": [{"bowler": "Odo", "amount": 1, "week": 201}]`:        "a payment's week",
		`"champion": "Hawks"`:                                              `champion: the league has no team called "Hawks"`,
		`"paid_out": {"fund": 5, "teams": [{"team": "Owls", "prize": 4}]}`: "come to 0.04",
	} {
		_, err := league.Read(strings.NewReader(document(t, "small.json", `"team_size"`, addition+`, "team_size"`)))
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: got %v, want %s", addition, err, want)
		}
	}
}

func TestWhatIsAskedOnTheNight(t *testing.T) {
	l := singles(t, beats("A", "B")+"|"+beats("C", "D"), "A ? B ?|C ? D ?", "A ? B ?|C ? D ?")
	l.Money.Fee, l.Bowlers = 1000, append(l.Bowlers, league.Bowler{Name: "Sub"})
	l.Payments = []league.Payment{
		{Bowler: "A", Week: 1, Amount: 1000}, {Bowler: "A", Week: 2, Amount: 1000}, // whose scores are not in yet
		{Bowler: "B", Amount: 9000}, {Bowler: "C", Week: 1, Amount: 1400}, {Bowler: "Sub", Week: 3, Amount: 5},
	}
	var got []string
	for _, e := range l.Envelopes(&l.Weeks[2]) {
		got = append(got, fmt.Sprint(e.Fees[0].Name, " ", e.Asked(), " ", e.Fees[0].Owed))
	}
	same(t, "asked and owed", strings.Join(got, ", "), "A 10.00 -10.00, B 0.00 -80.00, C 6.00 -4.00, D 10.00 10.00, Sub 0.00 0.00")
	l.Weeks[1].Status = league.Cancelled
	same(t, "after paying for a week that was then cancelled", l.Envelopes(&l.Weeks[2])[0].Asked(), league.Cents(0))
}
