package sheet

import (
	"cmp"
	"slices"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/record"
)

// A Reading is all that was decided about a file.
type Reading struct {
	Name  string
	Tabs  []TabReading // none unless the file has cells
	Games []*Entry     // in the file's order
	Bad   []Remark     // a row once, in order
	Notes []Remark
	Kept  Kept // for when the sheet comes again

	Refused  int    // games, of which a row may have several
	Unnamed  int    // those of them that lack only a bowler, which [Options] can give
	Dates    string // one that could be read either way, if there was any
	Yearless string // the first that has no year, likewise
}

// A TabReading is what was decided about a tab.
type TabReading struct {
	Name       string   `json:"name,omitzero"`
	PassedOver string   `json:"passed_over,omitzero"` // why, if it was
	Columns    []Column `json:"columns"`              // of each different table in it

	formula string // of its first game
}

// Unread names the columns that hold something which was not read.
func (tab *TabReading) Unread() (names []string) {
	for _, c := range tab.Columns {
		if c.Unread() {
			names = append(names, c.Name())
		}
	}
	return names
}

// A Column is what was decided about a column.
type Column struct {
	Letter  string `json:"letter"`
	Heading string `json:"heading"`
	Role    Role   `json:"role"`
	Example string `json:"example,omitzero"` // the first thing in it

	Key        string `json:"-"` // names it in [Choices.Columns]
	Chosen     bool   `json:"chosen,omitzero"`
	Remembered bool   `json:"remembered,omitzero"` // from an earlier file
	memoryKey  string
}

// Name returns the heading, or the letter if there is none.
func (c Column) Name() string { return cmp.Or(c.Heading, letterPrefix+c.Letter) }

// Unread reports whether the column holds something that was not read, and nobody asked for that.
func (c Column) Unread() bool { return c.Role == Ignore && c.Example != "" && !c.Chosen }

// An Entry is a game of a file. It is smaller than a [record.Game], since a whole file is held at once.
type Entry struct {
	Place
	*record.Details // which entries share, so it is never changed

	ID      string // only of a game that pinfall exported
	Unsent  string // likewise; see [record.Game]
	Bowler  string
	Member  string // the bowler's number, if the file gives it
	Team    string
	Credits []record.Bowler
	Number  int

	Balls     pinfall.Game
	TotalOnly bool
	Recorded  int16

	Unbowled Unbowled // set only under [Options.KeepUnbowled]
}

// Game returns the entry as a game, whose bowlers have names and no ids.
func (e *Entry) Game() record.Game {
	return record.Game{
		ID: e.ID, Unsent: e.Unsent, Bowler: record.Bowler{Name: e.Bowler, Member: e.Member}, Details: *e.Details, Number: e.Number,
		Balls: e.Balls, TotalOnly: e.TotalOnly, Recorded: int(e.Recorded), Team: e.Team, Credits: slices.Clone(e.Credits),
	}
}

// Total returns the game's score so far.
func (e *Entry) Total() int {
	if e.TotalOnly {
		return int(e.Recorded)
	}
	return e.Balls.Total()
}

// Complete reports whether the game was finished.
func (e *Entry) Complete() bool { return e.TotalOnly || e.Balls.Complete() }

// Choices returns the roles that were given by hand, in the form of [Choices.Remembered].
func (r *Reading) Choices() map[string]Role {
	chosen := map[string]Role{}
	for _, tab := range r.Tabs {
		for _, c := range tab.Columns {
			if c.Chosen && !c.Remembered && tab.PassedOver == "" {
				chosen[c.memoryKey] = c.Role
			}
		}
	}
	return chosen
}

// HasColumn reports whether a name of [Choices.Columns] is that of some column.
func (r *Reading) HasColumn(name string) bool {
	return slices.ContainsFunc(r.Tabs, func(tab TabReading) bool {
		return slices.ContainsFunc(tab.Columns, func(c Column) bool {
			return c.Heading == name || c.Heading != "" && headingKey(c.Heading) == headingKey(name) || namesLetter(name, c.Letter)
		})
	})
}
