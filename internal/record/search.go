package record

import (
	"slices"
	"strings"
	"time"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// A Search is the words of a search box. It finds texts whatever their letter case, accents and apostrophes.
type Search []string

// NewSearch reads what was typed, without the words and signs that only join names.
func NewSearch(typed string) Search {
	words := strings.FieldsFunc(bare(typed), func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",;&", r) })
	if len(words) < 3 { // it may be the start of Andy or Val
		return words
	}
	return slices.DeleteFunc(words, func(word string) bool { return word == "and" || word == "v" || word == "vs" })
}

// Finds reports whether each word is in one of some texts, or else names a part of a date, which may be empty.
func (s Search) Finds(date string, texts ...string) bool {
	if len(s) == 0 {
		return true
	}
	all := date + " " + bare(strings.Join(texts, " "))
	day, err := time.Parse(time.DateOnly, date)
	return !slices.ContainsFunc(s, func(word string) bool {
		const abbreviated = len("nov")
		isMonth := err == nil && len(word) >= abbreviated && strings.HasPrefix(strings.ToLower(day.Month().String()), word)
		return !isMonth && !strings.Contains(all, word)
	})
}

// bare returns a text's [Key] as it would be typed on a plain keyboard.
func bare(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) || strings.ContainsRune("'’‘ʼ`", r) {
			return -1
		}
		if i := slices.Index([]rune("øłđı"), r); i >= 0 { // these have no accent to take off
			return rune("oldi"[i])
		}
		return r
	}, norm.NFD.String(Key(text)))
}
