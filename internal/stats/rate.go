package stats

import "fmt"

// A Rate is successes out of attempts.
type Rate struct {
	Made int `json:"made"`
	Of   int `json:"of"`
}

func (r *Rate) add(made bool) {
	one := 0 // so that it compiles to no branch, which would be guessed wrong at every other ball
	if made {
		one = 1
	}
	r.Made, r.Of = r.Made+one, r.Of+1
}

// Share returns the rate from 0 to 1, or -1 if there were no attempts.
func (r Rate) Share() float64 { return quotient(r.Made, r.Of) }

// Value returns the rate as a percentage, and nothing if there were no attempts.
func (r Rate) Value() string {
	if r.Of == 0 {
		return ""
	}
	percent := (200*r.Made + r.Of) / (2 * r.Of)
	// 100% and 0% are kept for always and never.
	return fmt.Sprintf("%d%%", min(max(percent, min(r.Made, 1)), 100-min(r.Of-r.Made, 1)))
}

// String returns the percentage with its fraction, such as "34% (15/44)".
func (r Rate) String() string { return withFraction(r.Value(), r.Made, r.Of) }

// FirstBall is the pins knocked down at fresh racks.
type FirstBall struct {
	Pins int `json:"pins"`
	Of   int `json:"of"`
}

// Mean returns the pins a ball, or -1 if there were no balls.
func (f FirstBall) Mean() float64 { return quotient(f.Pins, f.Of) }

// Value returns the mean, and nothing if there were no balls.
func (f FirstBall) Value() string {
	if f.Of == 0 {
		return ""
	}
	return fmt.Sprintf("%.2f", f.Mean())
}

// String returns the mean with its fraction, such as "5.65 (356/63)".
func (f FirstBall) String() string { return withFraction(f.Value(), f.Pins, f.Of) }

func quotient(n, of int) float64 {
	if of == 0 {
		return -1
	}
	return float64(n) / float64(of)
}

func withFraction(value string, n, of int) string {
	if of == 0 {
		return ""
	}
	return fmt.Sprintf("%s (%d/%d)", value, n, of)
}
