package league

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/pinfall/pinfall/internal/record"
)

// AddTeams adds teams and bowlers that were typed or pasted, in two forms of line:
//
//	Owls: Ann 165, Bo, Cy 142              bowlers, with any entering averages
//	Owls⇥Ann⇥165⇥24⇥3890                   cells: entering average, opening games and pins
//
// A member number follows a name as #1234 or 123-4567, or has a heading over it.
// A team may come up again, and one called Substitutes stands for none.
func (l *League) AddTeams(text string) error {
	team, number := "", 0
	var members memberColumns
	for line := range strings.Lines(text) {
		number++
		cells := pastedCells(line)
		var err error
		switch {
		case strings.TrimSpace(line) == "":
		case len(cells) > 1 && record.Key(cells[0]) == "team":
			members = memberColumnsOf(cells[1:])
			err = checkPastedHeader(members.without(cells[1:]))
		default:
			team = cmp.Or(cells[0], team) // a spreadsheet names it once
			err = l.addTeam(team, members.marked(line, cells[1:]))
		}
		if err != nil {
			return record.InField("teams", in(fmt.Sprint("line ", number), err))
		}
	}
	return nil
}

var (
	nameAndAverage = regexp.MustCompile(`^(.*\S)\s+\(?([3-9]\d|[1-9]\d\d)\)?$`)
	inThousands    = regexp.MustCompile(`^(\d{1,3})[,.'\pZ](\d{3})$`)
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

func pastedCells(line string) []string {
	cells := strings.Split(line, "\t")
	if len(cells) == 1 {
		team, bowlers, _ := strings.Cut(line, ":")
		cells = []string{team}
		for bowler := range strings.SplitSeq(bowlers, ",") {
			member := typedMember.FindString(bowler)
			if member != "" {
				bowler = strings.Replace(bowler, member, "", 1)
			}
			if parts := nameAndAverage.FindStringSubmatch(strings.TrimSpace(bowler)); parts != nil {
				cells = append(cells, parts[1:]...)
			} else if strings.TrimSpace(bowler) != "" {
				cells = append(cells, bowler)
			}
			if member != "" {
				cells = append(cells, member)
			}
		}
	}
	for i := range cells {
		cells[i] = strings.TrimSpace(cells[i])
	}
	return cells
}

func (l *League) addTeam(team string, cells []string) error {
	if slices.Contains([]string{"substitutes", "subs"}, record.Key(team)) {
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
		n, err := strconv.Atoi(inThousands.ReplaceAllString(cell, "$1$2"))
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
	for _, b := range l.Bowlers[known:] {
		if b.Opening.Pins < b.Opening.Games {
			return record.Invalidf("%s would have %d pins in %d games: after a bowler come the entering average, games and pins", b.Name, b.Opening.Pins, b.Opening.Games)
		}
	}
	return nil
}

var pairOfNumbers = regexp.MustCompile(`(\d+)\s*[-–v]\s*(\d+)`)

// ParseDraw reads a printed schedule: a line a week, with a pair of team numbers
// such as 1-2 for each pair of lanes, and 0 for the bye. A line may start with its week and a colon.
func ParseDraw(text string, teams int) (draw [][]Pair, _ error) {
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(line[strings.Index(line, ":")+1:]); line == "" {
			continue
		}
		line = strings.ReplaceAll(strings.ToLower(line), "bye", "0")
		if rest := strings.Trim(pairOfNumbers.ReplaceAllString(line, ""), " \t,;|"); rest != "" {
			return nil, record.Invalidf("%.40q is not pairs of team numbers, such as 1-2 3-4", line)
		}
		var week []Pair
		for _, numbers := range pairOfNumbers.FindAllStringSubmatch(line, -1) {
			var pair Pair
			for i, number := range numbers[1:] {
				if pair[i], _ = strconv.Atoi(number); pair[i] > teams {
					return nil, record.Invalidf("%.40q has a team %.10s, and the league has %d: the bye is 0", line, number, teams)
				}
			}
			week = append(week, pair)
		}
		draw = append(draw, week)
	}
	return draw, nil
}
