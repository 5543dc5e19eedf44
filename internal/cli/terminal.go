package cli

import (
	"os"
	"strings"
	"unicode"

	"charm.land/lipgloss/v2"
	"charm.land/lipgloss/v2/table"
	"golang.org/x/term"
)

func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// A palette styles text. Its zero value leaves it plain.
type palette struct {
	faint, strong, feat, warning lipgloss.Style
}

func paletteFor(stream any) palette {
	if !isTerminal(stream) || os.Getenv("NO_COLOR") != "" || os.Getenv("TERM") == "dumb" {
		return palette{}
	}
	lipgloss.EnableLegacyWindowsANSI(stream.(*os.File))
	bold := lipgloss.NewStyle().Bold(true)
	return palette{lipgloss.NewStyle().Faint(true), bold, bold.Foreground(lipgloss.Yellow), bold.Foreground(lipgloss.Red)}
}

// table lays out rows under a ruled header. Columns from firstNumber on are set to the right.
func (p palette) table(header []string, rows [][]string, firstNumber int) string {
	t := table.New().Headers(header...).Rows(rows...).
		BorderTop(false).BorderBottom(false).BorderLeft(false).BorderRight(false).BorderColumn(false).BorderStyle(p.faint).
		StyleFunc(func(row, column int) (style lipgloss.Style) {
			if row == table.HeaderRow {
				style = p.strong
			}
			if column >= firstNumber {
				style = style.Align(lipgloss.Right)
			}
			return style.PaddingLeft(2 * min(column, 1))
		})
	var text strings.Builder
	for line := range strings.Lines(t.Render()) {
		text.WriteString(strings.TrimRight(line, " \n") + "\n")
	}
	return text.String()
}

// printable replaces what a terminal would obey.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.IsControl(r):
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

// caret shows the text around an offset, and points at it from the line below.
func (p palette) caret(text string, offset int) string {
	const around = 60
	before, after := []rune(text[:offset]), []rune(text[offset:])
	if len(before) > around {
		before = append([]rune("…"), before[len(before)-around:]...)
	}
	if room := around + 15 - len(before); len(after) > room {
		after = append(after[:room], '…')
	}
	lead := printable(string(before))
	return "  " + lead + printable(string(after)) + "\n  " + strings.Repeat(" ", lipgloss.Width(lead)) + p.warning.Render("^") + "\n"
}
