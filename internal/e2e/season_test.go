package e2e

import (
	"testing"
)

func TestASeasonIsFinishedAndTheNextOnesFeesAreTaken(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	check(t, pinfall(t, "league", "import", "--db", s.db, "../../docs/tuesday-mixed-spring.json").Run())
	p := newBrowser(t).open(s.url("/leagues"))
	p.follow(".matches a")
	p.see(".steps .done h3", "Champion: The Gutter Poets")
	old := p.eval("location.href")

	p.follow("a[href$='/next']")
	p.follow("button.wide")
	p.follow("a[href$='/money']")
	p.follow("a[href$='/money/weeks/1']")
	p.click("[name=team1]")
	p.follow("button.wide")
	p.see("#saved", "Week 1 has brought in 74.00 of 444.00")

	p.auditPage()
	p.audit(old, old+"/next", old+"/averages", old+"/money", old+"/money/settings", old+"/money/bowlers/1", old+"/money/payout")
}
