package record

import "strings"

// An Absence is why a game that a league scores was not bowled.
type Absence string

// The absences.
const (
	Absent Absence = "absent" // its bowler stayed away
	Vacant Absence = "vacant" // it has no bowler
)

// AbsenceCalled returns what a word such as "blind" or "v" stands for, or "" if it is no absence.
func AbsenceCalled(word string) Absence {
	switch strings.ToLower(word) {
	case "a", "ab", "abs", "absent", "absentee", "absence", "b", "bl", "bld", "blind":
		return Absent
	case "v", "vac", "vacant", "vacancy":
		return Vacant
	}
	return ""
}
