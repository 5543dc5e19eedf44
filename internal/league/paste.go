package league

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/pinfall/pinfall/internal/record"
)

// AddTeams adds teams and bowlers that were typed or pasted. A bowler's name may
// be followed by an entering average, opening games and pins.
//
//	Owls: Ann 165 24 3890, Bo, Cy 142
//	Owls,Ann,165,24,3890                   a spreadsheet's cells, between tabs, commas or semicolons
//	Owls                                   and its bowlers on the lines below
//
// A member number follows a name as #1234 or 123-4567, or has a heading over it.
// A team may come up again, and one called Substitutes stands for none.
func (l *League) AddTeams(text string) error {
	lines, err := outline(text, l.TeamSize)
	if err != nil {
		return record.InField("teams", err)
	}
	team := ""
	var members memberColumns
	for _, line := range lines {
		switch {
		case line.isHeader():
			members = memberColumnsOf(line.cells)
			err = checkPastedHeader(members.without(line.cells))
		case line.team+team == "":
			err = record.Invalidf("%.40q is on no team: start with one, as in Owls: Ann 165, Bo", strings.Join(line.cells, " "))
		default:
			team = cmp.Or(line.team, team) // a spreadsheet names it once
			err = l.addTeam(team, members.marked(line))
		}
		if err != nil {
			return record.InField("teams", in(fmt.Sprint("line ", line.number), err))
		}
	}
	return nil
}

var (
	decimals       = regexp.MustCompile(`^(\d{2,3})[.,]\d\d?$`)
	nameHeading    = regexp.MustCompile(`(?i)bowler|player|name|member|^$`)
	figureHeadings = []*regexp.Regexp{regexp.MustCompile(`(?i)\bav|enter|book`), regexp.MustCompile(`(?i)games|gms`), regexp.MustCompile(`(?i)pin`)}
)

// checkPastedHeader refuses figures in another order than they are read in.
func checkPastedHeader(headings []string) error {
	var expected []*regexp.Regexp
	for i, heading := range headings {
		switch {
		case len(expected) > 0 && expected[0].MatchString(heading):
			expected = expected[1:]
		case i == 0 || nameHeading.MatchString(heading):
			expected = figureHeadings
		default:
			return record.Invalidf("%.20q cannot be read there: after a bowler come the entering average, games and pins, in that order", heading)
		}
	}
	return nil
}

func (l *League) addTeam(team string, cells []string) error {
	if slices.Contains([]string{"substitutes", "substitute", "subs", "sub"}, record.Key(team)) {
		team = ""
	} else if l.Team(team) == nil {
		l.Teams = append(l.Teams, Team{Name: team})
	}
	if len(l.Teams) > MaxTeams || len(l.Bowlers)+len(cells) > MaxBowlers {
		return record.Invalidf("a league has at most %d teams and %d bowlers", MaxTeams, MaxBowlers)
	}
	known := len(l.Bowlers)
	var places []func(int) // for the numbers that follow a name
	for _, cell := range cells {
		n, err := ParseWhole(decimals.ReplaceAllString(cell, "$1")) // an average drops its fraction
		switch {
		case cell == "":
			places = places[min(1, len(places)):]
		case memberCell.MatchString(cell):
			if len(l.Bowlers) == known || l.Bowlers[len(l.Bowlers)-1].Member != "" {
				return record.Invalidf("the member number %.20s is nobody's", strings.TrimLeft(cell, "#\t"))
			}
			l.Bowlers[len(l.Bowlers)-1].Member = strings.TrimLeft(cell, "#\t")
		case strings.ContainsFunc(cell, unicode.IsLetter):
			l.Bowlers = append(l.Bowlers, Bowler{Name: cell, Team: team})
			b := &l.Bowlers[len(l.Bowlers)-1]
			places = []func(int){func(n int) { b.Entering = &n }, func(n int) { b.Opening.Games = n }, func(n int) { b.Opening.Pins = n }}
		case err != nil || len(places) == 0:
			return record.Invalidf("%.20s is not a whole number that follows a bowler, as an average, games or pins", cell)
		default:
			places[0](n)
			places = places[1:]
		}
	}
	l.Bowlers = append(l.Bowlers[:known], slices.DeleteFunc(l.Bowlers[known:], func(b Bowler) bool { return IsVacancy(b.Name) })...)
	for _, b := range l.Bowlers[known:] {
		if err := l.CheckOpening(&b); err != nil {
			return record.Invalidf("%v. After a bowler come the entering average, games and pins", err)
		}
	}
	return nil
}
