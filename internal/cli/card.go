package cli

import (
	"fmt"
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
	firstBox := 5 - boxes[0] // narrower when every frame has three balls
	for i, count := range boxes {
		var frame pinfall.Frame
		if i < len(frames) {
			frame = frames[i]
		}
		small := count - 1
		width := firstBox + 2*small
		centre := func(width int, text string) string { return lipgloss.PlaceHorizontal(width, lipgloss.Center, text) }

		cells := make([]string, count)
		for ball := range cells {
			cells[ball] = " "
			if ball < len(frame.Balls) {
				cells[ball] = p.mark(frame.Balls[ball])
			}
		}
		cells[0] = " " + cells[0] + strings.Repeat(" ", firstBox-2)
		running := ""
		if frame.Scored {
			running = p.strong.Render(strconv.Itoa(frame.Running))
		}
		for line, text := range [...]string{
			top:        strings.Repeat("─", width),
			numbers:    centre(width, strconv.Itoa(i+1)),
			rule:       strings.Repeat("─", firstBox) + strings.Repeat("┬─", small),
			marks:      strings.Join(cells, p.faint.Render("│")),
			underMarks: strings.Repeat(" ", firstBox) + "└─" + strings.Repeat("┴─", small-1),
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

func (p palette) mark(ball pinfall.Ball) string {
	switch {
	case ball.Split():
		return p.warning.Render(string('①' + rune(ball.Pins()-1)))
	case ball.Foul():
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
