package record

import "github.com/pinfall/pinfall"

// Recredit says who threw each ball of a corrected game: whoever threw that ball
// of its frame before, or else the ball before it. A frame that is new goes to
// whoever is due to bowl it, if that is known.
func Recredit(was pinfall.Game, throwers []Bowler, now pinfall.Game, due func(frame int) Bowler) (credits []Bowler) {
	byFrame := map[int][]Bowler{}
	for ball := range was.Balls() {
		byFrame[ball.Frame()], throwers = append(byFrame[ball.Frame()], throwers[0]), throwers[1:]
	}
	var thrower Bowler
	for ball := range now.Balls() {
		if left, bowled := byFrame[ball.Frame()]; len(left) > 0 {
			thrower, byFrame[ball.Frame()] = left[0], left[1:]
		} else if !bowled && due != nil {
			thrower = due(ball.Frame())
		}
		credits = append(credits, thrower)
	}
	return credits
}
