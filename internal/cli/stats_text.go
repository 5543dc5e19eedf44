package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/pinfall/pinfall/internal/stats"
)

// statsTable has a row for each bowler or group, and below that one for each part in shared games.
func (p palette) statsTable(all []stats.Figures, by stats.Grouping) string {
	who := []string{"Bowler"}
	if by != "" {
		who = append(who, strings.ToUpper(string(by[:1]))+string(by[1:]))
	}
	header := slices.Concat(who, []string{"Games", "Average", "High", "Series", "Strikes", "Spares"})
	if slices.ContainsFunc(all, func(f stats.Figures) bool { return f.Handicap != nil }) {
		header = append(header, "Handicap")
	}
	var own, shared [][]string
	note := ""
	if by != "" {
		note = "\nAny difference between a bowler's averages could be luck.\n"
	}
	for _, f := range all {
		name := []string{f.Bowler}
		if f.Group != nil {
			name = append(name, cmp.Or(*f.Group, "(not given)"))
		}
		average := strconv.Itoa(f.Average)
		if f.Differs != nil && *f.Differs {
			average, note = "* "+average, "\n* Further from the bowler's other games than luck explains. The rest could be luck.\n"
		}
		if f.Games > 0 {
			own = append(own, slices.Concat(name, []string{
				strconv.Itoa(f.Games), average, strconv.Itoa(f.HighGame), optional(f.HighSeries),
				f.Strikes.String(), f.Spares.String(), optional(f.Handicap),
			})[:len(header)])
		}
		if f.Shared.Any() {
			shared = append(shared, slices.Concat(name, sharedCells(f.Shared)))
		}
	}
	return p.tables(
		textTable{header, own, len(who)},
		textTable{slices.Concat([]string{"In shared games"}, who[1:], sharedHeader), shared, len(who)},
	) + note
}

var sharedHeader = []string{"Fills", "Strikes", "First ball", "Spares"}

func sharedCells(s stats.Shared) []string {
	return []string{s.Fills.String(), s.Strikes.String(), s.FirstBall.String(), s.Spares.String()}
}

func (p palette) bowlerStats(f stats.Figures) string {
	rows := [][]string{{"Games", strconv.Itoa(f.Games)}}
	if f.Games > 0 {
		rows = append(rows, [][]string{
			{"Pins", strconv.Itoa(f.Pins)},
			{"Average", strconv.Itoa(f.Average)},
			{"High game", strconv.Itoa(f.HighGame)},
			{"High series", optional(f.HighSeries)},
		}...)
	}
	if f.Handicap != nil {
		rows = append(rows, []string{"Handicap", optional(f.Handicap)})
	}
	if f.BallGames > 0 {
		rows = append(rows, [][]string{
			{"Strikes", f.Strikes.String()},
			{"After a strike", f.AfterStrike.String()},
			{"Longest run", strconv.Itoa(f.LongestRun)},
			{"First ball", f.FirstBall.String()},
			{"Spares", f.Spares.String()},
		}...)
		for _, spares := range f.SparesByLeave() {
			rows = append(rows, []string{spares.Name, spares.Rate.String()})
		}
		if f.FivePin != nil {
			rows = append(rows, []string{"Middle hits", f.MiddleHits.String()}, []string{"Left standing a game", f.LeftStanding.String()})
		}
		rows = append(rows,
			[]string{"Open frames", strconv.Itoa(f.OpenFrames)},
			[]string{"Clean games", fmt.Sprintf("%d of %d", f.CleanGames, f.BallGames)})
	}
	leavesHeader := []string{"Leave", "Name", "Converted"}
	var lost [][]string
	if l := f.Lost; l != nil && f.BallGames > 0 {
		row := func(name string, pins int) []string {
			return []string{name, strconv.Itoa(pins), fmt.Sprintf("%.1f", float64(pins)/float64(f.BallGames))}
		}
		lost = [][]string{row("Single pins", l.SinglePins), row("Multi-pin spares", l.MultiPins), row("Splits", l.Splits)}
		leavesHeader = append(leavesHeader, "Pins lost")
	}
	var shared, leaves [][]string
	if f.Shared.Any() {
		for i, cell := range sharedCells(f.Shared) {
			shared = append(shared, []string{sharedHeader[i], cell})
		}
	}
	for _, leave := range f.Leaves {
		leaves = append(leaves, []string{leave.Pins.String(), leave.Name(), leave.String(), optional(leave.Lost)}[:len(leavesHeader)])
	}
	return p.tables(
		textTable{[]string{f.Bowler, f.Rules.String()}, rows, 1},
		textTable{[]string{"In shared games", ""}, shared, 1},
		textTable{[]string{"Misses", "Pins lost", "A game"}, lost, 1},
		textTable{leavesHeader, leaves, 2},
	) + p.advice(f.Advice())
}

// advice comes last, where a terminal leaves it in sight.
func (p palette) advice(a *stats.Advice) string {
	if a == nil {
		return ""
	}
	var text strings.Builder
	if len(a.Drills) > 0 {
		text.WriteString("\n" + p.strong.Render("What to practise") + "\n")
	}
	for i, drill := range a.Drills {
		fmt.Fprintf(&text, "%d. %s\n", i+1, drill)
	}
	if line := cmp.Or(a.Wait(), a.Likeness()); line != "" {
		text.WriteString("\n" + line + "\n")
	}
	return text.String()
}

type textTable struct {
	header      []string
	rows        [][]string
	firstNumber int
}

// tables draws those that have rows, with a line between.
func (p palette) tables(tables ...textTable) string {
	var drawn []string
	for _, t := range tables {
		if len(t.rows) > 0 {
			drawn = append(drawn, p.table(t.header, t.rows, t.firstNumber))
		}
	}
	return strings.Join(drawn, "\n")
}
