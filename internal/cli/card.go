package cli

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"charm.land/lipgloss/v2"

	"github.com/pinfall/pinfall"
)

// card draws a game as a score card, within 80 columns.
func (p palette) card(g pinfall.Game) string {
	const (
		top = iota
		numbers
		rule
		marks
		underMarks
		totals
		bottom
	)
	var lines [bottom + 1][]string
	frames, boxes := g.Frames(), g.Rules().Boxes()
	for i, count := range boxes {
		var frame pinfall.Frame
		if i < len(frames) {
			frame = frames[i]
		}
		cells := p.cells(frame, count, 5-boxes[0]) // narrower when every frame has three balls
		edges := make([]string, count)
		for i, cell := range cells {
			edges[i] = strings.Repeat("─", lipgloss.Width(cell))
		}
		width := lipgloss.Width(strings.Join(edges, " "))
		running := ""
		if frame.Scored {
			running = p.strong.Render(strconv.Itoa(frame.Running))
		}
		for line, text := range [...]string{
			top:        strings.Repeat("─", width),
			numbers:    lipgloss.PlaceHorizontal(width, lipgloss.Center, strconv.Itoa(i+1)),
			rule:       strings.Join(edges, "┬"),
			marks:      strings.Join(cells, p.faint.Render("│")),
			underMarks: strings.Repeat(" ", lipgloss.Width(cells[0])) + "└" + strings.Join(edges[1:], "┴"),
			totals:     lipgloss.PlaceHorizontal(width-1, lipgloss.Right, running) + " ",
			bottom:     strings.Repeat("─", width),
		} {
			lines[line] = append(lines[line], text)
		}
	}

	var card strings.Builder
	for line, edges := range [...][3]string{
		top: {"┌", "┬", "┐"}, numbers: {"│", "│", "│"}, rule: {"├", "┼", "┤"}, marks: {"│", "│", "│"},
		underMarks: {"│", "┤", "┤"}, totals: {"│", "│", "│"}, bottom: {"└", "┴", "┘"},
	} {
		if line == marks || line == totals {
			bar := p.faint.Render("│")
			card.WriteString(bar + strings.Join(lines[line], bar) + bar + "\n")
		} else {
			card.WriteString(p.faint.Render(edges[0]+strings.Join(lines[line], edges[1])+edges[2]) + "\n")
		}
	}
	return card.String() + p.standing(g) + "\n"
}

// cells fills a frame's boxes. Five-pin's longer marks take their room from
// the first box, as far as it has any to give.
func (p palette) cells(frame pinfall.Frame, boxes, firstWidth int) []string {
	cells := slices.Repeat([]string{" "}, boxes)
	for i, ball := range frame.Balls {
		if cells[i] = p.mark(ball); i > 0 {
			firstWidth -= lipgloss.Width(cells[i]) - 1
		}
	}
	if lipgloss.Width(cells[0]) < firstWidth {
		cells[0] = " " + cells[0]
	}
	cells[0] = lipgloss.PlaceHorizontal(firstWidth, lipgloss.Left, cells[0])
	return cells
}

func (p palette) mark(ball pinfall.Ball) string {
	switch {
	case ball.Split() && ball.Mark()[0] != 'S': // five-pin has a letter for it
		return p.warning.Render(string('①' + rune(ball.Pins()-1)))
	case ball.Foul(), ball.Split():
		return p.warning.Render(ball.Mark())
	case ball.Strike(), ball.Spare():
		return p.feat.Render(ball.Mark())
	}
	return ball.Mark()
}

func (p palette) standing(g pinfall.Game) string {
	text := "Total " + p.strong.Render(strconv.Itoa(g.Total()))
	if g.Rules() != pinfall.Tenpin {
		text += " (" + g.Rules().String() + ")"
	}
	if turn := g.Next(); !g.Complete() {
		text += fmt.Sprintf(" so far, at most %d. Next: frame %d, ball %d.", g.Max(), turn.Frame, turn.Ball)
	}
	return text
}
