package league

import (
	"slices"
	"strings"
	"unicode"

	"github.com/pinfall/pinfall/internal/record"
)

// CheckNewNames refuses a name that nobody could see or use. One that an earlier state of the league had may stay.
func (l *League) CheckNewNames(was *League) error {
	if l.Name != was.Name {
		if slices.Contains([]string{"schedule", ".", ".."}, record.Key(l.Name)) {
			return record.InField("name", record.Invalidf("a league cannot be called %q, since in an address that means something else", l.Name))
		}
		if !visible(l.Name) {
			return record.InField("name", record.Invalid("a league needs a name that can be seen"))
		}
	}
	for _, t := range l.Teams {
		if !visible(t.Name) && was.Team(t.Name) == nil {
			return record.Invalid("a team needs a name that can be seen")
		}
	}
	for _, b := range l.Bowlers {
		if b.ID == 0 && !visible(b.Name) {
			return record.Invalid("a bowler needs a name that can be seen")
		}
	}
	return nil
}

func visible(name string) bool {
	const blankBraille = '\u2800'
	return strings.ContainsFunc(name, func(r rune) bool {
		return unicode.In(r, unicode.L, unicode.N, unicode.P, unicode.S) && !unicode.Is(unicode.Other_Default_Ignorable_Code_Point, r) && r != blankBraille
	})
}

// IsVacancy reports whether what stands in a roster for a bowler's name says that there is none.
func IsVacancy(name string) bool {
	return slices.Contains([]string{"vacant", "vacancy", "vac", "open", "blind", "tbd", "tba"}, strings.Trim(record.Key(name), "()[]-*.#0123456789 "))
}
