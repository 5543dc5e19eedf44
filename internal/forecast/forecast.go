// Package forecast says where the games of a match are heading, and who is likely to win. It does no I/O.
package forecast

import (
	"slices"
	"sync"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/match"
)

// A Forecast is of everyone's game with one number. It is immutable, and nil has no answers.
type Forecast struct {
	cards   []card
	runners []Runner
}

// A card is a game's outlook, with all that it was worked out from.
type card struct {
	id      string
	balls   pinfall.Game
	order   []pinfall.Form // none once nothing more will be bowled
	scratch int
	outlook *pinfall.Outlook
}

// A Runner is a bowler or a team in the race to win a game.
type Runner struct {
	Name    string
	Outlook pinfall.Outlook // with handicap
	Chance  *pinfall.Chance // nil unless the pins will decide a race of two or more

	side     int
	gameID   string // empty for a team
	handicap int
	cards    []*pinfall.Outlook
}

// Outlook returns how a game that is being bowled may end, without handicap.
func (f *Forecast) Outlook(g *match.Game) *pinfall.Outlook {
	if f == nil || !g.Bowling() {
		return nil
	}
	return f.card(g.ID).outlook
}

// Bowler returns the runner whose game it is, in a match without teams.
func (f *Forecast) Bowler(g *match.Game) *Runner { return f.runner(g.Side, g.ID) }

// Team returns a side's runner, in a match between teams.
func (f *Forecast) Team(side int) *Runner { return f.runner(side, "") }

func (f *Forecast) runner(side int, gameID string) *Runner {
	for i := 0; f != nil && i < len(f.runners); i++ {
		if r := &f.runners[i]; r.side == side && r.gameID == gameID {
			return r
		}
	}
	return nil
}

func (f *Forecast) card(id string) card {
	if i := slices.IndexFunc(f.cards, func(c card) bool { return c.id == id }); i >= 0 {
		return f.cards[i]
	}
	return card{}
}

// latest has the last forecast of each game in play. A tap changes one card and
// is drawn for several pages, so nearly all of the next can be taken from it.
// Each part is checked against what it came from, so none can be out of date.
var latest struct {
	sync.Mutex
	of map[gameOfMatch]*Forecast
}

type gameOfMatch struct {
	id     string
	number int
}

const mostKept = 2048

// Of returns the forecast of a game, or nil if the match has no chances.
func Of(m *match.Match, number int) *Forecast {
	if !m.HasChances() {
		return nil
	}
	key := gameOfMatch{m.ID, number}
	latest.Lock()
	last := latest.of[key]
	latest.Unlock()

	f := last.update(m, number)

	latest.Lock()
	defer latest.Unlock()
	if latest.of == nil || len(latest.of) >= mostKept {
		latest.of = map[gameOfMatch]*Forecast{}
	}
	latest.of[key] = f
	return f
}

// update returns the forecast of a match as it is now, working out only what differs from f.
func (f *Forecast) update(m *match.Match, number int) *Forecast {
	if f == nil {
		f = &Forecast{}
	}
	next, race := &Forecast{}, m.Race(number)
	for i := range m.Games {
		if g := &m.Games[i]; g.Number == number {
			next.cards = append(next.cards, f.card(g.ID).update(m, g))
		}
	}
	contested := len(race) > 1 && (!m.HasTeams() || len(race) == len(m.Sides)) && m.Contested(number)
	unchanged := len(race) == len(f.runners)
	outlooks := make([]pinfall.Outlook, len(race))
	for i, score := range race {
		r, games := Runner{Name: score.Name, side: score.Side, handicap: score.Handicap}, []*match.Game{score.Game}
		if score.Game == nil {
			games = m.Lineup(score.Side, number)
		} else {
			r.gameID = score.Game.ID
		}
		for _, g := range games {
			r.cards = append(r.cards, next.card(g.ID).outlook)
		}
		if was := f.runner(r.side, r.gameID); was != nil && was.handicap == r.handicap && slices.Equal(was.cards, r.cards) {
			r.Outlook, r.Chance, unchanged = was.Outlook, was.Chance, unchanged && (was.Chance != nil) == contested
		} else {
			r.Outlook, unchanged = sum(r.cards).Plus(pinfall.Certain(r.handicap)), false
		}
		next.runners, outlooks[i] = append(next.runners, r), r.Outlook
	}
	if !unchanged {
		for i, chance := range pinfall.Odds(outlooks...) {
			if next.runners[i].Chance = nil; contested {
				next.runners[i].Chance = &chance
			}
		}
	}
	return next
}

func sum(outlooks []*pinfall.Outlook) (all pinfall.Outlook) {
	for _, o := range outlooks {
		all = all.Plus(*o)
	}
	return all
}

func (c card) update(m *match.Match, g *match.Game) card {
	next := card{id: g.ID, balls: g.Balls, scratch: g.Scratch()}
	for i := 0; g.Bowling() && i < len(g.Order); i++ {
		next.order = append(next.order, formOf(m, g.Order[i].ID, g.Number))
	}
	if c.outlook != nil && c.balls == next.balls && c.scratch == next.scratch && slices.EqualFunc(c.order, next.order, sameForm) {
		return c
	}
	outlook := pinfall.Certain(next.scratch)
	if g.Bowling() {
		outlook, _ = g.Balls.OutlookFor(next.order...) // the rules have chances, and formOf keeps averages in range
	}
	next.outlook = &outlook
	return next
}

// formOf returns a bowler's average with their balls of the night, up to a game.
func formOf(m *match.Match, bowler int64, number int) pinfall.Form {
	var form pinfall.Form
	if average := m.Averages[bowler]; average != (match.Average{}) {
		form.Average, form.Games = min(max(average.Pins, 1), float64(m.Rules.NewGame().Max())), max(average.Games, 0)
	}
	for i := range m.Games {
		g := &m.Games[i]
		if g.Number > number || g.Credits == nil && g.Order[0].ID != bowler {
			continue
		}
		form.Balls = slices.Grow(form.Balls, 21)
		n := 0
		for ball := range g.Balls.Balls() {
			if n >= len(g.Credits) || g.Credits[n].ID == bowler {
				form.Balls = append(form.Balls, ball)
			}
			n++
		}
	}
	return form
}

func sameForm(a, b pinfall.Form) bool {
	return a.Average == b.Average && a.Games == b.Games && slices.Equal(a.Balls, b.Balls)
}
