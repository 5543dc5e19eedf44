package league

import (
	"encoding/csv"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/pinfall/pinfall/internal/record"
)

// A pastedLine is a line of a roster. One with no team goes on with the team above.
type pastedLine struct {
	number int
	team   string
	cells  []string
	typed  bool // after a colon, so that it has no columns
	commas bool // it was parted by those, and not by tabs
	inset  bool // by spaces or a bullet
}

const longestLine = 10_000

var (
	listMark      = regexp.MustCompile(`^(?:[-*•–]|\d{1,3}[.)]) +`)
	thousandComma = regexp.MustCompile(`(\s\d{1,3}),(\d{3})\b`)
	lastFigure    = regexp.MustCompile(`^(.*?\S)(?: [-–=])? +\(?(\d+(?:[.,]\d+)?)\)?$`)
	averageLike   = regexp.MustCompile(`^([3-9]\d|[1-9]\d\d)([.,]\d\d?)?$`)
	numberedTeam  = regexp.MustCompile(`(?i)^team \d+$`)
)

// outline reads a roster's lines, and says which of them name teams.
func outline(text string, teamSize int) (lines []pastedLine, _ error) {
	var blocks [][]pastedLine // between blank lines
	number, gap, last := 0, true, pastedLine{}
	for text := range strings.Lines(strings.TrimPrefix(text, "\uFEFF")) {
		if number++; len(text) > longestLine || number > 3*MaxBowlers {
			return nil, record.Invalidf("line %d: this is more than a roster can have", number)
		}
		line, err := splitLine(strings.TrimRight(text, "\r\n"))
		if line.number = number; err != nil {
			return nil, in(fmt.Sprint("line ", number), err)
		}
		switch {
		case line.team == "" && len(line.cells) == 0:
			gap = gap || !last.announces()
			continue
		case gap || line.typed:
			blocks, gap = append(blocks, []pastedLine{line}), false
		default:
			blocks[len(blocks)-1] = append(blocks[len(blocks)-1], line)
		}
		last = line
	}
	spaced := len(slices.DeleteFunc(slices.Clone(blocks), func(block []pastedLine) bool { return !underAName(block) })) > 1
	for _, block := range blocks {
		if err := findBowlers(block, teamSize, spaced); err != nil {
			return nil, err
		}
		lines = append(lines, block...)
	}
	return lines, nil
}

// splitLine takes a line's first cell for its team, until the lines around it show otherwise.
func splitLine(text string) (line pastedLine, err error) {
	inner := strings.TrimLeft(text, " \u00a0")
	line.inset = inner != text || listMark.MatchString(inner) && !unicode.IsDigit(rune(inner[0]))
	inner = listMark.ReplaceAllString(inner, "")
	team, bowlers, colon := strings.Cut(inner, ":")
	var cells []string
	switch {
	case colon && !strings.ContainsAny(team, "\t\"") && averageLike.MatchString(strings.TrimSpace(bowlers)):
		cells = []string{team, bowlers} // as in Ann: 165
	case colon && !strings.ContainsAny(team, "\t\""):
		line.typed = true
		cells = append([]string{team}, strings.FieldsFunc(thousandComma.ReplaceAllString(bowlers, "$1$2"), func(r rune) bool { return strings.ContainsRune(",;\t", r) })...)
	case strings.Contains(inner, "\t"):
		cells = strings.Split(inner, "\t")
	case strings.TrimSpace(inner) != "":
		reader := csv.NewReader(strings.NewReader(thousandComma.ReplaceAllString(inner, "$1$2")))
		if reader.LazyQuotes, reader.TrimLeadingSpace, line.commas = true, true, true; strings.Contains(inner, ";") {
			reader.Comma = ';'
		}
		if cells, err = reader.Read(); err != nil {
			return line, record.Invalidf("%.40q cannot be read as cells", inner)
		}
	}
	for i := range cells {
		cells[i] = strings.TrimSpace(cells[i])
	}
	for len(cells) > 0 && cells[len(cells)-1] == "" {
		cells = cells[:len(cells)-1]
	}
	if len(cells) > 0 {
		line.team, line.cells = cells[0], cells[1:]
	}
	return line, nil
}

