package chart

import (
	"math"
	"slices"
)

// A scale runs from low to high in round, whole steps.
type scale struct{ low, high, step int }

const mostSteps = 5

func newScale(series []Series, fromZero bool) scale {
	var values []float64
	for _, s := range series {
		values = append(values, s.Values...)
	}
	if fromZero || values == nil {
		values = append(values, 0)
	}
	least, most := slices.Min(values), slices.Max(values)
	for power := 1; ; power *= 10 {
		for _, step := range []int{power, 2 * power, 5 * power} {
			low, high := int(math.Floor(least/float64(step))), int(math.Ceil(most/float64(step)))
			if high-low <= mostSteps {
				return scale{low * step, max(high, low+1) * step, step}
			}
		}
	}
}

// share returns how far up the scale a value is, from 0 to 1.
func (s scale) share(value float64) float64 {
	return (value - float64(s.low)) / float64(s.high-s.low)
}
