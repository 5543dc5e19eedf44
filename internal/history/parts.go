package history

import (
	"slices"
	"strconv"
	"strings"

	"github.com/pinfall/pinfall/internal/record"
)

// Parts is a set of the things that can be said of a game.
type Parts uint64

// The parts. Each of [record.Fields] follows them.
const (
	Bowler Parts = 1 << iota
	Number
	Score // the rules, the balls or the total, and who threw each ball: they change together
	Team
	firstDetail

	All = ^Parts(0)
)

// A part is one of the [Parts].
type part struct {
	Parts
	name, label string
	field       *record.Field // if it is a detail
}

// each yields the parts in a set.
func (p Parts) each(yield func(part) bool) {
	for _, one := range [...]part{{Bowler, "bowler", "bowler", nil}, {Number, "game", "game number", nil}, {Score, "score", "score", nil}, {Team, "team", "team", nil}} {
		if p&one.Parts != 0 && !yield(one) {
			return
		}
	}
	for i := range record.Fields {
		if f := &record.Fields[i]; p&(firstDetail<<i) != 0 && !yield(part{firstDetail << i, f.Name, f.Name, f}) {
			return
		}
	}
}

// Names returns the parts as they are stored and sent.
func (p Parts) Names() (names []string) {
	for one := range p.each {
		names = append(names, one.name)
	}
	return names
}

// Named is the reverse of [Parts.Names]. It passes over a name that is no part's.
func Named(names ...string) (p Parts) {
	for one := range All.each {
		if slices.Contains(names, one.name) {
			p |= one.Parts
		}
	}
	return p
}

// text returns a part as people read it, or nothing if it is not known.
func (p part) text(g *record.Game) string {
	switch {
	case p.field != nil:
		return p.field.Get(&g.Details)
	case p.Parts == Bowler:
		return g.Bowler.Name
	case p.Parts == Score:
		return strconv.Itoa(g.Total())
	case p.Parts == Team:
		return g.Team
	case g.Number != 0:
		return strconv.Itoa(g.Number)
	}
	return ""
}

// Known returns the parts that a game has.
func Known(g *record.Game) (known Parts) {
	for p := range All.each {
		if p.text(g) != "" {
			known |= p.Parts
		}
	}
	return known
}

// Differing returns the parts in which two games differ.
func Differing(a, b *record.Game) (differing Parts) {
	if !a.Bowler.Is(b.Bowler) {
		differing |= Bowler
	}
	if a.Balls != b.Balls || a.TotalOnly != b.TotalOnly || a.Recorded != b.Recorded || !slices.EqualFunc(a.Credits, b.Credits, record.Bowler.Is) {
		differing |= Score
	}
	for p := range (All &^ (Bowler | Score)).each {
		if p.text(a) != p.text(b) {
			differing |= p.Parts
		}
	}
	return differing
}

// Copy gives a game some of another's parts.
func Copy(to, from *record.Game, which Parts) {
	for p := range which.each {
		switch p.Parts {
		case Bowler:
			to.Bowler = from.Bowler
		case Number:
			to.Number = from.Number
		case Score:
			to.Balls, to.TotalOnly, to.Recorded, to.Credits = from.Balls, from.TotalOnly, from.Recorded, from.Credits
		case Team:
			to.Team = from.Team
		default:
			p.field.Copy(&to.Details, &from.Details)
		}
	}
	if to.Shared() {
		to.Bowler = to.Credits[0]
	}
}

// News returns the parts in which a second word on a game adds to the first or contradicts it.
// A blank says nothing, and nor does a total that the balls make, or a name in other letter case.
func News(first, second *record.Game) Parts {
	news := Differing(first, second) & Known(second)
	if second.TotalOnly && first.Total() == second.Total() && first.Balls.Rules() == second.Balls.Rules() {
		news &^= Score
	}
	for p := range news.each {
		if (p.Parts == Team || p.field != nil && p.field.Kind == record.Line) && record.Key(p.text(first)) == record.Key(p.text(second)) {
			news &^= p.Parts
		}
	}
	return news
}

func sameResult(a, b *record.Game) bool {
	return a.Balls.Rules() == b.Balls.Rules() && a.Total() == b.Total() && a.Complete() == b.Complete()
}

// A Difference is one way in which two games differ, in words. Either side may be empty.
type Difference struct{ Label, Was, Is string }

// Differences spells out some of the parts in which two games differ.
func Differences(was, is *record.Game, which Parts) (differences []Difference) {
	add := func(label, was, is string) {
		if was != is {
			differences = append(differences, Difference{label, was, is})
		}
	}
	for p := range (which & Differing(was, is)).each {
		if add(p.label, p.text(was), p.text(is)); p.Parts == Score {
			add("marks", was.Balls.String(), is.Balls.String())
			add("rules", was.Balls.Rules().String(), is.Balls.Rules().String())
			add("credits", throwers(was), throwers(is))
		}
	}
	return differences
}

func throwers(g *record.Game) string {
	names := make([]string, len(g.Credits))
	for i, b := range g.Credits {
		names[i] = b.Name
	}
	return strings.Join(names, ",")
}