// takeApart returns a cell such as "Ann #0012 165 24 3890" as a name, its figures and its member number.
// Figures start with an average, so a small number is part of the name.
func takeApart(cell string) []string {
	var member, figures []string
	if number := typedMember.FindString(cell); number != "" {
		cell, member = strings.Replace(cell, number, "", 1), []string{strings.TrimSpace(number)}
	}
	cells := []string{strings.TrimSpace(cell)}
	for name := cells[0]; len(figures) < 4; {
		parts := lastFigure.FindStringSubmatch(name)
		if parts == nil || !strings.ContainsFunc(parts[1], unicode.IsLetter) {
			break
		}
		if name, figures = parts[1], append([]string{parts[2]}, figures...); averageLike.MatchString(parts[2]) || len(figures) == 2 && len(cells) == 1 {
			cells = append([]string{name}, figures...)
		}
	}
	return append(cells, member...)
}

func (p pastedLine) isHeader() bool {
	return len(p.cells) > 0 && slices.Contains([]string{"team", "team name"}, record.Key(p.team))
}

// announces reports whether the line is a team and a colon, whose bowlers follow.
func (p pastedLine) announces() bool { return p.typed && len(p.cells) == 0 }

// inColumns reports whether the line's second cell is a name and no more.
func (p pastedLine) inColumns() bool {
	return !p.typed && len(p.cells) > 0 && strings.ContainsFunc(p.cells[0], unicode.IsLetter) && len(takeApart(p.cells[0])) == 1
}

// alone reports whether the line is one name with no figures, which may be a team's or a bowler's.
func (p pastedLine) alone() bool {
	return !p.typed && len(p.cells) == 0 && (len(takeApart(p.team)) == 1 || numberedTeam.MatchString(p.team)) && !IsVacancy(p.team)
}

// startsWithBowler reports whether a line under a team's name is plainly not another team's.
func (p pastedLine) startsWithBowler() bool {
	switch {
	case p.team == "" || p.inset || len(p.cells) == 0:
		return p.team == "" || p.inset || !p.alone()
	case len(takeApart(p.team)) > 1 && !numberedTeam.MatchString(p.team):
		return true
	}
	return !strings.ContainsFunc(p.cells[0], unicode.IsLetter)
}

func underAName(block []pastedLine) bool { return len(block) > 1 && block[0].alone() }

// findBowlers takes the team from those lines of a block that have only bowlers.
func findBowlers(block []pastedLine, teamSize int, spaced bool) error {
	head, rest := block[0], block[1:]
	isTeam := func(i int) bool { return !block[i].startsWithBowler() }
	plain := slices.ContainsFunc(rest, pastedLine.startsWithBowler)
	switch {
	case head.isHeader():
		return nil
	case head.inColumns(): // so Top 40 is a team, where a name follows it
		isTeam = func(i int) bool {
			return !block[i].startsWithBowler() || len(block[i].cells) == 0 || block[i].inColumns()
		}
	case head.announces(), spaced && underAName(block):
		isTeam = func(i int) bool { return !block[i].commas && len(block[i].cells) > 0 && !block[i].startsWithBowler() }
	case !underAName(block) || !plain: // whole lines, or a list of teams
		isTeam = func(i int) bool { return !block[i].startsWithBowler() || len(block[i].cells) == 0 && !head.typed }
	case slices.ContainsFunc(rest, func(p pastedLine) bool { return p.inset != head.inset || p.team == "" }):
	case inFullTeams(block, teamSize):
		isTeam = func(i int) bool { return i%(teamSize+1) == 0 }
	default:
		for i, line := range block {
			if line.alone() && (i+1 == len(block) || block[i+1].alone()) {
				return record.Invalidf("line %d: %.40q could be a team or a bowler: put a colon after each team's name", line.number, line.team)
			}
		}
	}
	for i := 1; i < len(block); i++ {
		if line := &block[i]; !isTeam(i) && !line.isHeader() && line.team != "" {
			line.team, line.cells, line.typed = "", append([]string{line.team}, line.cells...), true
		}
	}
	return nil
}

// inFullTeams reports whether a block could be teams each over a full lineup, or is one team.
func inFullTeams(block []pastedLine, teamSize int) bool {
	for team := range slices.Chunk(block, teamSize+1) {
		if !team[0].alone() || len(team) <= teamSize && len(team) < len(block) {
			return false
		}
	}
	return true
}
