package sheet

import (
	"strings"
	"unicode"
)

// scanText reads a table if the text has a known header, and a game a line if not.
func (s Scanner) scanText(in *lines) error {
	if s.Typed {
		return s.scanGames(in)
	}
	head, sawGame, err := s.readHead(in)
	if err != nil {
		return err
	}
	in.ahead = head
	if table, found := findCSVHeader(head); found {
		return s.scanCSV(in, table)
	}
	if cells := unknownHeader(head); cells != nil && !sawGame {
		return unknownLayout(cells)
	}
	return s.scanGames(in)
}

// readHead reads the lines where a header could be. It stops at a line that is
// plainly a game, so that a program that feeds games one by one gets answers.
func (s Scanner) readHead(in *lines) (head []line, sawGame bool, _ error) {
	for len(head) < headerLines {
		l, ok := in.next()
		if !ok {
			return head, false, in.err()
		}
		if strings.Contains(l.text, "\x00") {
			return nil, false, notText(l.number)
		}
		head = append(head, l)
		// A title such as "1/5/2026" parses too, but it is neither finished nor has a strike.
		_, marks := cutName(l.text)
		if g, err := s.Parser.Parse(marks); l.tooLong || err == nil && (g.Complete() || strings.ContainsAny(marks, "Xx")) {
			return head, true, nil
		}
	}
	return head, false, nil
}

func (s Scanner) scanGames(in *lines) error {
	var row Row
	for {
		l, ok := in.next()
		if !ok {
			return in.err()
		}
		text := strings.TrimSpace(l.text)
		if !l.tooLong && (isBlank(text) || text[0] == '#') {
			continue
		}
		row.Line = l.number
		row.Bowler.Name, row.Text = cutName(text)
		switch {
		case l.tooLong:
			row.Err = errLongLine
		case isBlank(row.Text):
			s.notef(row.Place, "passed over %.40q, which has no game", text)
			continue
		default:
			row.Balls, row.Err = s.Parser.Parse(row.Text)
		}
		if err := s.emit(&row); err != nil {
			return err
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
func cutName(text string) (name, game string) {
	if name, game, found := strings.Cut(text, ":"); found {
		// In "X 7/ 8: X" the colon is a slip, and no name ends there.
		if name = strings.TrimSpace(name); hasOtherLetter(name) || !strings.ContainsAny(name, " ,|/-") && !strings.EqualFold(name, "X") {
			return strings.Trim(name, `"`), strings.TrimSpace(game)
		}
	}
	end := strings.IndexByte(text, ',')
	if tab := strings.IndexByte(text, '\t'); tab >= 0 && (end < 0 || tab < end) {
		end = tab
	}
	if end < 0 || !isWord(text[:end]) || strings.ContainsAny(text[:1], "[(<{") {
		return "", text
	}
	return strings.Trim(text[:end], `" `), strings.TrimSpace(text[end+1:])
}

// isWord reports whether text has two letters or more, not all of them marks.
func isWord(text string) bool {
	letters := 0
	for _, r := range text {
		if unicode.IsLetter(r) {
			letters++
		}
	}
	return letters >= 2 && hasOtherLetter(text)
}

func hasOtherLetter(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return unicode.IsLetter(r) && !strings.ContainsRune("XFGSxfgs", r) })
}
