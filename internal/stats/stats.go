// Package stats turns games into figures. It does no I/O.
package stats

import (
	"cmp"
	"iter"
	"slices"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/record"
)

// Figures are one bowler's statistics under one rule set.
type Figures struct {
	Bowler string        `json:"bowler"`
	Rules  pinfall.Rules `json:"rules"`

	// Of all finished games.
	Games      int  `json:"games"`
	Pins       int  `json:"pins"`
	Average    int  `json:"average"`
	HighGame   int  `json:"high_game"`
	HighSeries *int `json:"high_series"`
	Handicap   *int `json:"handicap,omitzero"`

	// Of finished games whose balls are known.
	BallGames  int       `json:"games_with_balls"`
	Strikes    Rate      `json:"strikes"`
	FirstBall  FirstBall `json:"first_ball"`
	Spares     Rate      `json:"spares"`
	SinglePins Rate      `json:"single_pins"`
	Splits     Rate      `json:"splits"`
	OpenFrames int       `json:"open_frames"`
	CleanGames int       `json:"clean_games"`
	Leaves     []Leave   `json:"leaves"`
}

// A Leave is how often one leave was converted.
type Leave struct {
	Pins pinfall.Leave `json:"pins"`
	Rate
}

// ByBowler returns the figures of each bowler with a finished game, in order of
// name. The games must share a rule set and come in the order they were stored.
func ByBowler(games iter.Seq2[*record.Game, error], handicap *Handicap) ([]Figures, error) {
	tallies := map[string]*Tally{}
	for game, err := range games {
		if err != nil {
			return nil, err
		}
		tally := tallies[game.Bowler.Name]
		if tally == nil {
			tally = &Tally{}
			tallies[game.Bowler.Name] = tally
		}
		tally.Add(game)
	}
	var all []Figures
	for _, tally := range tallies {
		if figures := tally.Figures(handicap); figures.Games > 0 {
			all = append(all, figures)
		}
	}
	slices.SortFunc(all, func(a, b Figures) int { return cmp.Compare(record.Key(a.Bowler), record.Key(b.Bowler)) })
	return all, nil
}

// A Tally counts one bowler's games. The zero value is empty.
type Tally struct {
	figures   Figures
	leaves    map[pinfall.Leave]*Rate
	scores    []score
	outings   map[outing]int
	eventKeys map[string]string
}

// Add counts a game, unless it is unfinished.
func (t *Tally) Add(game *record.Game) {
	if !game.Complete() {
		return
	}
	f := &t.figures
	f.Bowler, f.Rules = game.Bowler.Name, game.Balls.Rules()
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
	frames, marked, lastMarked := 0, 0, 0
	for ball := range game.Balls() {
		switch ball.Attempt() {
		case 1:
			f.Strikes.add(ball.Strike())
			f.FirstBall.Pins += ball.Pins()
			f.FirstBall.Of++
		case 2:
			t.addSpareAttempt(before, ball)
		}
		if frames = ball.Frame(); frames > lastMarked && (ball.Strike() || ball.Spare()) {
			marked, lastMarked = marked+1, frames
		}
		before = ball
	}
	f.BallGames++
	f.OpenFrames += frames - marked
	if marked == frames {
		f.CleanGames++
	}
}

func (t *Tally) addSpareAttempt(first, second pinfall.Ball) {
	f, made := &t.figures, second.Spare()
	f.Spares.add(made)
	if second.Standing() == 1 {
		f.SinglePins.add(made)
	}
	if first.Split() {
		f.Splits.add(made)
	}
	if leave := first.Leave(); leave.Count() > 0 {
		if t.leaves == nil {
			t.leaves = map[pinfall.Leave]*Rate{}
		}
		if t.leaves[leave] == nil {
			t.leaves[leave] = &Rate{}
		}
		t.leaves[leave].add(made)
	}
}

// Figures returns the statistics so far. The handicap may be nil.
func (t *Tally) Figures(handicap *Handicap) Figures {
	f := t.figures
	if f.Games > 0 {
		f.Average = f.Pins / f.Games
	}
	if handicap != nil {
		f.Handicap = new(handicap.For(f.Average))
	}
	f.HighSeries = highSeries(t.inOrder())
	f.Leaves = make([]Leave, 0, len(t.leaves))
	for pins, rate := range t.leaves {
		f.Leaves = append(f.Leaves, Leave{pins, *rate})
	}
	slices.SortFunc(f.Leaves, func(a, b Leave) int { return cmp.Or(b.Of-a.Of, comparePins(a.Pins, b.Pins)) })
	return f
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
