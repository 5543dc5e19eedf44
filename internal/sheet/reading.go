package sheet

import (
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

	Refused int    // games, of which a row may have several
	Unnamed int    // those of them that lack only a bowler, which [Options] can give
	Dates   string // one that could be read either way, if there was any
}

// An Entry is a game of a file. It is smaller than a [record.Game], since a whole file is held at once.
type Entry struct {
	Place
	*record.Details // which entries share, so it is never changed

	ID      string // only of a game that pinfall exported
	Bowler  string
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
		ID: e.ID, Bowler: record.Bowler{Name: e.Bowler}, Details: *e.Details, Number: e.Number,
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
