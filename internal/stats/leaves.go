package stats

import (
	"cmp"
	"slices"

	"github.com/pinfall/pinfall"
)

// A Leave is how often one leave was converted.
type Leave struct {
	Pins pinfall.Leave `json:"pins"`
	Rate
	Lost  *int          `json:"lost,omitzero"` // see [Lost]
	Rules pinfall.Rules `json:"-"`             // whose pins they are
}

type leaveCounts map[pinfall.Leave]Rate

func (c *leaveCounts) add(leave pinfall.Leave, made bool) {
	if *c == nil {
		*c = leaveCounts{}
	}
	rate := (*c)[leave]
	rate.add(made)
	(*c)[leave] = rate
}

func (c *leaveCounts) commonestFirst(rules pinfall.Rules) []Leave {
	leaves := make([]Leave, 0, len(*c))
	for pins, rate := range *c {
		leaves = append(leaves, Leave{Pins: pins, Rate: rate, Rules: rules})
	}
	slices.SortFunc(leaves, func(a, b Leave) int { return cmp.Or(b.Of-a.Of, comparePins(a.Pins, b.Pins)) })
	return leaves
}

// comparePins puts first the leave that has the lowest pin which the other lacks.
func comparePins(a, b pinfall.Leave) int {
	for pin := 1; a != b; pin++ {
		switch {
		case a.Has(pin) && !b.Has(pin):
			return -1
		case b.Has(pin) && !a.Has(pin):
			return 1
		}
	}
	return 0
}

var leaveNames = map[string]string{
	"7-10":       "bedposts",
	"2-7":        "baby split",
	"3-10":       "baby split",
	"2-7-8":      "baby split with company",
	"3-9-10":     "baby split with company",
	"2-7-10":     "Christmas tree",
	"3-7-10":     "Christmas tree",
	"5-7":        "dime store",
	"5-10":       "dime store",
	"5-7-10":     "sour apple",
	"4-6-7-10":   "big four",
	"4-6-7-8-10": "Greek church",
	"4-6-7-9-10": "Greek church",
	"7-9":        "Cincinnati",
	"8-10":       "Cincinnati",
	"4-5":        "fit split",
	"5-6":        "fit split",
	"2-4-5-8":    "bucket",
	"3-5-6-9":    "bucket",
	"1-5":        "sleeper",
	"2-8":        "sleeper",
	"3-9":        "sleeper",
	"1-2-4-7":    "picket fence",
	"1-3-6-10":   "picket fence",
	"1-2-10":     "washout",
	"1-2-4-10":   "washout",
	"1-3-7":      "washout",
	"1-3-6-7":    "washout",
	"1":          "head pin",
	"5":          "kingpin",
	"7":          "corner pin",
	"10":         "corner pin",
}

// Name returns what bowlers call the leave, or nothing if they just say its pins.
func (l Leave) Name() string {
	if l.Rules == pinfall.FivePin {
		return fivePinLeaveName(l.Pins)
	}
	name := leaveNames[l.Pins.String()]
	if name == "" && l.Pins.Split() {
		return "split"
	}
	return name
}

// Split reports whether the leave is a split under its rules.
func (l Leave) Split() bool {
	if l.Rules == pinfall.FivePin {
		return l.Name() == "split"
	}
	return l.Pins.Split()
}
