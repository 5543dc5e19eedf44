package view

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/a-h/templ"

	"github.com/pinfall/pinfall"
)

// A Frame is one frame of a card.
//
// Frames are most of every board, and a board is drawn at each tap. So they are
// written out here, which is many times faster than a template.
type Frame struct {
	pinfall.Frame
	Boxes    int
	Throwers string // of a shared game
	Link     string // to correct it
	Current  bool
}

// frameList draws a card's frames as items of a list, for a site with a root.
func (c Card) frameList(root string) string {
	var html strings.Builder
	html.Grow(4 << 10)
	for _, f := range c.Frames {
		if f.Current {
			write(&html, `<li aria-current="step">`)
		} else {
			write(&html, `<li>`)
		}
		if f.write(&html); c.Shared {
			write(&html, `<span class="thrower" dir="auto">`, templ.EscapeString(f.Throwers), `</span>`)
		}
		if f.Link != "" {
			write(&html, `<a class="fix" href="`, templ.EscapeString(root+f.Link), `" aria-label="Correct frame `,
				strconv.Itoa(f.Number), ` of `, templ.EscapeString(c.Name), `"></a>`)
		}
		write(&html, `</li>`)
	}
	return html.String()
}

// Part draws the frame alone.
func (f Frame) Part() templ.Component {
	var html strings.Builder
	f.write(&html)
	return templ.Raw(html.String())
}

// write needs no escaping: it has only marks and numbers to write.
func (f Frame) write(html *strings.Builder) {
	number, running := strconv.Itoa(f.Number), ""
	write(html, `<div class="frame"><span class="unseen">Frame `, number, ": ")
	for i, ball := range f.Balls {
		if i > 0 {
			write(html, ", ")
		}
		write(html, f.spoken(ball))
	}
	if f.Scored {
		running = strconv.Itoa(f.Running)
		write(html, ", total ", running)
	} else if f.Balls == nil {
		write(html, "not bowled")
	}
	write(html, `</span><span class="boxes`, Either(f.Rules == pinfall.FivePin, " five-pin", ""), `" aria-hidden="true">`)
	for _, ball := range f.Balls {
		if mark, fouled := strings.CutSuffix(ball.Mark(), "F"); fouled && mark != "" {
			write(html, `<i class="`, f.kindOf(ball), `">`, mark, `<small>F</small></i>`)
		} else {
			write(html, `<i class="`, f.kindOf(ball), `">`, ball.Mark(), `</i>`)
		}
	}
	for range f.Boxes - len(f.Balls) {
		write(html, `<i></i>`)
	}
	write(html, `</span><span class="running" aria-hidden="true" data-frame="`, number, `">`, running, `</span></div>`)
}

func write(html *strings.Builder, pieces ...string) {
	for _, piece := range pieces {
		html.WriteString(piece)
	}
}

// spoken is a ball as a screen reader says it.
func (f Frame) spoken(ball pinfall.Ball) string {
	kind, mark := f.kindOf(ball), ball.Mark()
	switch {
	case kind == "split":
		return mark + " split"
	case f.Rules != pinfall.FivePin:
		return cmp.Or(kind, mark)
	}
	mark, fouled := strings.CutSuffix(mark, "F")
	if i := strings.Index("X/-HSCALR", mark); i >= 0 {
		mark = [...]string{"strike", "spare", "miss", "head pin", "split", "chop-off", "aces", "left corner", "right corner"}[i]
	}
	if fouled {
		return mark + " and a foul"
	}
	return mark
}

func (f Frame) kindOf(ball pinfall.Ball) string {
	switch {
	case ball.Strike():
		return "strike"
	case ball.Spare():
		return "spare"
	case ball.Split() && f.Rules != pinfall.FivePin: // which has a letter for it, and no ring
		return "split"
	case ball.Foul():
		return "foul"
	case ball.Pins() == 0:
		return "miss"
	}
	return ""
}
