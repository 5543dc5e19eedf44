package sheet

import (
	"slices"
	"strings"

	"github.com/pinfall/pinfall/internal/record"
)

// These read the ways in which a sheet says that games were not bowled. The words are [record.AbsenceCalled]'s.

var absenceMark = Pattern(`^[(\[]?(?:(\d{1,3})[ (-]*)?(\pL+)\.?[ (:-]*(\d{1,3})?[)\]]?$`)

// absenceMarked reads a score such as "a150", "142b" or "ABS".
func absenceMarked(cell string) Unbowled {
	if m := absenceMark().FindStringSubmatch(narrow(cell)); m != nil {
		return record.AbsenceCalled(m[2])
	}
	return ""
}

// absenceWord is as [record.AbsenceCalled], but for the short forms, which could be anybody's initials.
func absenceWord(word string) Unbowled {
	if len(word) < len("abs") {
		return ""
	}
	return record.AbsenceCalled(word)
}

// absenceAmong returns the absence that a text names, if it has no other words but numbers and those given.
func absenceAmong(text string, others wordSet) (found Unbowled) {
	const longest = len("absent - blind score was used")
	if text == "" || len(text) > longest {
		return ""
	}
	for _, word := range wordsOf(text) {
		if absence := absenceWord(word); absence != "" {
			found = absence
		} else if !others.has(word) && !isDigits(word) {
			return ""
		}
	}
	return found
}

// absenceSpeltOut reads a status or a note that says no more than "absent" or "blind score".
func absenceSpeltOut(cell string) Unbowled { return absenceAmong(cell, "score scores was used") }

// What a column of attendance may ask, besides whether its bowler was [Absent] or [Vacant].
const (
	askedPresent Unbowled = "present"
	askedStatus  Unbowled = "status"
)

func attendanceAsked(heading string) Unbowled {
	const around wordSet = "is was y n yes no score scores used bowler flag g gm game st nd rd th or"
	words := slices.DeleteFunc(wordsOf(heading), func(word string) bool { return around.has(word) || isDigits(word) })
	switch key := strings.Join(words, ""); {
	case wordSet("present attended attendance here ap pa").has(key):
		return askedPresent
	case wordSet("away missed missing").has(key) || headingKey(heading) == "noshow":
		return Absent
	case wordSet("status type").has(key):
		return askedStatus
	}
	return absenceAmong(heading, around)
}

// readAttendance reads a cell's answer to what its column asks.
func readAttendance(asked Unbowled, cell string) (Unbowled, error) {
	yes, no := isYes(cell), wordSet("n no false 0 nein non ☐").has(strings.ToLower(dropPoint(cell)))
	switch {
	case asked == askedStatus || absenceSpeltOut(cell) != "":
		return absenceSpeltOut(cell), nil
	case absenceMarked(cell) != "":
		return absenceMarked(cell), nil
	case asked == askedPresent && no, yes && asked == "":
		return Absent, nil
	case asked != askedPresent && yes:
		return asked, nil
	case yes || no || !isFilled(cell) || isMissing(cell) || wordSet("p present bowled sub").has(strings.ToLower(cell)):
		return "", nil
	}
	return "", record.Invalidf("%.40q does not say whether the bowler was absent: write yes or no", cell)
}

func isYes(cell string) bool {
	return cell != "" && wordSet("y yes true 1 x * ✓ ✔ ☑ j ja si sí oui").has(strings.ToLower(dropPoint(cell)))
}

// A writtenName is what a cell of names says.
type writtenName struct {
	bare     string // without such a tag as "(sub)"
	unbowled Unbowled
	err      error
}

var (
	taggedName = Pattern(`^(.*\S)(?:\s*[(\[]([^()\[\]]+)[)\]]|(?:\s+[-–]|,)\s+(.+))$`)
	substitute = Pattern(`(?i)^\s*sub(stitute|bing)?\b\.?\s*(for\b.*|#?\d*)$`)
	subFirst   = Pattern(`(?i)^(?:[(\[]sub[)\]]|sub ?:|sub [-–]) *(\pL.*)$`)
)

// readName knows "Vacant 2", "Bo (absent)" and "Kit (sub)".
func readName(name string) writtenName {
	if m := taggedName().FindStringSubmatch(name); m != nil && absenceSpeltOut(m[2]+m[3]) == Absent {
		return writtenName{bare: m[1], unbowled: Absent}
	} else if m != nil && substitute().MatchString(m[2]+m[3]) {
		return readName(m[1])
	} else if m := subFirst().FindStringSubmatch(name); m != nil {
		return readName(m[1])
	} else if isError(name) {
		return writtenName{bare: name, err: record.Invalidf("the name is the error %s: mend the formula that gives it", name)}
	}
	const shortest = len("blind") // Abs may be somebody
	if len(name) >= shortest && absenceAmong(name, "bowler score spot position # a b c d e f") != "" {
		return writtenName{bare: name, unbowled: Vacant}
	}
	return writtenName{bare: name}
}
