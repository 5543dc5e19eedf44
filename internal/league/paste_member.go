package league

import (
	"regexp"
	"slices"
	"strings"
)

var (
	memberCell    = regexp.MustCompile(`^(#\t.*|#\S*\d\S*|\d+-\d{3,})$`)
	typedMember   = regexp.MustCompile(`\s(#[\pL-]*\d[\pL\d-]{3,}|\d+-\d{3,}\b)`)
	memberHeading = regexp.MustCompile(`(?i)^(membership|usbc|btba|ctf|tba)\b|^(member|bowler|card|licen[cs]e|sanction)? ?(#|id|no\.?|number)$`)
)

// memberColumns are those that a pasted header gives to member numbers.
type memberColumns struct {
	at    []int
	first bool // each comes before its bowler's name
}

// memberColumnsOf takes a plain "Member" for the name, unless another column is that.
func memberColumnsOf(headings []string) (c memberColumns) {
	isName := func(heading string) bool {
		return nameHeading.MatchString(heading) && !memberHeading.MatchString(heading) && !strings.HasPrefix(strings.ToLower(heading), "member") && heading != ""
	}
	name := slices.IndexFunc(headings, isName)
	for i, heading := range headings {
		if memberHeading.MatchString(heading) || name >= 0 && strings.EqualFold(heading, "member") {
			c.at = append(c.at, i)
		}
	}
	c.first = len(c.at) > 0 && c.at[0] == 0
	return c
}

func (c memberColumns) without(cells []string) (rest []string) {
	for i, cell := range cells {
		if !slices.Contains(c.at, i) {
			rest = append(rest, cell)
		}
	}
	return rest
}

// marked returns a line's cells with each member number after its bowler's name, and marked as no name can be.
func (c memberColumns) marked(line pastedLine) (marked []string) {
	var waiting []string
	for i, cell := range line.cells {
		number := "#\t" + strings.TrimPrefix(cell, "#")
		switch {
		case line.typed || !slices.Contains(c.at, i):
			marked, waiting = append(append(marked, takeApart(cell)...), waiting...), nil
		case !strings.ContainsAny(cell, "0123456789"): // as in "pending"
		case c.first:
			waiting = []string{number}
		default:
			marked = append(marked, number)
		}
	}
	return marked
}
