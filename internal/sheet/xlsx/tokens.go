package xlsx

import (
	"encoding/xml"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"
)

// tokens reads XML a piece at a time, in bounded memory.
type tokens struct {
	decoder *xml.Decoder
	budget  *io.LimitedReader // for the piece being read
	depth   int
}

func newTokens(r io.Reader) *tokens {
	budget := &io.LimitedReader{R: r, N: maxPart}
	return &tokens{decoder: xml.NewDecoder(budget), budget: budget}
}

var errLargePiece = fmt.Errorf("a row or a text is larger than %d MB", maxPart>>20)

func (t *tokens) next() (xml.Token, error) {
	const deepest = 100
	token, err := t.decoder.Token()
	switch token.(type) {
	case xml.StartElement:
		t.depth++
	case xml.EndElement:
		t.depth--
	}
	if err != nil && t.budget.N <= 0 || t.depth > deepest {
		return nil, errLargePiece
	}
	return token, err
}

// seek moves into the next element with one of some names, and starts a new piece there.
func (t *tokens) seek(names ...string) (xml.StartElement, error) {
	for {
		t.budget.N = maxPart
		token, err := t.next()
		if start, ok := token.(xml.StartElement); err != nil || ok && slices.Contains(names, start.Name.Local) {
			return start, err
		}
	}
}

// eachChild visits the elements in the one that has just started, and passes over what a visit leaves unread.
func (t *tokens) eachChild(visit func(xml.StartElement) error) error {
	for depth := t.depth; t.depth >= depth; {
		token, err := t.next()
		if start, ok := token.(xml.StartElement); ok && t.depth == depth+1 {
			err = visit(start)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// text returns what the element that has just started says.
func (t *tokens) text() (string, error) {
	var text strings.Builder
	for depth := t.depth; t.depth >= depth; {
		token, err := t.next()
		if err != nil {
			return "", err
		}
		if data, ok := token.(xml.CharData); ok {
			text.Write(data)
		}
	}
	return text.String(), nil
}

// richText joins the runs of a text, without the guides to how it is pronounced.
func (t *tokens) richText() (string, error) {
	var text strings.Builder
	var visit func(xml.StartElement) error
	visit = func(e xml.StartElement) error {
		switch e.Name.Local {
		case "r":
			return t.eachChild(visit)
		case "t":
			run, err := t.text()
			text.WriteString(run)
			return err
		}
		return nil
	}
	err := t.eachChild(visit)
	return unescape(text.String()), err
}

func attribute(e xml.StartElement, name string) string {
	for _, a := range e.Attr {
		if a.Name.Local == name {
			return a.Value
		}
	}
	return ""
}

// number returns 0 for an attribute that is none.
func number(e xml.StartElement, name string) int {
	n, _ := strconv.Atoi(attribute(e, name))
	return n
}

// escaped is how a workbook writes characters that XML cannot hold, in UTF-16.
var escaped = regexp.MustCompile(`(?:_x[[:xdigit:]]{4}_)+`)

func unescape(text string) string {
	if !strings.Contains(text, "_x") {
		return text
	}
	return escaped.ReplaceAllStringFunc(text, func(escapes string) string {
		var units []uint16
		for digits := range strings.FieldsFuncSeq(escapes, func(r rune) bool { return r == '_' || r == 'x' }) {
			unit, _ := strconv.ParseUint(digits, 16, 16) // the pattern matched
			units = append(units, uint16(unit))
		}
		return string(utf16.Decode(units))
	})
}
