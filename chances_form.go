package pinfall

import (
	"fmt"
	"math"
)

// A Form is what is known of how well a bowler is bowling. The zero value is a stranger's.
type Form struct {
	Average float64 // under the rules of the game, from 1 to 300; 0 if it is not known
	Games   int     // that the average is of; 0 counts as 30
	Balls   []Ball  // thrown since, on this night
}

// The widths, in pins of average, of what is not known about a bowler.
const (
	nightSpread    = 12 // a night's form, about the average
	gameSpread     = 30 // one game, about the average
	strangerSpread = 40

	strangerAverage = 125
	settledGames    = 30
	highestAverage  = 300
)

func (f Form) check() error {
	switch {
	case f.Average != 0 && !(f.Average >= 1 && f.Average <= highestAverage): // as NaN is not
		return fmt.Errorf("an average is from 1 to %d, not %v", highestAverage, f.Average)
	case f.Games < 0:
		return fmt.Errorf("an average cannot be of %d games", f.Games)
	}
	return nil
}

// A belief is how likely it is that a bowler is on each rung tonight.
type belief [rungs]float64

// believe starts from a form's average, and lets each ball favour the rungs on which it is common.
func (l *ladder) believe(f Form) belief {
	average, variance := float64(strangerAverage), float64(strangerSpread*strangerSpread)
	if f.Average != 0 {
		if f.Games == 0 {
			f.Games = settledGames
		}
		average, variance = f.Average, nightSpread*nightSpread+gameSpread*gameSpread/float64(f.Games)
	}
	b := bell(average, variance)
	for i, ball := range f.Balls {
		if ball.Foul() || ball.Attempt() > 2 || ball.Standing() >= counts {
			continue // it says nothing of how pins fall in this game
		}
		shot, pins := shotAt(ball.Attempt() == 1, ball.Standing()), ball.Pins()
		if l[0].falls[shot][pins] == 0 {
			continue // these rules never record it
		}
		for r := range b {
			b[r] *= l[r].falls[shot][pins]
		}
		if i%8 == 0 { // before the weights grow too small to hold
			normalise(b[:])
		}
	}
	normalise(b[:])
	return b
}

// bell returns a belief with a mean. Where an end of the ladder cuts the bell
// short, its peak moves outwards to make up for that.
func bell(mean, variance float64) (b belief) {
	mean = min(max(mean, averageOn(0)+rungApart/2), averageOn(rungs-1)-rungApart/2)
	for peak := mean; ; {
		for r := range b {
			off := averageOn(r) - peak
			b[r] = math.Exp(-off * off / (2 * variance))
		}
		normalise(b[:])
		miss, square := 0.0, 0.0
		for r, weight := range b {
			off := averageOn(r) - mean
			miss, square = miss+weight*off, square+weight*off*off
		}
		if math.Abs(miss) < 1e-3 {
			return b
		}
		peak -= miss * variance / square
	}
}

// falls returns how the next ball falls, over all the rungs.
func (b *belief) falls(l *ladder) *falls {
	var f falls
	for r, weight := range b {
		for shot := range f {
			addScaled(f[shot][:], l[r].falls[shot][:], weight)
		}
	}
	return &f
}

func normalise(chances []float64) {
	all := 0.0
	for _, chance := range chances {
		all += chance
	}
	for i := range chances {
		chances[i] /= all
	}
}
