package record

import (
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// The most characters in a text.
const (
	MaxText  = 200 // a name, or a detail of one line
	MaxNotes = 5000
)

// CleanText returns a name, event or location as it is kept: on one line, in
// one Unicode form, and with nothing that a terminal would obey.
func CleanText(what, text string) (string, error) {
	if len(text) <= MaxText && isPlain(text) {
		return text, nil
	}
	text = norm.NFC.String(strings.Join(strings.Fields(text), " "))
	switch {
	case !utf8.ValidString(text) || strings.ContainsFunc(text, unicode.IsControl):
		return "", Invalidf("the %s %.40q holds a character that is not text", what, text)
	case utf8.RuneCountInString(text) > MaxText:
		return "", Invalidf("the %s is longer than %d characters", what, MaxText)
	}
	return text, nil
}

// isPlain reports whether text is visible ASCII with single spaces inside, as most is.
func isPlain(text string) bool {
	for i := range len(text) {
		if c := text[i]; c < ' ' || c > '~' || c == ' ' && (i == 0 || i == len(text)-1 || text[i-1] == ' ') {
			return false
		}
	}
	return true
}

// CleanName is [CleanText] for a bowler's name, which cannot be empty.
func CleanName(name string) (string, error) {
	name, err := CleanText("name", name)
	if err == nil && name == "" {
		return "", Invalid("a bowler needs a name")
	}
	return name, err
}

// CleanNotes is like [CleanText], but keeps lines apart.
func CleanNotes(text string) (string, error) {
	if text == "" {
		return "", nil
	}
	text = norm.NFC.String(strings.TrimSpace(lineEnds.Replace(text)))
	switch {
	case !utf8.ValidString(text) || strings.ContainsFunc(text, func(r rune) bool { return r != '\n' && unicode.IsControl(r) }):
		return "", Invalidf("the notes %.40q hold a character that is not text", text)
	case utf8.RuneCountInString(text) > MaxNotes:
		return "", Invalidf("the notes are longer than %d characters", MaxNotes)
	}
	return text, nil
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\t", " ")

// Key returns what names have in common when they differ only in letter case,
// spacing, Unicode form, or the kind of apostrophe or dash.
func Key(name string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '`' || r >= utf8.RuneSelf && strings.ContainsRune("’‘‛ʼʻʹ′", r):
			return '\''
		case r >= utf8.RuneSelf && (unicode.Is(unicode.Pd, r) || r == '−'):
			return '-'
		}
		return r
	}, Fold(strings.ReplaceAll(name, "´", "'"))) // which would come apart into a space and an accent
}

// Fold is [Key] without the apostrophes and dashes. Stored ids were made with it, so it must never change.
func Fold(name string) string {
	if isPlain(name) {
		return strings.ToLower(name)
	}
	return norm.NFC.String(cases.Fold().String(norm.NFKD.String(strings.Join(strings.Fields(name), " "))))
}

// Keys remembers keys, which are slow to make and come up again and again.
type Keys map[string]string

// Of returns the [Key] of a text.
func (k Keys) Of(text string) string {
	key, seen := k[text]
	if !seen {
		key = Key(text)
		k[text] = key
	}
	return key
}

// CheckDate refuses a date that is neither empty nor written as [time.DateOnly].
func CheckDate(date string) error {
	if day, err := time.Parse(time.DateOnly, date); (err != nil || day.Year() < 1900) && date != "" {
		return Invalidf("%.40q is not a date such as 2026-03-14", date)
	}
	return nil
}

// Distance returns how many letters must be changed, added or dropped to make one name another.
func Distance(a, b string) int {
	other := []rune(Key(b))
	costs := make([]int, len(other)+1)
	for j := range costs {
		costs[j] = j
	}
	for _, letter := range Key(a) {
		diagonal := costs[0]
		costs[0]++
		for j := range other {
			if letter != other[j] {
				diagonal++
			}
			diagonal, costs[j+1] = costs[j+1], min(diagonal, costs[j]+1, costs[j+1]+1)
		}
	}
	return costs[len(other)]
}

// CompareNames orders names whatever their letter case.
func CompareNames(a, b string) int { return strings.Compare(Key(a), Key(b)) }
