package view

import (
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strconv"

	"github.com/pinfall/pinfall/internal/history"
	"github.com/pinfall/pinfall/internal/record"
)

// GameForms are what the pages that add or change games have in common.
type GameForms struct {
	Known []record.Bowler
	Used  map[string][]string
	Sure  []string // the doubts that were raised, which saving again settles
}

// Rows returns how many lines a box of marks needs to show them all on a phone.
func (f Field) Rows() int { return 1 + min(len(f.Value)/26, 9) }

// Long reports whether a box that could take a total holds more.
func (f Field) Long() bool { return len(f.Value) > len("300 ") }

// A GamePage shows one game of the history, and corrects it.
type GamePage struct {
	*history.Game
	GameForms
	Name    string // its bowler's, or for a shared game its team's or all its bowlers'
	Notices Notices
	Card    Card
	Facts   []Field         // the details that it has
	Turns   []CreditedFrame // of a shared game
}

// A CreditedFrame says who threw each ball of a frame.
type CreditedFrame struct {
	Number int
	Balls  []CreditedBall
}

// A CreditedBall is a ball of a shared game, with the name of the field that corrects its credit.
type CreditedBall struct {
	Mark, Label, Field string
	Bowler             record.Bowler
}

// CreditField returns the name of the field for a shared game's ball, from 0.
func CreditField(ball int) string { return "credit" + strconv.Itoa(ball+1) }

// NewGamePage lays out a game.
func NewGamePage(g *history.Game, forms GameForms, address *url.URL) *GamePage {
	p := &GamePage{Game: g, GameForms: forms, Name: g.Bowler.Name, Notices: NewNotices(address)}
	if g.Shared() {
		p.creditFrames()
	}
	p.Card = NewCard(p.Name, g.Balls)
	for _, f := range record.Fields {
		if text := f.Get(&g.Details); text != "" && f.Kind != record.Day {
			p.Facts = append(p.Facts, Field{Label: f.Label, Type: string(f.Kind), Value: text})
		}
	}
	return p
}

func (p *GamePage) creditFrames() {
	var names []string
	thrown := 0
	for _, frame := range p.Balls.Frames() {
		turn := CreditedFrame{Number: frame.Number}
		for i, ball := range frame.Balls {
			label, bowler := fmt.Sprintf("Frame %d, ball %d", frame.Number, i+1), p.Credits[thrown]
			turn.Balls = append(turn.Balls, CreditedBall{ball.Mark(), label, CreditField(thrown), bowler})
			if thrown++; !slices.Contains(names, bowler.Name) {
				names = append(names, bowler.Name)
			}
		}
		p.Turns = append(p.Turns, turn)
	}
	if p.Name = p.Team; p.Name == "" {
		p.Name = and(names)
	}
}

// Bowlers returns who threw the frame's balls, in order, with no one twice running.
func (f CreditedFrame) Bowlers() (bowlers []record.Bowler) {
	for _, ball := range f.Balls {
		bowlers = append(bowlers, ball.Bowler)
	}
	return slices.Compact(bowlers)
}

// Title returns whose game it is, and when if that is known.
func (p *GamePage) Title() string {
	if p.Date == "" {
		return p.Name
	}
	return p.Name + ", " + Day(p.Date)
}

// bowlerPath leads to a bowler's games under this one's rules.
func (p *GamePage) bowlerPath(b record.Bowler) string {
	return BowlerPath(b.ID, url.Values{"rules": {p.Balls.Rules().String()}})
}

// GameForm returns what the fields of a game's page hold before anything is typed.
func GameForm(g *record.Game) url.Values {
	form := DetailsForm(g.Details)
	maps.Copy(form, url.Values{
		"bowler": {g.Bowler.Name}, "rules": {g.Balls.Rules().String()}, "marks": {g.Balls.String()},
		"was": {g.Balls.String()}, "score": {strconv.Itoa(g.Total())},
	})
	if g.Number > 0 {
		form.Set("game", strconv.Itoa(g.Number))
	}
	for ball, bowler := range g.Credits {
		form.Set(CreditField(ball), bowler.Name)
	}
	return form
}
