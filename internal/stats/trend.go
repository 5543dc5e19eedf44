package stats

import "github.com/pinfall/pinfall/internal/record"

// Window is how many games a moving average covers.
const Window = 10

// A Point is a game in a trend.
type Point struct {
	Date    string
	Total   int
	Average float64 // of the last [Window] games, or of all so far
}

// Trend returns the finished games, oldest first.
func (t *Tally) Trend() []Point {
	points, sum := make([]Point, 0, len(t.scores)), 0
	for _, night := range t.Nights() {
		for _, total := range night.Totals {
			if sum += total; len(points) >= Window {
				sum -= points[len(points)-Window].Total
			}
			points = append(points, Point{night.Date, total, float64(sum) / float64(min(len(points)+1, Window))})
		}
	}
	return points
}

// A Band counts the games that scored from From to To.
type Band struct{ From, To, Games int }

// Spread counts the finished games in bands of twenty pins, from the lowest
// game to the highest.
func (t *Tally) Spread() []Band {
	const width = 20
	if len(t.scores) == 0 {
		return nil
	}
	high := t.figures.HighGame
	bands, lowest := make([]Band, high/width+1), high
	for i := range bands {
		bands[i] = Band{From: i * width, To: min(i*width+width-1, record.Perfect(t.figures.Rules))}
	}
	for _, s := range t.scores {
		bands[s.total/width].Games++
		lowest = min(lowest, s.total)
	}
	return bands[lowest/width:]
}
