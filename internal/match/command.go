package match

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/pinfall/pinfall/internal/record"
)

// A Kind is what a [Command] does.
type Kind string

// The kinds of command, with the fields that each reads.
const (
	Ball       Kind = "balls"       // Mark, Standing or Fell, and perhaps Foul; for whoever is up, or GameID and Ball, and perhaps Was
	Skip       Kind = "skip"        // whoever is up, or GameID if that is who
	NextGame   Kind = "next-game"   // perhaps Baker; for every side, or Team
	Undo       Kind = "undo"        // the last step of any side, or of Team; perhaps Step
	Redo       Kind = "redo"        // the last undo, likewise
	Correct    Kind = "corrections" // GameID, Frame and Marks, and perhaps Was
	Rewrite    Kind = "rewrite"     // GameID and the whole game's Marks or Score, and perhaps Was
	Credit     Kind = "credit"      // GameID, Bowler, and Ball or Frame
	Turn       Kind = "turn"        // GameID
	Join       Kind = "join"        // Bowler, and perhaps Team and Handicap
	Leave      Kind = "leave"       // GameID or Bowler
	Remove     Kind = "remove"      // GameID
	Rename     Kind = "rename"      // GameID and Bowler, and in a Baker game Out
	Substitute Kind = "substitute"  // GameID, Out and In, and perhaps Handicap and OneGame
	Absent     Kind = "absent"      // GameID, and Score or none to come back
	Reorder    Kind = "order"       // Order, and perhaps Team
	Target     Kind = "target"      // GameID, and Target or none
	Handicap   Kind = "handicap"    // Handicap, and Bowler or Team, and perhaps From
	Describe   Kind = "details"     // Details: of the match, or of GameID
	Chances    Kind = "chances"     // On
)

// A Command is one thing that a scorer does. It names bowlers and never numbers
// them, so it means the same on a phone as on the server.
type Command struct {
	Kind Kind   `json:"do,omitzero"`
	Tap  string `json:"tap,omitzero"` // the sender's id for it; a repeat changes nothing

	// These keep it from landing anywhere but where it was meant. It is refused
	// as [record.Stale] unless each that it has still holds.
	Version *int    `json:"version,omitzero"` // of the match
	Number  int     `json:"game,omitzero"`    // of the side's current game
	Ball    int     `json:"ball,omitzero"`    // which ball of its game, from 1
	Was     *string `json:"was,omitzero"`     // the marks of the game, or of the frame that is corrected
	Step    string  `json:"step,omitzero"`    // the [Ref.ID] of what is to be reversed

	Team     string          `json:"team,omitzero"`
	GameID   string          `json:"game_id,omitzero"`
	Mark     string          `json:"mark,omitzero"`
	Standing []int           `json:"standing,omitzero"`
	Fell     []int           `json:"fell,omitzero"`
	Foul     bool            `json:"foul,omitzero"` // in five-pin, where its pins count
	Frame    int             `json:"frame,omitzero"`
	Marks    *string         `json:"marks,omitzero"`
	Bowler   string          `json:"bowler,omitzero"`
	Out      string          `json:"out,omitzero"`
	In       string          `json:"in,omitzero"`
	Order    []string        `json:"order,omitzero"`
	Baker    *bool           `json:"baker,omitzero"`
	On       *bool           `json:"on,omitzero"`
	Target   *int            `json:"target,omitzero"`
	Handicap *int            `json:"handicap,omitzero"`
	From     int             `json:"from,omitzero"`     // the first game that a handicap is for
	OneGame  bool            `json:"one_game,omitzero"` // whoever goes out is back for the next
	Score    *int            `json:"score,omitzero"`
	Details  *record.Details `json:"details,omitzero"`
}

// Malformed is an error in the shape of a command, which a page never makes.
type Malformed string

func (e Malformed) Error() string { return string(e) }

// ErrStale refuses a command that was meant for an earlier state of its match.
const ErrStale = record.Stale("the match has changed since you last saw it")

const maxTap = 100 // bytes

// A change is a command being applied to a copy of its match.
type change struct {
	*Match
	Command
	log    Log
	people People
	side   int   // that the command names by its game or team, or the first
	game   *Game // that it names, if any
	deed   Deed
}

