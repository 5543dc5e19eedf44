package pinfall

import (
	"fmt"
	"strings"
	"unicode"
)

// Rules is a way to bowl. The zero value is [Tenpin]. Rules are comparable.
type Rules struct {
	id uint8 // index in ruleSets
}

// The rule sets. In all but five-pin a foul is a ball worth nothing.
var (
	// Tenpin follows the USBC and IBF playing rules.
	Tenpin = Rules{0}
	// NoTap9 is tenpin where nine pins on a fresh rack are a strike.
	NoTap9 = Rules{1}
	// NoTap8 is tenpin where eight pins or more on a fresh rack are a strike.
	NoTap8 = Rules{2}
	// CurrentFrame scores 30 for a strike, and ten plus the frame's first ball
	// for a spare. The tenth is an ordinary frame.
	CurrentFrame = Rules{3}
	// Duckpin has three balls a frame. Clearing the rack with the third earns
	// no bonus.
	Duckpin = Rules{4}
	// Candlepin is scored as duckpin is.
	Candlepin = Rules{5}
	// FivePin is Canada's game: duckpin's balls and bonuses, at pins worth 2, 3,
	// 5, 3 and 2. A foul's pins count, and it costs 15.
	FivePin = Rules{6}
)

const (
	framesPerGame = 10
	pinsPerRack   = 10 // at most
)

// A ruleSet is the data that [ruleSet.step] reads.
type ruleSet struct {
	name     string
	deck     deck
	balls    int // at one rack
	strikeAt int // the fewest pins on a fresh rack that make a strike
	rewards  rewards
	foulCost int // taken from the total
}

type rewards [feats]reward

// A reward is what a frame earns beyond its own pins.
type reward struct {
	balls     int // later balls that count again
	points    int
	firstBall int // times that the frame's first ball counts again
}

var (
	bonusBalls  = rewards{strike: {balls: 2}, spare: {balls: 1}}
	bonusPoints = rewards{strike: {points: 20}, spare: {firstBall: 1}}
)

var ruleSets = [...]ruleSet{
	{name: "tenpin", balls: 2, strikeAt: 10, rewards: bonusBalls},
	{name: "no-tap-9", balls: 2, strikeAt: 9, rewards: bonusBalls},
	{name: "no-tap-8", balls: 2, strikeAt: 8, rewards: bonusBalls},
	{name: "current-frame", balls: 2, strikeAt: 10, rewards: bonusPoints},
	{name: "duckpin", balls: 3, strikeAt: 10, rewards: bonusBalls},
	{name: "candlepin", balls: 3, strikeAt: 10, rewards: bonusBalls},
	{name: "five-pin", deck: fivePins, balls: 3, strikeAt: 15, rewards: bonusBalls, foulCost: 15},
}

// AllRules returns every rule set, tenpin first.
func AllRules() []Rules {
	all := make([]Rules, len(ruleSets))
	for id := range all {
		all[id] = Rules{uint8(id)}
	}
	return all
}

// ParseRules returns the rule set with a name such as "no-tap-9". Letter case,
// spaces and hyphens do not matter, and the empty name is [Tenpin].
func ParseRules(name string) (Rules, error) {
	if name == "" {
		return Rules{}, nil
	}
	if strings.EqualFold(squeeze(name), "5pin") { // as its own bowlers write it
		return FivePin, nil
	}
	var known [len(ruleSets)]string
	for id, set := range ruleSets {
		if name == set.name || strings.EqualFold(squeeze(name), squeeze(set.name)) {
			return Rules{uint8(id)}, nil
		}
		known[id] = set.name
	}
	return Rules{}, fmt.Errorf("unknown rules %.40q: choose from %s", name, strings.Join(known[:], ", "))
}

func squeeze(name string) string {
	return strings.Map(func(r rune) rune {
		if r == '-' || r == '_' || unicode.IsSpace(r) {
			return -1
		}
		return r
	}, name)
}

// String returns the name that [ParseRules] reads.
func (r Rules) String() string { return r.set().name }

// NewGame returns a game with no ball thrown.
func (r Rules) NewGame() Game { return Game{rules: r} }

// Boxes returns how many boxes each frame has on a score card: the most balls
// that it can take.
func (r Rules) Boxes() []int {
	boxes := make([]int, framesPerGame)
	for frame := range boxes {
		boxes[frame] = r.set().boxes(frame)
	}
	return boxes
}

// boxes returns the most balls that a frame, counted from 0, can take.
func (r *ruleSet) boxes(frame int) int {
	if frame < framesPerGame-1 {
		return r.balls
	}
	return max(r.balls, 1+r.rewards[strike].balls)
}

func (r Rules) set() *ruleSet { return &ruleSets[r.id] }
