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
	gap    string // what stands between it and the token before
}

// isNumber reports whether the word is a whole number, perhaps negative.
func (t token) isNumber() bool {
	digits := strings.TrimPrefix(t.text, "-")
	return digits != "" && !strings.ContainsFunc(digits, func(r rune) bool { return !isDigit(r) })
}

// afterBar reports whether a bar or a tab stands before the token. A tab that indents a line is none.
func (t token) afterBar() bool {
	return strings.Contains(t.gap, "|") || strings.Contains(t.gap, "\t") && !strings.Contains(t.gap, "\n")
}

// startsGroup reports whether the token begins a frame, in a text with bars between its frames.
func (t token) startsGroup() bool { return strings.ContainsAny(t.gap, "|\t\n") }

// isNull reports whether the word is a programmer's way to leave a box empty.
func (t token) isNull() bool { return t.text == "null" || t.text == "None" || t.text == "nil" }

// A scanner cuts text into tokens, dropping separators and quotes.
type scanner struct {
	text   string
	offset int
	quoted bool
}

func (s *scanner) next() token {
	for last := s.offset; s.offset < len(s.text); {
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
		return token{text: s.text[from:s.offset], offset: from, kind: kind, quoted: s.quoted, gap: s.text[last:from]}
	}
	return token{offset: s.offset}
}

// words yields the rest of the words, passing over brackets.
func (s *scanner) words(yield func(token) bool) {
	for t := s.next(); t.kind != endOfText; t = s.next() {
		if t.kind == word && !yield(t) {
			return
		}
	}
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
