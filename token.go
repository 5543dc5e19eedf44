package pinfall

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

type tokenKind uint8

const (
	endOfText tokenKind = iota
	word
	opener
	closer
	separator
	quote
)

const openers, closers = "[(<{", "])>}"

// A token is a word of marks or a bracket.
type token struct {
	text   string
	offset int
	kind   tokenKind
	quoted bool
}

// isNumber reports whether the word is a whole number, perhaps negative.
func (t token) isNumber() bool {
	digits := strings.TrimPrefix(t.text, "-")
	return digits != "" && !strings.ContainsFunc(digits, func(r rune) bool { return !isDigit(r) })
}

// isNull reports whether the word is a programmer's way to leave a box empty.
func (t token) isNull() bool { return t.text == "null" || t.text == "None" || t.text == "nil" }

// A scanner cuts text into tokens, dropping separators and quotes.
type scanner struct {
	text   string
	offset int
	quoted bool
}

func (s *scanner) next() token {
	for s.offset < len(s.text) {
		from := s.offset
		kind, size := kindAt(s.text[from:])
		s.offset += size
		switch kind {
		case separator:
			continue
		case quote:
			s.quoted = !s.quoted
			continue
		case word:
			s.finishWord()
		}
		return token{text: s.text[from:s.offset], offset: from, kind: kind, quoted: s.quoted}
	}
	return token{offset: s.offset}
}

func (s *scanner) finishWord() {
	for s.offset < len(s.text) {
		rest := s.text[s.offset:]
		kind, size := kindAt(rest)
		if rest[0] == '{' { // a leave, whose separators are its own
			_, after, _ := strings.Cut(rest, "}")
			kind, size = word, len(rest)-len(after)
		}
		if kind != word {
			return
		}
		s.offset += size
	}
}

// kindAt returns the kind and size of the character, or circled count, that text starts with.
func kindAt(text string) (tokenKind, int) {
	r, size := utf8.DecodeRuneInString(text)
	switch r {
	case ' ', ',', '|', '\u200b', '\ufeff':
		return separator, size
	case '"', '\'', '“', '”', '„', '‘', '’':
		return quote, size
	case '[', '(', '<', '{':
		if startsWithSplit(text) {
			return word, len("(8)")
		}
		return opener, size
	case ']', ')', '>', '}':
		return closer, size
	}
	if unicode.IsSpace(r) {
		return separator, size
	}
	return word, size
}
