package report

import "strings"

// formulaStarts would make a spreadsheet run a cell. The apostrophe is here so
// that guarding can be undone.
const formulaStarts = "=+-@'\t\r"

// Guard keeps a spreadsheet from running a CSV cell as a formula.
func Guard(cell string) string {
	if cell != "" && strings.IndexByte(formulaStarts, cell[0]) >= 0 {
		return "'" + cell
	}
	return cell
}

// Unguard undoes [Guard].
func Unguard(cell string) string {
	if rest, found := strings.CutPrefix(cell, "'"); found && Guard(rest) == cell {
		return rest
	}
	return cell
}
