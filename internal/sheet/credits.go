package sheet

import (
	"encoding/csv"
	"slices"
	"strings"

	"github.com/pinfall/pinfall/internal/record"
)

// Credit says who threw each ball of the row's game. A blank name is the row's own bowler.
func (row *Row) Credit(names []string) error {
	if !slices.ContainsFunc(names, func(name string) bool { return name != "" }) {
		return nil
	}
	if balls := len(row.Balls.Rolls()); len(names) != balls {
		return record.Invalidf("the game has %d balls, but a bowler is named for %d", balls, len(names))
	}
	throwers := make([]record.Bowler, len(names))
	for i, name := range names {
		if name == "" {
			name = row.Bowler.Name
		}
		var err error
		if throwers[i].Name, err = record.CleanText("name", name); err != nil {
			return err
		} else if throwers[i].Name == "" {
			return record.Invalidf("no bowler is named for ball %d of the game, though one is for other balls", i+1)
		}
	}
	row.Game.Credit(throwers)
	return nil
}

// readCredits reads what [CreditsText] writes.
func (row *Row) readCredits(cell string) error {
	if cell == "" {
		return nil
	}
	names, err := csv.NewReader(strings.NewReader(cell)).Read()
	if err != nil {
		return record.Invalidf("the credits %.40q are not names with commas between", cell)
	}
	return row.Credit(names)
}

// CreditsText puts a name for each ball in one cell, as a line of CSV.
func CreditsText(throwers []record.Bowler) string {
	if throwers == nil {
		return ""
	}
	var text strings.Builder
	_ = csv.NewWriter(&text).WriteAll([][]string{Names(throwers)}) // a builder takes anything
	return strings.TrimSuffix(text.String(), "\n")
}

// Names returns the name of each bowler.
func Names(bowlers []record.Bowler) (names []string) {
	for _, b := range bowlers {
		names = append(names, b.Name)
	}
	return names
}
