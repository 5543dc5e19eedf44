package view

import (
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/pinfall/pinfall"
)

// Count returns a number with its noun, such as "1 game" or "2 games".
func Count(n int, thing string) string {
	if n != 1 {
		thing += "s"
	}
	return strconv.Itoa(n) + " " + thing
}

// Day returns a date as people read it.
func Day(date string) string {
	t, err := time.Parse(time.DateOnly, date)
	if err != nil {
		return "No date"
	}
	return t.Format("2 Jan 2006")
}

// Sentence gives a message its capital and its full stop.
func Sentence(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	if text == "" {
		return ""
	}
	return string(unicode.ToUpper(first)) + strings.TrimSuffix(text[size:], ".") + "."
}

// marks returns a game as a list shows it: with its splits, but not its leaves.
func marks(g pinfall.Game) string {
	var text strings.Builder
	for _, frame := range g.Frames() {
		for _, ball := range frame.Balls {
			if ball.Split() && g.Rules() != pinfall.FivePin {
				write(&text, "(", ball.Mark(), ")")
			} else {
				write(&text, ball.Mark())
			}
		}
		write(&text, " ")
	}
	return text.String()
}

// and joins names as "Ann, Bo and Cy".
func and(names []string) string {
	if last := len(names) - 1; last > 0 {
		return strings.Join(names[:last], ", ") + " and " + names[last]
	}
	return strings.Join(names, "")
}

// Optional writes a number that may be missing.
func Optional(n *int) string {
	if n == nil {
		return ""
	}
	return strconv.Itoa(*n)
}

// Some writes a number, but leaves a zero out.
func Some(n int) string {
	if n == 0 {
		return ""
	}
	return strconv.Itoa(n)
}

// Either chooses between two wordings.
func Either[T any](first bool, this, that T) T {
	if first {
		return this
	}
	return that
}

// signed writes a handicap to follow a score, as in "+12".
func signed(n int) string { return Either(n >= 0, "+", "") + strconv.Itoa(n) }

// dayOrWeek says when a game was bowled, by its league's week if it has no date.
func dayOrWeek(date string, week int) string {
	if date == "" && week != 0 {
		return "Week " + strconv.Itoa(week)
	}
	return Day(date)
}

// datesInWords writes a span whose ends may be missing, such as "from 1 Jan 2026".
func datesInWords(from, to string) string {
	return strings.TrimSpace(Either(from != "", "from "+Day(from), "") + Either(to != "", " up to "+Day(to), ""))
}
