package record

import (
	"cmp"

	"github.com/pinfall/pinfall"
)

// A Filter selects games. What is left empty selects everything.
type Filter struct {
	BowlerID int64  // their own games, and shared ones with a ball of theirs
	From, To string // dates, both included; either leaves out games with no date
	Rules    *pinfall.Rules

	// Texts are compared by their [Key].
	Event, Location, Ball, Pattern, Team string

	Shared bool // only the games that several bowled
	Source Source
	After  int64 // a game's Position
	Latest int   // a hint: a store may pass over all but about so many of the games stored last
}

// Check refuses dates that are misspelt or the wrong way round.
func (f Filter) Check() error {
	if err := cmp.Or(InField("from", CheckDate(f.From)), InField("to", CheckDate(f.To))); err != nil {
		return err
	}
	if f.To != "" && f.From > f.To {
		return InField("from", Invalidf("the dates run backwards, from %s to %s", f.From, f.To))
	}
	return nil
}

// Matcher returns the filter as a test, for one goroutine's use. No filter
// selects a game that has not begun.
func (f Filter) Matcher() func(*Game) bool {
	keys := Keys{}
	same := func(want, text string) bool { return want == "" || keys.Of(want) == keys.Of(text) }
	return func(g *Game) bool {
		return g.Begun() && g.Position > f.After && (!f.Shared || g.Shared()) &&
			(f.BowlerID == 0 || g.BowledBy(f.BowlerID)) &&
			(f.Rules == nil || *f.Rules == g.Balls.Rules()) &&
			g.Date >= f.From && (f.To == "" || g.Date != "" && g.Date <= f.To) &&
			same(f.Event, g.Event) && same(f.Location, g.Location) &&
			same(f.Ball, g.Ball) && same(f.Pattern, g.Pattern) && same(f.Team, g.Team) &&
			(f.Source.Match == "" || f.Source.Match == g.Source.Match) &&
			(f.Source.League == "" || f.Source.League == g.Source.League) &&
			(f.Source.Import == 0 || f.Source.Import == g.Source.Import)
	}
}
