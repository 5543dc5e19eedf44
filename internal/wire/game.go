package wire

import (
	"cmp"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/record"
)

// A StoredGame is a game of the history.
type StoredGame struct {
	ID       string `json:"id"`
	Bowler   string `json:"bowler"`
	BowlerID int64  `json:"bowler_id"`
	Number   int    `json:"game,omitzero"`
	record.Details
	Score
	Team     string   `json:"team,omitzero"`
	Credits  []string `json:"credits,omitzero"`
	MatchID  string   `json:"match_id,omitzero"`
	LeagueID string   `json:"league_id,omitzero"`
}

// NewStoredGame describes a game of the history.
func NewStoredGame(g *record.Game) StoredGame {
	game := StoredGame{
		ID: g.ID, Bowler: g.Bowler.Name, BowlerID: g.Bowler.ID, Number: g.Number, Details: g.Details,
		Score: NewScore(g.Balls, 0), Team: g.Team, MatchID: g.Source.Match, LeagueID: g.Source.League,
	}
	if g.TotalOnly {
		game.Score = NewTotal(g.Balls.Rules(), g.Recorded, 0)
	}
	for _, thrower := range g.Credits {
		game.Credits = append(game.Credits, thrower.Name)
	}
	return game
}

// A GameEdit makes or changes a game of the history. What it leaves out stays as it was.
type GameEdit struct {
	Bowler  *string  `json:"bowler"`
	Number  *int     `json:"game"`
	Rules   *string  `json:"rules"`
	Marks   *string  `json:"marks"`
	Total   *int     `json:"total"`
	Score   *int     `json:"score"` // what files call the total
	Team    *string  `json:"team"`
	Credits []string `json:"credits"`

	record.Details
	before record.Details
}

// NewGameEdit returns an edit to decode into, which as yet changes none of these details.
func NewGameEdit(details record.Details) *GameEdit {
	return &GameEdit{Details: details, before: details}
}

// Apply changes a game, which is to have these rules.
func (e *GameEdit) Apply(g *record.Game, rules pinfall.Rules) error {
	for _, f := range record.Fields {
		if text := f.Get(&e.Details); text != f.Get(&e.before) {
			if err := f.Set(&g.Details, text); err != nil {
				return err
			}
		}
	}
	g.Number, g.Team = *cmp.Or(e.Number, &g.Number), *cmp.Or(e.Team, &g.Team)
	if e.Bowler != nil && !g.Bowler.Is(record.Bowler{Name: *e.Bowler}) {
		if g.Shared() {
			return record.Invalid(`a shared game has a bowler for each ball: change its "credits"`)
		}
		g.Bowler = record.Bowler{Name: *e.Bowler}
	}
	if err := e.applyScore(g, rules); err != nil {
		return err
	}
	if len(e.Credits) > 0 {
		g.Credits = make([]record.Bowler, len(e.Credits))
		for i, name := range e.Credits {
			g.Credits[i].Name = name
		}
	}
	return nil
}

// applyScore checks a total against the balls, where there are any.
func (e *GameEdit) applyScore(g *record.Game, rules pinfall.Rules) (err error) {
	total := cmp.Or(e.Total, e.Score)
	if e.Score != nil && *e.Score != *total {
		return record.Invalid(`"total" and "score" mean the same: give one`)
	}
	if g.Balls, err = (pinfall.Parser{Rules: rules}).Parse(*cmp.Or(e.Marks, new(g.Balls.String()))); err != nil {
		return err
	}
	hasBalls := g.Balls != rules.NewGame()
	if hasBalls {
		g.TotalOnly, g.Recorded = false, 0
	}
	switch {
	case total == nil:
		return nil
	case hasBalls:
		return g.Balls.CheckTotal(*total)
	}
	return g.SetTotal(*total)
}
