// Package text reads plain text, as a table or as a game a line, and writes CSV.
package text

import (
	"io"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/sheet"
)

// Format takes any file that no other format does.
var Format = sheet.Format{Name: "csv", ContentType: "text/csv; charset=utf-8", Read: read, Write: write}

// read takes the text for a table if it has a header, and for a game a line if not.
func read(r io.Reader, s *sheet.Scanner) error {
	in := newLines(sheet.Decode(r))
	if s.Typed {
		return readGames(in, s)
	}
	head, sawGame, err := readHead(in, s)
	if err != nil {
		return err
	}
	in.ahead = head
	if separator := chooseSeparator(head, s, sawGame); separator != 0 {
		return s.ReadTabs(sheet.Tab{Next: newRows(in, separator).next})
	}
	return readGames(in, s)
}

// readHead reads the lines where a header could be. It stops at a line that is
// plainly a game, so that a program that feeds games one by one gets answers.
func readHead(in *lines, s *sheet.Scanner) (head []line, sawGame bool, _ error) {
	for len(head) < sheet.HeaderLines {
		l, ok := in.next()
		if !ok {
			return head, false, in.err()
		}
		if strings.Contains(l.text, "\x00") {
			return nil, false, sheet.NotText(l.number)
		}
		head = append(head, l)
		// A title such as "1/5/2026" parses too, but it is neither finished nor has a strike.
		_, marks := cutName(l.text, s.Parser)
		if g, err := s.Parser.Parse(marks); l.tooLong || err == nil && (g.Complete() || strings.ContainsAny(marks, "Xx")) && !holdsDate().MatchString(marks) {
			return head, true, nil
		}
	}
	return head, false, nil
}

// holdsDate finds a row of dates, which can have the digits of a whole game.
var holdsDate = sheet.Pattern(`\b(19|20)\d\d-\d\d-\d\d\b|\b\d\d?[-/]\d\d?[-/](19|20)?\d\d[,;\t]{2}`)

// tableRule is the line under the header of a Markdown table.
var tableRule = sheet.Pattern(`^\s*\|(\s*:?-+:?\s*\|)+\s*$|^\s*:?---+:?\s*(\|\s*:?---+:?\s*)+$`)

func readGames(in *lines, s *sheet.Scanner) error {
	var row sheet.Row
	for {
		l, ok := in.next()
		if !ok {
			return in.err()
		}
		text := strings.TrimSpace(l.text)
		if !l.tooLong && (isBlank(text) || text[0] == '#') {
			continue
		}
		underHeader := row.Err != nil && row.Line == l.number-1
		row.Line = l.number
		row.Bowler.Name, row.Text = cutName(text, s.Parser)
		if l.tooLong {
			row.Err = errLongLine
		} else if row.Balls, row.Err = s.Parser.Parse(row.Text); row.Err != nil {
			if g, err := s.Parser.Parse(width.Fold.String(row.Text)); err == nil {
				row.Balls, row.Err = g, nil
			}
		}
		switch {
		case !l.tooLong && isBlank(row.Text):
			s.Notef(row.Place, "passed over %.40q, which has no game", text)
		case (underHeader || !row.Balls.Complete()) && tableRule().MatchString(text):
			s.Notef(row.Place, "passed over %.40q, which is the rule of a table", text)
		default:
			if err := s.Emit(&row); err != nil {
				return err
			}
		}
	}
}

// isBlank reports whether text is at most the separators of an empty row.
func isBlank(text string) bool {
	for _, r := range text {
		if r != ',' && r != ';' && !unicode.IsSpace(r) {
			return false
		}
	}
	return true
}

// cutName splits a line into the name that it may start with, and the game.
func cutName(text string, parser pinfall.Parser) (name, game string) {
	if name, game, found := strings.Cut(text, ":"); found {
		// In "X 7/ 8: X" the colon is a slip, and no name ends there.
		if name = strings.TrimSpace(name); hasOtherLetter(name) || !strings.ContainsAny(name, " ,|/-") && !strings.EqualFold(name, "X") {
			return strings.Trim(name, `"`), strings.TrimSpace(game)
		}
	}
	end := strings.IndexAny(text, ",\t")
	if end < 1 || strings.ContainsAny(text[:1], "[(<{") {
		return "", text
	}
	name, game = strings.Trim(text[:end], `" `), strings.TrimSpace(text[end+1:])
	if isName(name, game, text, parser) {
		return name, game
	}
	return "", text
}

// isName tells a name from balls. An initial needs a finished game after it, since it could
// be a slip such as O for 0; and one such as G, that the whole line is no game.
func isName(name, game, line string, parser pinfall.Parser) bool {
	parses := func(text string, finished bool) bool {
		parser.RequireComplete = finished
		_, err := parser.Parse(text)
		return err == nil
	}
	if sheet.IsWord(name) && !parses(name, false) {
		return true
	}
	return strings.Trim(name, "Xx") != "" && !strings.ContainsFunc(name, func(r rune) bool { return !unicode.IsLetter(r) && r != '.' }) &&
		parses(game, true) && !parses(line, false)
}

func hasOtherLetter(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return unicode.IsLetter(r) && !sheet.IsMark(r) })
}
