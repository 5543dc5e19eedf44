package standings

import "testing"

func TestTheNameOfNextSeason(t *testing.T) {
	for name, want := range map[string]string{
		"Tuesday Mixed": "Tuesday Mixed 2027", "Trios 2026": "Trios 2027", "Fives 2026-27": "Fives 2027-28", "2026/2027 Fours": "2027/2028 Fours", "Over 50": "Over 50 2027",
	} {
		if got := NextName(name, "2027-09-07"); got != want {
			t.Errorf("after %s: got %s, want %s", name, got, want)
		}
	}
}
