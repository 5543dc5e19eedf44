package record_test

import (
	"testing"

	"github.com/pinfall/pinfall/internal/record"
)

func TestSearch(t *testing.T) {
	for typed, want := range map[string]bool{
		"": true, "Nov": true, "november 2026": true, "2026-11": true, "zoe": true, "ZOË": true, "soren": true,
		"o'neil": true, "O’Neil": true, "oneil": true, "d’arcy": true, "Ann, Zoe": true, "Ann and Zoe": true, "Ann v Zoe": true,
		"Dec": false, "ember": false, "Ann, Bo": false, "and": false,
	} {
		if got := record.NewSearch(typed).Finds("2026-11-05", "Zoë O’Neil", "Ann D'Arcy", "Søren"); got != want {
			t.Errorf("%q: got %v", typed, got)
		}
	}
}
