package record

import (
	"fmt"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// MaxText is the most characters in a name, event or location.
const MaxText = 200

// Invalid is an error in what a user gave, other than a slip in a game.
type Invalid string

func (e Invalid) Error() string { return string(e) }

// Invalidf formats an [Invalid].
func Invalidf(format string, args ...any) error { return Invalid(fmt.Sprintf(format, args...)) }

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

// Key returns what names have in common when they differ only in letter case,
// spacing or Unicode form.
func Key(name string) string {
	return norm.NFC.String(cases.Fold().String(norm.NFKD.String(strings.Join(strings.Fields(name), " "))))
}

// CheckDate refuses a date that is neither empty nor written as [time.DateOnly].
func CheckDate(date string) error {
	if day, err := time.Parse(time.DateOnly, date); (err != nil || day.Year() < 1900) && date != "" {
		return Invalidf("%.40q is not a date such as 2026-03-14", date)
	}
	return nil
}
