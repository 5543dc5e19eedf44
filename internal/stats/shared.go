package stats

import (
	"cmp"
	"iter"
	"slices"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/record"
)

// Shared are the figures of one bowler, or one place in the order, in games that several bowled.
type Shared struct {
	Fills Rate `json:"fills"` // frames that are not open, of those whose first ball was theirs
	Shots
}

// Any reports whether there was a ball to count.
func (s Shared) Any() bool { return s != Shared{} }

func (s *Shared) add(c creditedBall) {
	if s.Shots.add(c.Ball); c.opensFrame {
		s.Fills.add(c.frameFilled)
	}
}

type creditedBall struct {
	pinfall.Ball
	bowler                  record.Bowler
	opensFrame, frameFilled bool
}

// creditedBalls yields the balls of a shared game, each with who threw it.
func creditedBalls(game *record.Game) iter.Seq[creditedBall] {
	return func(yield func(creditedBall) bool) {
		credits := game.Credits
		for _, frame := range game.Balls.Frames() {
			filled := slices.ContainsFunc(frame.Balls, fills)
			for i, ball := range frame.Balls {
				if len(credits) == 0 || !yield(creditedBall{ball, credits[0], i == 0, filled}) {
					return
				}
				credits = credits[1:]
			}
		}
	}
}

// A TeamTally counts a team's shared games. The zero value is empty.
type TeamTally struct {
	// Of its Baker games: those in which the bowlers took turns from the first frame.
	Games, Pins, HighGame int
	Places                []Shared // from the lead-off

	bowlers map[record.Bowler]*Shared
}

// A Member is a bowler with their part in a team's shared games.
type Member struct {
	record.Bowler
	Shared
}

// Add counts a game, if it is shared and finished.
func (t *TeamTally) Add(game *record.Game) {
	if !game.Shared() || !game.Complete() {
		return
	}
	if t.bowlers == nil {
		t.bowlers = map[record.Bowler]*Shared{}
	}
	places := placesInOrder(game)
	if places > 0 {
		t.Games, t.Pins, t.HighGame = t.Games+1, t.Pins+game.Total(), max(t.HighGame, game.Total())
		t.Places = append(t.Places, make([]Shared, max(places-len(t.Places), 0))...)
	}
	for c := range creditedBalls(game) {
		if t.bowlers[c.bowler] == nil {
			t.bowlers[c.bowler] = &Shared{}
		}
		if t.bowlers[c.bowler].add(c); places > 0 {
			t.Places[(c.Frame()-1)%places].add(c)
		}
	}
}

// Average returns the Baker average with the fraction dropped, or 0 with no game.
func (t *TeamTally) Average() int { return t.Pins / max(t.Games, 1) }

// Members returns everyone who threw a ball, in order of name.
func (t *TeamTally) Members() []Member {
	members := make([]Member, 0, len(t.bowlers))
	for bowler, shared := range t.bowlers {
		members = append(members, Member{bowler, *shared})
	}
	slices.SortFunc(members, func(a, b Member) int { return cmp.Compare(record.Key(a.Name), record.Key(b.Name)) })
	return members
}

// mostPlaces is the longest order in which each has two frames.
const mostPlaces = 5

// placesInOrder returns how many bowlers took turns in a game, or 0 if one began
// it and another only took over. A game records who threw each ball and not the
// order, so this is the round in which most frames come back to the same bowler.
func placesInOrder(game *record.Game) (places int) {
	var openers []record.Bowler
	for c := range creditedBalls(game) {
		if c.opensFrame {
			openers = append(openers, c.bowler)
		}
	}
	places, fewestChanges := mostPlaces, len(openers)
	for round := 1; round <= mostPlaces; round++ {
		changes := 0
		for i := round; i < len(openers); i++ {
			if openers[i] != openers[i-round] {
				changes++
			}
		}
		// A longer round has fewer frames to compare, so it must also start with different bowlers.
		if changes < fewestChanges && allDiffer(openers[:min(round, len(openers))]) {
			places, fewestChanges = round, changes
		}
	}
	if places == 1 {
		return 0
	}
	return places
}

func allDiffer(bowlers []record.Bowler) bool {
	for i, bowler := range bowlers {
		if slices.Index(bowlers, bowler) != i {
			return false
		}
	}
	return true
}
