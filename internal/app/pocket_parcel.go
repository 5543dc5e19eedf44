package app

import (
	"cmp"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/record"
)

// A Parcel takes the latest state of some games from a pocket to its server. Its JSON is the API's.
type Parcel struct {
	Pocket string     `json:"pocket"` // the sender's id
	Games  []Dispatch `json:"games"`
}

// A Dispatch says what has become of one game.
type Dispatch struct {
	ID       string      `json:"id"`
	Revision int64       `json:"revision"` // higher for each later change in the same pocket
	Game     *PostedGame `json:"game"`     // nil if it was deleted

	// Copy is set when the game only came or went with an import. The file may
	// have been the server's own, whose games must not then be touched.
	Copy bool `json:"copy,omitzero"`
}

// A PostedGame names its bowlers, since their ids differ from one store to another.
type PostedGame struct {
	Bowler string `json:"bowler"`
	record.Details
	Number  int      `json:"game,omitzero"`
	Rules   string   `json:"rules"`
	Marks   string   `json:"marks,omitzero"`
	Total   *int     `json:"total,omitzero"` // in place of marks
	Team    string   `json:"team,omitzero"`
	Credits []string `json:"credits,omitzero"` // who threw each ball of a shared game
}

// A Receipt answers for every game of a parcel.
type Receipt struct {
	Games []Received `json:"games"`
}

// Received says that a dispatch need not be sent again.
type Received struct {
	ID       string `json:"id"`
	Revision int64  `json:"revision"`
	Refused  string `json:"refused,omitzero"` // why the server did not take it
}

// post returns nil for a game that has not begun, which is in nobody's history.
func post(g *record.Game) *PostedGame {
	if !g.Begun() {
		return nil
	}
	p := &PostedGame{
		Bowler: g.Bowler.Name, Details: g.Details, Number: g.Number, Team: g.Team,
		Rules: g.Balls.Rules().String(), Marks: g.Balls.String(),
	}
	if g.TotalOnly {
		p.Total = new(g.Recorded)
	}
	for _, b := range g.Credits {
		p.Credits = append(p.Credits, b.Name)
	}
	return p
}

// postedGame returns nil for a game that is not stored.
func postedGame(r Reader, id string) (*PostedGame, error) {
	g, err := orNone(r.Game(id))
	return post(&g), err
}

// unpack checks a game that has arrived. Its bowlers have only their names.
func (p *PostedGame) unpack() (g record.Game, err error) {
	g = record.Game{Details: p.Details, Number: p.Number}
	var parser pinfall.Parser
	if parser.Rules, err = pinfall.ParseRules(p.Rules); err != nil {
		return g, err
	}
	if g.Balls, err = parser.Parse(p.Marks); err != nil {
		return g, err
	}
	if g.Team, err = record.CleanText("team", p.Team); err != nil {
		return g, err
	}
	bowlers := make([]record.Bowler, 1+len(p.Credits))
	for i, name := range append([]string{p.Bowler}, p.Credits...) {
		if bowlers[i].Name, err = record.CleanName(name); err != nil {
			return g, err
		}
	}
	g.Bowler = bowlers[0]
	g.Credit(bowlers[1:])
	switch balls := len(g.Balls.Rolls()); {
	case (balls == 0) == (p.Total == nil):
		err = record.Invalid("a game has either marks or a total")
	case len(p.Credits) != 0 && len(p.Credits) != balls:
		err = record.Invalidf("the game has %d balls, and credits for %d", balls, len(p.Credits))
	case p.Number < 0 || p.Number > record.MaxNumber:
		err = record.Invalidf("no game has the number %d", p.Number)
	case p.Total != nil:
		err = g.SetTotal(*p.Total)
	}
	return g, cmp.Or(err, g.Clean())
}
