package view

import (
	"net/url"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/match"
)

// A Card is a game laid out for a page.
type Card struct {
	Name     string
	Frames   []Frame
	Total    int           // with handicap
	Scratch  int           // shown beside a handicap
	Handicap int           // 0 for none
	Max      int           // with handicap; 0 once nothing more will be bowled
	Series   int           // with handicap; 0 in a first game
	Earlier  []EarlierGame // for spectators, who have no sheet
	Prospect Prospect
	Badge    string // such as "left" or "winner"
	Link     string // to correct it
	Up       bool
	ThreeBox bool // every frame has three boxes
	Shared   bool // its frames say who bowls them
	Roomy    bool // on a phone it takes two rows
}

// Long reports whether the name needs smaller type.
func (c Card) Long() bool { return utf8.RuneCountInString(c.Name) > 14 }

// NewCard lays out a game.
func NewCard(name string, g pinfall.Game) Card {
	boxes, frames := g.Rules().Boxes(), g.Frames()
	c := Card{Name: name, Total: g.Total(), ThreeBox: boxes[0] > 2, Frames: make([]Frame, len(boxes))}
	if !g.Complete() {
		c.Max = g.Max()
	}
	for i, count := range boxes {
		if i < len(frames) {
			c.Frames[i].Frame = frames[i]
		}
		c.Frames[i].Number, c.Frames[i].Boxes = i+1, count
	}
	return c
}

// The most characters of a name, unless that would make two look alike.
const (
	nameOnCard  = 24
	nameInFrame = 10
)

// MatchCard draws a game as part of its match. For a scorer, its frames lead to their correction.
func MatchCard(m *match.Match, g *match.Game, scoring bool) Card {
	c := NewCard(m.NameOf(g), g.Balls)
	if c.Long() && !g.Baker {
		c.Name = shorten(c.Name, namesIn(m), nameOnCard, onCard)
	}
	if c.Handicap = g.Handicap; g.Baker {
		c.Handicap = m.TeamScore(g.Side, g.Number).Handicap
	}
	c.Scratch, c.Total, c.Badge = g.Scratch(), g.Scratch()+c.Handicap, badge(m, g)
	if c.Max += c.Handicap; !g.Bowling() {
		c.Max = 0
	}
	if scratch, handicap := m.Series(g); g.Number > 1 && !g.Shared() {
		c.Series = scratch + handicap
	}
	if g.Shared() {
		c.nameThrowers(g, namesIn(m))
	}
	for i := range c.Frames {
		if f := &c.Frames[i]; scoring && f.Balls != nil {
			f.Link = CorrectionPath(m.ID, g.ID, f.Number, f.String(), nil)
			c.Link = f.Link
		}
	}
	return c
}

func namesIn(m *match.Match) (names []string) {
	for _, b := range m.Bowlers() {
		names = append(names, b.Name)
	}
	return names
}

func badge(m *match.Match, g *match.Game) string {
	switch {
	case g.Vacant():
		return ""
	case g.Absent != nil:
		return "absent"
	case g.Passed > 0 && g.Bowling():
		return "skipped"
	case g.Bowling():
		return ""
	case len(m.Race(g.Number)) > 1 && slices.ContainsFunc(m.Winners(g.Number), func(s match.Score) bool { return s.Game == g }):
		return "winner"
	case m.LeftAfter(g):
		return "left"
	case !g.Finished():
		return "unfinished"
	}
	return ""
}

// nameThrowers says who bowled each frame, or is to.
func (c *Card) nameThrowers(g *match.Game, everyone []string) {
	c.Shared, c.Roomy = true, true
	throwers := g.Throwers()
	for i := range c.Frames {
		f := &c.Frames[i]
		var names []string
		for _, b := range throwers[:len(f.Balls)] {
			names = append(names, shorten(b.Name, everyone, nameInFrame, inFrame))
		}
		if throwers = throwers[len(f.Balls):]; g.Bowling() && f.Number >= g.Balls.Next().Frame {
			names = append(names, shorten(g.ThrowerIn(f.Number).Name, everyone, nameInFrame, inFrame))
		}
		f.Throwers = strings.Join(slices.Compact(names), ", ")
	}
}

// CorrectionPath carries the frame as its corrector saw it, so that a change by another phone is not overwritten.
func CorrectionPath(matchID, gameID string, frame int, was string, balls []string) string {
	var path strings.Builder
	path.WriteString("/matches/" + matchID + "/correct?game_id=" + gameID + "&frame=" + strconv.Itoa(frame) + "&was=" + url.QueryEscape(was))
	for _, ball := range balls {
		path.WriteString("&ball=" + url.QueryEscape(ball))
	}
	return path.String()
}
