// Package sheet finds the games in the tables that bowlers keep, and says what
// it decided about every tab, column and row.
//
// It knows layouts, and no file format. Each format is a package beneath it,
// which gives a [Scanner] tabs of cells or ready-made rows. A tab is read in steps: find
// a header (search.go), see what its headings mean (heading.go), settle the
// columns (layout.go), and read each row (table.go). [Load] then looks at the whole file.
//
// Whatever those steps have to guess is a named rule in rules.go. Start there.
package sheet

import (
	"fmt"

	"github.com/pinfall/pinfall/internal/record"
)

// Limits, far above real use.
const (
	MaxLine     = 64 << 10  // bytes in a line or CSV row
	MaxFile     = 256 << 20 // bytes in a file that is read whole, zipped or not
	MaxGames    = 1_000_000 // in one imported file
	MaxColumns  = 1024      // in a table
	HeaderLines = 50        // how far down a header is looked for
)

// A Place is where in a file something stands.
type Place struct {
	Sheet string `json:"sheet,omitzero"` // set only in a workbook with several tabs
	Line  int    `json:"line,omitzero"`  // from 1, or 0 for the whole file
}

// In returns the place as "FILE:LINE".
func (p Place) In(file string) string {
	if p.Sheet != "" {
		file = fmt.Sprintf("%s[%q]", file, p.Sheet)
	}
	if p.Line > 0 {
		return fmt.Sprintf("%s:%d", file, p.Line)
	}
	return file
}

// A Remark is something that the user should know about a place.
type Remark struct {
	Place
	Text string `json:"text"`

	// PassedOver marks a whole row that was not read, though [Choices] could have it read.
	PassedOver bool `json:"passed_over,omitzero"`
}

// A Row is one game of a file, or the reason why there is none.
type Row struct {
	Place
	// Game has its details as they were written. It has an ID only if pinfall exported it.
	record.Game
	Err      error
	Text     string // the game as written, if it was one piece of text
	Unbowled Unbowled

	numberErr error // matters only to an import
}

// Unbowled says why a game's cell holds no game. It is empty for one that was bowled.
type Unbowled = record.Absence

// The ways in which a game is not bowled.
const (
	Absent          = record.Absent
	Vacant          = record.Vacant
	Blank  Unbowled = "blank"
)
