package main

import "math"

// A line gives a count's log-odds at any skill.
type line struct{ level, slope float64 }

// Good bowlers almost never face some shots. So each line is drawn, with the
// pull of a few balls, towards a plain guess: the counts are equally likely,
// and skill favours the higher ones.
const (
	pullOnLevel  = 0.25
	pullOnSlope  = 4
	guessedSlope = 1.5 // of clearing the rack, over missing it
)

// fit returns the likeliest lines for one shot: a multinomial logistic
// regression, by Newton's method on one figure at a time.
func fit(bands []band) []line {
	const sweeps = 3000 // the printed digits settle long before
	lines := make([]line, len(bands[0].counts))
	for range sweeps {
		for count := range lines {
			l, guess := &lines[count], guessedSlope*(float64(count)/float64(len(lines)-1)-0.5)
			miss, curve := residual(bands, lines, count, func(float64) float64 { return 1 })
			l.level += (miss - pullOnLevel*l.level) / (curve + pullOnLevel)
			miss, curve = residual(bands, lines, count, func(skill float64) float64 { return skill })
			l.slope += (miss - pullOnSlope*(l.slope-guess)) / (curve + pullOnSlope)
		}
	}
	return lines
}

// residual returns the log-likelihood's gradient in one figure of a count's line, and a bound on how fast that falls.
func residual(bands []band, lines []line, count int, term func(skill float64) float64) (miss, curve float64) {
	for _, b := range bands {
		balls, x := sum(b.counts), term(b.skill)
		miss += x * (b.counts[count] - balls*share(lines, count, b.skill))
		curve += x * x * max(b.counts[count], balls*share(lines, count, b.skill))
	}
	return miss, curve
}

// share returns how often a count falls at a skill.
func share(lines []line, count int, skill float64) float64 {
	odds := func(l line) float64 { return math.Exp(l.level + l.slope*skill) }
	all := 0.0
	for _, l := range lines {
		all += odds(l)
	}
	return odds(lines[count]) / all
}

func sum(counts []float64) (all float64) {
	for _, n := range counts {
		all += n
	}
	return all
}
