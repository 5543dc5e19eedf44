package view

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/pinfall/pinfall/internal/chart"
	"github.com/pinfall/pinfall/internal/forecast"
	"github.com/pinfall/pinfall/internal/match"
	"github.com/pinfall/pinfall/internal/stats"
)

// A Prospect is what a board says lies ahead of a card or a team. The zero value says nothing.
type Prospect struct {
	Heading int    // the expected total with handicap; 0 once there is nothing more to bowl
	Chance  string // such as "62%"; empty with no rival
	OfATie  bool   // the chance is of a tie, as no more is possible
}

// prospects words the forecast of one game of a match.
type prospects struct{ *forecast.Forecast }

// prospectsIn has none to give once the game is over, when its result says more.
func prospectsIn(m *match.Match, number int) prospects {
	if m.Over(number) {
		return prospects{}
	}
	return prospects{forecast.Of(m, number)}
}

func (p prospects) ofTeam(score match.Score) Prospect {
	return prospectOf(p.Team(score.Side), score.Bowling)
}

func (p prospects) ofCard(g *match.Game) Prospect {
	switch outlook := p.Outlook(g); {
	case g.Baker:
		return prospectOf(p.Team(g.Side), g.Bowling())
	case p.Bowler(g) == nil && outlook != nil: // the chance is their team's
		return Prospect{Heading: int(math.Round(outlook.Expected())) + g.Handicap}
	}
	return prospectOf(p.Bowler(g), g.Bowling())
}

func prospectOf(r *forecast.Runner, bowling bool) (p Prospect) {
	if r != nil && bowling {
		p.Heading = int(math.Round(r.Outlook.Expected()))
	}
	if r != nil && r.Chance != nil {
		p.Chance, p.OfATie = stats.Percent(r.Chance.Win), r.Chance.Win == 0 && r.Chance.Tie > 0
	}
	if p.OfATie {
		p.Chance = stats.Percent(r.Chance.Tie)
	}
	return p
}

// A Course is the chart of a finished game's chances, with the ball that turned it in words.
type Course struct {
	Chart chart.SVG
	Whose string
	Turn  string
}

// newCourse returns nil for a game that has none.
func newCourse(m *match.Match, number int) *Course {
	c := forecast.CourseOf(m, number)
	if c == nil {
		return nil
	}
	line := func(runner int) (percents []float64) {
		for _, moment := range c.Moments {
			percents = append(percents, 100*moment.Share(runner))
		}
		return percents
	}
	winner := c.Names[c.Winner]
	drawn := chart.Chart{Title: "The chance of " + winner + " after each ball", Labels: make([]string, len(c.Moments))}
	for i := 1; i < len(c.Moments); i++ {
		if frame := c.Moments[i].Ball.Frame(); frame != c.Moments[i-1].Ball.Frame() {
			drawn.Labels[i] = strconv.Itoa(frame)
		}
	}
	const contender = 25 // percent; one rival's line would only mirror the winner's
	for runner := range c.Names {
		if percents := line(runner); runner != c.Winner && len(c.Names) > 2 && slices.Max(percents) >= contender {
			drawn.Series = append(drawn.Series, chart.Series{Values: percents})
		}
	}
	drawn.Series = append(drawn.Series, chart.Series{Values: line(c.Winner), Accent: true})

	before, after := c.Moments[c.Turn-1], c.Moments[c.Turn]
	return &Course{drawn.Percents(c.Turn), winner, fmt.Sprintf("%s’s %s in frame %d took %s from %s to %s.",
		after.Thrower, ballWords(after), after.Ball.Frame(), winner, stats.Percent(before.Share(c.Winner)), stats.Percent(after.Share(c.Winner)))}
}

func ballWords(m forecast.Moment) string {
	switch b := m.Ball; {
	case b.Strike():
		return "strike"
	case b.Spare():
		return "spare"
	case b.Foul():
		return "foul"
	case b.Split():
		return "split"
	case b.Attempt() > 1:
		return "missed spare"
	case b.Pins() == 0:
		return "gutter ball"
	}
	return "count of " + m.Ball.Mark()
}
