package outbox

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/record"
)

// A Message takes some changes from a pocket to its server. Its JSON is the API's.
type Message struct {
	Pocket   string   `json:"pocket"`            // the sender's id
	Revision int64    `json:"revision,omitzero"` // its latest
	Bowlers  []Bowler `json:"bowlers,omitzero"`  // those of the games, and any who were renamed
	Games    []Change `json:"games"`
}

// A Bowler is one of a pocket's own, whose ids are not the server's.
type Bowler struct {
	ID     int64  `json:"id"`
	Name   string `json:"name"`
	Member string `json:"member,omitzero"`
	Was    string `json:"was,omitzero"` // the name that the server last heard, if that was another
}

// A Change says what has become of one game.
type Change struct {
	ID       string `json:"id"`
	Revision int64  `json:"revision"` // higher for each later change in the same pocket
	Game     *Game  `json:"game"`     // nil if it was deleted

	// Changed names the parts that were changed on the phone, or is nil for all of them.
	// It is empty for a game that only came with an export, which may have been the server's own.
	Changed []string `json:"changed,omitzero"`
	// Backup is what the backup that the game came with said was unsent; see [Unsent].
	Backup string `json:"backup,omitzero"`
	// Copy is how a phone that has not updated says that the game came or went with an import.
	Copy bool `json:"copy,omitzero"`
}

// putBack is among what was changed in a game that was deleted and put back.
const putBack = "deleted"

// Unsent is a change that an earlier pocket had yet to send when it was backed up.
type Unsent struct {
	Pocket   string
	Revision int64
	Changed  []string
}

func (u Unsent) String() string {
	return strings.TrimSpace(fmt.Sprint(u.Pocket, " ", u.Revision, " ", strings.Join(u.Changed, " ")))
}

// ParseUnsent is the reverse of [Unsent.String]. Anything else has no revision.
func ParseUnsent(text string) (u Unsent) {
	if words := strings.Fields(text); len(words) >= 2 {
		u.Pocket, u.Changed = words[0], append(u.Changed, words[2:]...)
		u.Revision, _ = strconv.ParseInt(words[1], 10, 64) // or else it is none
	}
	return u
}

// A Game names its bowlers, since their ids differ from one store to another.
type Game struct {
	Bowler string `json:"bowler"`
	record.Details
	Number  int      `json:"game,omitzero"`
	Rules   string   `json:"rules"`
	Marks   string   `json:"marks,omitzero"`
	Total   *int     `json:"total,omitzero"` // in place of marks
	Team    string   `json:"team,omitzero"`
	Credits []string `json:"credits,omitzero"` // who threw each ball of a shared game
}

// An Answer has an entry for every game of a message.
type Answer struct {
	Revision int64      `json:"revision,omitzero"` // the message's
	Games    []Received `json:"games"`
}

// Received says that a change need not be sent again.
type Received struct {
	ID       string `json:"id"`
	Revision int64  `json:"revision"`
	Differs  string `json:"refused,omitzero"` // how or why the server has the game otherwise
}

func post(g *record.Game) *Game {
	p := &Game{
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

// Read checks a game that has arrived. Its bowlers have only their names.
func (p *Game) Read() (g record.Game, err error) {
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
	if err == nil {
		err = g.Clean()
	}
	return g, err
}
