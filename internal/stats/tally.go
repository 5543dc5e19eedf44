package stats

import (
	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/record"
)

// A Tally counts one bowler's games. The zero value is empty.
type Tally struct {
	// Bowler is whose balls count in a shared game. Left empty, it becomes the bowler of the first game.
	Bowler record.Bowler

	group    string
	figures  Figures
	leaves   leaveCounts
	misses   misses
	fivePin  FivePin
	noMisses bool // what misses cost is not wanted
	scores   []score
	nights   []Night          // as first stored, without their totals
	nightAt  map[nightKey]int // in nights, and filled only when needed
	latest   string           // of the nights' dates
	keys     record.Keys
}

// Add counts a game, unless it is unfinished.
func (t *Tally) Add(game *record.Game) {
	if !game.Complete() {
		return
	}
	if t.Bowler == (record.Bowler{}) {
		t.Bowler = game.Bowler
	}
	f := &t.figures
	f.Rules = game.Balls.Rules()
	if game.Shared() {
		for c := range creditedBalls(game) {
			if c.bowler == t.Bowler {
				f.Shared.add(c)
			}
		}
		return
	}
	f.Games++
	f.Pins += game.Total()
	f.HighGame = max(f.HighGame, game.Total())
	t.addScore(game)
	if !game.TotalOnly {
		t.addBalls(game.Balls)
	}
}

func (t *Tally) addBalls(game pinfall.Game) {
	f := &t.figures
	var before pinfall.Ball
	frames, filled, lastFilled, run := 0, 0, 0, 0
	for ball := range game.Balls() {
		f.add(ball)
		if ball.Attempt() == 2 {
			t.addSpareAttempt(before, ball)
		}
		if run > 0 {
			f.AfterStrike.add(ball.Strike())
		}
		if run++; !ball.Strike() {
			run = 0
		}
		f.LongestRun = max(f.LongestRun, run)
		if frames = ball.Frame(); frames > lastFilled && fills(ball) {
			filled, lastFilled = filled+1, frames
		}
		before = ball
	}
	if t.pricesMisses() {
		t.misses.add(game)
	}
	if f.Rules == pinfall.FivePin {
		t.fivePin.addGame(game)
	}
	f.BallGames++
	f.OpenFrames += frames - filled
	if filled == frames {
		f.CleanGames++
	}
}

// pricesMisses holds under the rules with two balls a frame, which are those with chances.
func (t *Tally) pricesMisses() bool { return !t.noMisses && t.figures.Rules.HasChances() }

// fills reports whether a ball keeps its frame from being open.
func fills(ball pinfall.Ball) bool { return ball.Strike() || ball.Spare() }

func (t *Tally) addSpareAttempt(first, second pinfall.Ball) {
	f, made := &t.figures, second.Spare()
	if second.Standing() == 1 {
		f.SinglePins.add(made)
	}
	if first.Split() {
		f.Splits.add(made)
	} else {
		f.NonSplits.add(made)
	}
	if leave := first.Leave(); leave.Count() > 0 {
		t.leaves.add(leave, made)
	}
}

// Figures returns the statistics so far. The handicap may be nil, and a bowler with no game gets none.
func (t *Tally) Figures(handicap *Handicap) Figures {
	f := t.figures
	f.BowlerID, f.Bowler = t.Bowler.ID, t.Bowler.Name
	if f.Games > 0 {
		f.Average = f.Pins / f.Games
		if handicap != nil {
			f.Handicap = new(handicap.For(f.Average))
		}
	}
	f.HighSeries = t.highSeries()
	f.Leaves = t.leaves.commonestFirst(f.Rules)
	if f.Rules == pinfall.FivePin {
		f.FivePin = new(t.fivePin)
	}
	if t.pricesMisses() {
		t.misses.price(&f)
	}
	return f
}
