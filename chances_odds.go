package pinfall

import (
	"math"
	"slices"
)

// A Chance is how a side stands in a race for the highest total.
type Chance struct {
	Win float64 `json:"win"` // outright; 0 or 1 only if the rules have decided it
	Tie float64 `json:"tie"` // for first place
}

// Odds returns each side's chance of the highest total. No side's balls are taken to sway another's.
func Odds(sides ...Outlook) []Chance {
	// Below the highest of the lowest totals, nobody comes first.
	from, to := math.MinInt, math.MinInt
	for _, o := range sides {
		from, to = max(from, o.first), max(to, o.first+max(len(o.chances)-1, 0))
	}
	n := len(sides)
	odds, under, upTo := make([]Chance, n), make([]float64, n), make([]float64, n)
	for i, o := range sides {
		for total := o.first; total < from && total-o.first <= len(o.chances); total++ {
			upTo[i] += o.at(total)
		}
	}
	othersUnder, othersUpTo := make([]float64, n), make([]float64, n)
	for beyond := range to - from + 1 {
		for i := range sides {
			under[i], upTo[i] = upTo[i], upTo[i]+sides[i].at(from+beyond)
		}
		productsOfOthers(othersUnder, under)
		productsOfOthers(othersUpTo, upTo)
		for i := range sides {
			chance := upTo[i] - under[i]
			odds[i].Win += chance * othersUnder[i]
			odds[i].Tie += chance * (othersUpTo[i] - othersUnder[i])
		}
	}
	for i := range odds {
		odds[i].settle(sides, i)
	}
	return odds
}

// productsOfOthers gives each place the product of all the factors but its own.
func productsOfOthers(products, factors []float64) {
	before, after := 1.0, 1.0
	for i, factor := range factors {
		products[i], before = before, before*factor
	}
	for i, factor := range slices.Backward(factors) {
		products[i], after = products[i]*after, after*factor
	}
}

// settle makes a side's chance certain exactly when the rules have.
func (c *Chance) settle(sides []Outlook, side int) {
	sure, possible := math.MinInt, math.MinInt // the best of the others
	for i, o := range sides {
		if i != side {
			sure, possible = max(sure, o.least), max(possible, o.most)
		}
	}
	switch own := sides[side]; {
	case own.least > possible:
		*c = Chance{Win: 1}
	case own.most < sure:
		*c = Chance{}
	case own.least == own.most && own.most == sure && sure == possible:
		*c = Chance{Tie: 1}
	case own.most == sure:
		*c = Chance{Tie: undecided(c.Tie)}
	default:
		c.Win = undecided(c.Win)
	}
}