var handlers = map[Kind]struct {
	apply     func(*change) error
	needsGame bool
}{
	Ball:       {(*change).throw, false},
	Skip:       {(*change).skip, false},
	NextGame:   {(*change).nextGame, false},
	Undo:       {(*change).undo, false},
	Redo:       {(*change).redo, false},
	Correct:    {(*change).correct, true},
	Rewrite:    {(*change).rewrite, true},
	Credit:     {(*change).recredit, true},
	Turn:       {(*change).choose, true},
	Join:       {(*change).join, false},
	Leave:      {(*change).leave, false},
	Remove:     {(*change).remove, true},
	Rename:     {(*change).rename, true},
	Substitute: {(*change).substitute, true},
	Absent:     {(*change).absent, true},
	Reorder:    {(*change).reorder, false},
	Target:     {(*change).setTarget, true},
	Handicap:   {(*change).setHandicap, false},
	Describe:   {(*change).describe, false},
	Chances:    {(*change).showChances, false},
}

// Kinds returns every kind of command.
func Kinds() []Kind { return slices.Sorted(maps.Keys(handlers)) }

// Apply carries out a command, and returns the step for the caller to add to the
// log. After an error the match is as it was.
//
// There is no step for a repeated tap, which changes nothing, or for the match's
// own details or its chances, which cannot move a ball and so leave the version alone.
func (m *Match) Apply(command Command, log Log, people People) (*Step, error) {
	if err := command.check(); err != nil {
		return nil, err
	}
	if command.Tap != "" {
		if repeat, err := log.Tapped(command.Tap); repeat || err != nil {
			return nil, err
		}
	}
	c := &change{Match: m.Clone(), Command: command, log: log, people: people, deed: Deed{Kind: command.Kind}}
	if err := c.aim(); err != nil {
		return nil, err
	}
	if err := handlers[c.Kind].apply(c); err != nil {
		return nil, err
	}
	var step *Step
	if c.Kind != Chances && (c.Kind != Describe || c.game != nil) {
		step = c.finish(m)
	}
	*m = *c.Match
	return step, nil
}

// check refuses a command that could land somewhere that its sender did not see.
func (c Command) check() error {
	placed := c.Version != nil
	switch c.Kind {
	case Ball:
		placed = placed || c.GameID != "" && c.Ball > 0
	case Skip:
		placed = placed || c.GameID != ""
	case NextGame:
		placed = placed || c.Number > 0
	case Undo, Redo:
		placed = placed || c.Step != ""
	default:
		placed = true
	}
	switch _, known := handlers[c.Kind]; {
	case !known:
		return Malformed(fmt.Sprintf("there is no action %.40q", c.Kind))
	case !placed:
		return Malformed(`this needs the "version" of the match that you last saw`)
	case len(c.Tap) > maxTap:
		return Malformed(fmt.Sprintf(`"tap" is longer than %d bytes`, maxTap))
	case c.Ball < 0 || c.Ball > 0 && c.GameID == "":
		return Malformed(`"ball" counts from 1, and goes with "game_id"`)
	}
	return nil
}

// aim finds the side and the game that the command names, as its sender saw them.
func (c *change) aim() (err error) {
	if v := c.Command.Version; v != nil && *v != c.Match.Version {
		return ErrStale
	}
	switch {
	case c.GameID != "" || handlers[c.Kind].needsGame:
		if c.game, err = c.Game(c.GameID); err != nil && c.Kind == Ball && c.Ball > 0 {
			return record.Stale("the match has changed, and no longer has that game")
		} else if err != nil {
			return err
		}
		c.side, c.deed.Name, c.deed.Number = c.game.Side, c.NameOf(c.game), c.game.Number
	case c.Team != "":
		if c.side, err = c.SideOf(c.Team); err != nil {
			return err
		}
	}
	if now := c.Current(c.side); c.Number != 0 && c.Number != now && c.Kind != NextGame {
		return record.Stale(fmt.Sprintf("the match has changed: it is in game %d now, so nothing was done", now))
	}
	return nil
}

// sides returns the side that the command names, or else all.
func (c *change) sides() (sides []int) {
	for side := range c.Sides {
		if side == c.side || c.Team == "" && c.game == nil {
			sides = append(sides, side)
		}
	}
	return sides
}

// newID is the same wherever the command is applied, so that later commands can name what it made.
func (c *change) newID() string {
	return record.IDFrom(c.ID, cmp.Or(c.Tap, fmt.Sprint("version ", c.Match.Version)))
}

func (c *change) describe() error {
	if c.Command.Details == nil {
		return Malformed(`this needs the "details"`)
	}
	to := &c.Match.Details
	if c.game != nil {
		to = &c.game.Details
	}
	*to = *c.Command.Details
	return to.Clean()
}
