package sheet

import "strings"

// formulaStarts would make a spreadsheet run a cell. The apostrophe is here so
// that escaping can be undone.
const formulaStarts = "=+-@'\t\r"

// EscapeFormula keeps a spreadsheet from running a CSV cell as a formula.
func EscapeFormula(cell string) string {
	if cell != "" && strings.IndexByte(formulaStarts, cell[0]) >= 0 {
		return "'" + cell
	}
	return cell
}

// UnescapeFormula undoes [EscapeFormula].
func UnescapeFormula(cell string) string {
	if rest, found := strings.CutPrefix(cell, "'"); found && EscapeFormula(rest) == cell {
		return rest
	}
	return cell
}
