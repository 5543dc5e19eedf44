package record

import (
	"cmp"

	"github.com/pinfall/pinfall"
)

// A Filter selects games. What is left empty selects everything.
type Filter struct {
	BowlerID int64
	From, To string // dates, both included; either leaves out games with no date
	Event    string
	Rules    *pinfall.Rules
}

// Check refuses dates that are misspelt or the wrong way round.
func (f Filter) Check() error {
	if err := cmp.Or(CheckDate(f.From), CheckDate(f.To)); err != nil {
		return err
	}
	if f.To != "" && f.From > f.To {
		return Invalidf("the dates run backwards, from %s to %s", f.From, f.To)
	}
	return nil
}
