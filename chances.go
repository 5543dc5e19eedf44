package pinfall

import (
	"fmt"
	"slices"
)

// HasChances reports whether games under these rules have an [Outlook]. That
// takes counts of real balls, and there are some only for tenpin's pins and ball.
func (r Rules) HasChances() bool { return r.set().balls == 2 }

// An Outlook is how likely each final total is, of a game or of several added
// up. It is immutable, and the zero value is a certain 0.
type Outlook struct {
	least, most int       // that the rules allow
	first       int       // the total whose chance comes first
	chances     []float64 // nil if the total is certain
}

// Certain returns the outlook of a total that is settled, such as a handicap or an absentee's score.
func Certain(total int) Outlook { return Outlook{least: total, most: total, first: total} }

// Outlook returns how the game may end for a bowler with an average, or with 0
// for one of whom nothing is known. The balls so far say how well they are
// bowling. It is an error if the rules have no chances, or the average is not from 1 to 300.
func (g Game) Outlook(average float64) (Outlook, error) {
	return g.OutlookFor(Form{Average: average, Balls: slices.Collect(g.Balls())})
}

// OutlookFor is [Game.Outlook] for a bowler of whom more is known, or for
// several who take the frames in turn from the first, as in a Baker game.
// Each form must hold those of the game's balls that its bowler threw.
func (g Game) OutlookFor(order ...Form) (Outlook, error) {
	if !g.rules.HasChances() {
		return Outlook{}, fmt.Errorf("%s has no chances: there are no counts of real %[1]s balls to work them out from", g.rules)
	}
	for _, form := range order {
		if err := form.check(); err != nil {
			return Outlook{}, err
		}
	}
	if g.Complete() {
		return Certain(g.Total()), nil
	}
	if len(order) == 0 {
		return g.Outlook(0)
	}
	o := Outlook{least: g.Total(), most: g.Max(), first: g.Total(), chances: make([]float64, g.Max()-g.Total()+1)}
	ladder := g.rules.ladder()
	if frame := g.position().box(); len(order) == 1 || frame == framesPerGame-1 {
		for r, weight := range ladder.believe(order[frame%len(order)]) {
			if weight > negligible {
				ladder[r].toCome().addTo(o.chances, g.at, weight)
			}
		}
	} else {
		// Trying every rung for each of five bowlers is too much, so each throws as their rungs do on the whole.
		throwers := make([]*falls, len(order))
		for i, form := range order {
			belief := ladder.believe(form)
			throwers[i] = belief.falls(ladder)
		}
		newPointsToCome(g.rules.table(), g.at, throwers).addTo(o.chances, g.at, 1)
	}
	normalise(o.chances)
	return o, nil
}

// negligible is a chance too small to be worth the time that it takes to carry along.
const negligible = 1e-8

// undecided keeps rounding from making certain what the rules have left open.
func undecided(chance float64) float64 { return min(max(chance, 1e-15), 1-1e-15) }

// Expected returns the mean of the totals.
func (o Outlook) Expected() float64 {
	beyond := 0.0
	for i, chance := range o.chances {
		beyond += float64(i) * chance
	}
	return float64(o.first) + beyond
}

// Range returns the lowest totals that a tenth and nine tenths of finishes do not exceed.
func (o Outlook) Range() (low, high int) { return o.quantile(0.1), o.quantile(0.9) }

func (o Outlook) quantile(share float64) int {
	for i, chance := range o.chances {
		if share -= chance; share <= 0 {
			return o.first + i
		}
	}
	return o.most
}

// Chance returns how likely it is that the total is score or more. It is 0 or 1 only if the rules have decided it.
func (o Outlook) Chance(score int) float64 {
	switch {
	case score <= o.least:
		return 1
	case score > o.most:
		return 0
	}
	all := 0.0
	for _, chance := range o.chances[min(max(score-o.first, 0), len(o.chances)):] {
		all += chance
	}
	return undecided(all)
}

// Plus returns the outlook of two totals added up, such as two teammates' games.
func (o Outlook) Plus(other Outlook) Outlook {
	sum := Outlook{least: o.least + other.least, most: o.most + other.most, first: o.first + other.first}
	switch {
	case o.chances == nil:
		sum.chances = other.chances
	case other.chances == nil:
		sum.chances = o.chances
	default:
		a, skippedA := trim(o.chances)
		b, skippedB := trim(other.chances)
		sum.first, sum.chances = sum.first+skippedA+skippedB, convolve(a, b)
		normalise(sum.chances)
	}
	return sum
}

// trim drops the negligible ends, and says how many totals went from the lower.
func trim(chances []float64) (_ []float64, skipped int) {
	for lost := chances[0]; lost < negligible; lost += chances[skipped] {
		skipped++
	}
	last := len(chances) - 1
	for lost := chances[last]; lost < negligible; lost += chances[last] {
		last--
	}
	return chances[skipped : last+1], skipped
}

// convolve is nearly all the work of a team's chances. Taking four of a's at a time makes it three times as quick.
func convolve(a, b []float64) []float64 {
	const four = 4
	sum := make([]float64, len(a)+len(b)-1)
	padded := make([]float64, len(b)+2*(four-1))
	copy(padded[four-1:], b)
	i := 0
	for ; i+four <= len(a); i += four {
		a0, a1, a2, a3 := a[i], a[i+1], a[i+2], a[i+3]
		to := sum[i:][:len(b)+four-1]
		b0, b1, b2, b3 := padded[3:][:len(to)], padded[2:][:len(to)], padded[1:][:len(to)], padded[:len(to)]
		for j := range to {
			to[j] += a0*b0[j] + a1*b1[j] + (a2*b2[j] + a3*b3[j])
		}
	}
	for ; i < len(a); i++ {
		addScaled(sum[i:], b, a[i])
	}
	return sum
}

// at returns the chance of exactly one total.
func (o *Outlook) at(total int) float64 {
	if i := total - o.first; i >= 0 && i < len(o.chances) {
		return o.chances[i]
	} else if i == 0 {
		return 1
	}
	return 0
}
