package reconcile_test

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/xuri/excelize/v2"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/sheet"
)

// A night is one bowler's three games. An absence is below zero.
type night struct {
	bowler string
	week   int
	date   time.Time
	games  [3]int
}

// What a row of a sheet holds.
const (
	aSeries     = "a series"
	aGame       = "a game"
	aCell       = "a series in one cell"
	allWeeks    = "a bowler's weeks"
	allBowlers  = "a game of each bowler"
	yearlessDay = "2 Jan"
)

// A keeper is how one person keeps a sheet, week after week.
type keeper struct {
	row                      string
	name, date, game, absent string // headings
	scoreColumns             [3]string
	dateLayout, sub, between string
	footer                   []string
	rules                    pinfall.Rules
	separator                rune

	dated, weekly, datesOnce, headless, lanes bool
	title, summaryAbove, box, gap, zeros      bool // clutter
	notes, workbook, merged, standings        bool
}

func oneOf[T any](rng *rand.Rand, choices ...T) T { return choices[rng.IntN(len(choices))] }

func newKeeper(rng *rand.Rand) keeper {
	oneIn := func(n int) bool { return rng.IntN(n) == 0 }
	k := keeper{
		row:  oneOf(rng, aSeries, aSeries, aSeries, aGame, aGame, aCell, allWeeks, allBowlers),
		name: oneOf(rng, "Name", "BOWLER", "Player Name"), date: oneOf(rng, "Date", "Date Bowled", "Week of"),
		game: oneOf(rng, "Game %d", "G%d", "-%d-", "Gm. %d", "Score %d"), absent: oneOf(rng, "", "", "Absent?", "Blind", "No show"),
		scoreColumns: oneOf(rng, [3]string{"Scratch", "Hdcp", "Total"}, [3]string{"Pins", "Hdcp", "Total"}, [3]string{"Total", "Strikes", "Pins"}),
		dateLayout:   oneOf(rng, time.DateOnly, "2 Jan 2006", "January 2, 2006", yearlessDay),
		sub:          oneOf(rng, "%s", "%s (sub)", "%s - Sub", "Sub: %s"), between: oneOf(rng, " ", ", ", "/", "-"),
		footer: oneOf(rng, nil, []string{"Average", "High game", "Handicap"}, []string{"Moyenne", "Meilleur"}, []string{"平均"}, []string{""}),
		rules:  oneOf(rng, pinfall.Tenpin, pinfall.Tenpin, pinfall.Duckpin), separator: oneOf(rng, ',', ';', '\t'),
		dated: !oneIn(3), weekly: oneIn(2), datesOnce: oneIn(3), lanes: oneIn(3),
		title: oneIn(2), summaryAbove: oneIn(4), box: oneIn(2), gap: oneIn(2), zeros: oneIn(4),
		notes: oneIn(3), workbook: oneIn(4), merged: oneIn(2), standings: oneIn(2),
	}
	k.weekly = k.weekly || !k.dated
	k.gap = k.gap || slices.Contains(k.footer, "") // directly under the games, an unlabelled row has to add up
	k.lanes = k.lanes && k.row == aSeries
	if k.row == allWeeks || k.row == allBowlers {
		k.absent = ""
	}
	if k.row == aSeries && oneIn(4) {
		k.headless, k.title, k.box, k.summaryAbove = true, false, false, false
	}
	return k
}

// choices are what a keeper has to tell pinfall, the first time only.
func (k keeper) choices(firstDay time.Time) sheet.Options {
	o := sheet.Options{Rules: k.rules}
	if o.BowlerColumns = k.row == allBowlers; k.dateLayout == yearlessDay {
		o.Year = firstDay.Year()
	}
	if k.headless {
		o.Columns = map[string]sheet.Role{}
		for i, c := range k.columns() {
			if c.role != "" {
				o.Columns[string(rune('A'+i))] = c.role
			}
		}
	}
	return o
}

// A column has a cell for a night's row, or for that of one of its games.
type column struct {
	heading string
	role    sheet.Role
	cell    func(n night, game int) string
}

func (k keeper) score(pins int) string {
	switch {
	case pins < 0 && k.absent != "":
		return fmt.Sprint(-pins)
	case pins < 0:
		return fmt.Sprint("a", -pins)
	}
	return fmt.Sprint(pins)
}

func (k keeper) nameOf(n night) string {
	if n.week == 2 && n.bowler == "Ann" {
		return fmt.Sprintf(k.sub, n.bowler)
	}
	return n.bowler
}

func laneOf(game int) string { return fmt.Sprint(7 + game) }

func (k keeper) columns() (all []column) {
	add := func(wanted bool, heading string, role sheet.Role, cell func(night, int) string) {
		if wanted {
			all = append(all, column{heading, role, cell})
		}
	}
	add(k.weekly, "Wk", sheet.Week, func(n night, _ int) string { return fmt.Sprint(n.week) })
	add(k.dated, k.date, sheet.Date, func(n night, _ int) string { return n.date.Format(k.dateLayout) })
	add(k.row != allBowlers, k.name, sheet.Bowler, func(n night, _ int) string { return k.nameOf(n) })
	add(k.row == aGame || k.row == allBowlers, "Game", "", func(_ night, game int) string { return fmt.Sprint(game + 1) })
	if k.row == allBowlers {
		return all
	}
	for i, heading := range k.scoreColumns {
		add(k.row == aGame, heading, "", func(n night, game int) string {
			pins := max(n.games[game], -n.games[game])
			if k.scoreColumns[0] == "Total" { // and beside it, the pins that were knocked down
				return []string{k.score(n.games[game]), "2", fmt.Sprint(min(pins*2/3, 110))}[i]
			}
			return []string{k.score(n.games[game]), "40", fmt.Sprint(pins + 40)}[i]
		})
	}
	for game := range 3 {
		add(k.row == aSeries, fmt.Sprintf(k.game, game+1), sheet.Role(fmt.Sprint("game-", game+1)), func(n night, _ int) string { return k.score(n.games[game]) })
		add(k.lanes && !k.headless, fmt.Sprint("Lane ", game+1), "", func(night, int) string { return laneOf(game) })
	}
	add(k.row == aSeries && k.zeros, fmt.Sprintf(k.game, 4), "game-4", func(night, int) string { return "0" })
	add(k.row == aCell, "Games", "", func(n night, _ int) string {
		return strings.Join([]string{k.score(n.games[0]), k.score(n.games[1]), k.score(n.games[2])}, k.between)
	})
	add(k.row != aGame, "Total", "", func(n night, _ int) string { return fmt.Sprint(max(n.games[0]+n.games[1]+n.games[2], 0)) })
	add(k.absent != "", k.absent, sheet.Absence, func(n night, _ int) string { return map[bool]string{true: "Y"}[n.games[0] < 0] })
	add(k.notes, "Notes", "notes", func(n night, _ int) string { return []string{"", "#REF!", "Close one\nCy, 151, beat me"}[n.week%3] })
	return all
}

// cells returns the header and the rows of games.
func (k keeper) cells(nights []night) [][]string {
	rows, rowOf := [][]string{nil}, map[[2]int]int{}
	for _, c := range k.columns() {
		rows[0] = append(rows[0], c.heading)
	}
	for _, n := range nights {
		if k.row == allBowlers && n.week == 1 {
			rows[0] = append(rows[0], n.bowler)
		}
		for game := range map[bool]int{false: 1, true: 3}[k.row == aGame || k.row == allBowlers] {
			at := [2]int{n.week, game}
			if rowOf[at] == 0 || k.row != allBowlers {
				rowOf[at], rows = len(rows), append(rows, nil)
				for _, c := range k.columns() {
					rows[rowOf[at]] = append(rows[rowOf[at]], c.cell(n, game))
				}
			}
			if k.row == allBowlers {
				rows[rowOf[at]] = append(rows[rowOf[at]], k.score(n.games[game]))
			}
		}
	}
	return rows
}

func (k keeper) rows(nights []night) [][]string {
	if k.row == allWeeks {
		return k.across(nights)
	}
	rows := k.cells(nights)
	when := map[bool]int{false: 1, true: 2}[k.weekly && k.dated] // columns
	for i := len(rows) - 1; k.datesOnce && i > 1; i-- {
		if slices.Equal(rows[i][:when], rows[i-1][:when]) {
			clear(rows[i][:when])
		}
	}
	figure := func(label, number string) []string {
		row := make([]string, len(rows[0]))
		row[0], row[when+1+map[bool]int{true: 1}[k.row == aGame]] = label, number
		return row
	}
	if k.summaryAbove {
		rows = slices.Insert(rows, 1, figure("", "1840"))
	}
	if k.gap {
		rows = append(rows, nil)
	}
	for _, label := range k.footer {
		rows = append(rows, figure(label, "153"))
	}
	if k.headless {
		return rows[1:]
	}
	return rows
}

func (k keeper) across(nights []night) [][]string {
	rows, rowOf := [][]string{{""}, {k.name}}, map[string]int{}
	for _, n := range nights {
		if left := 1 + 4*(n.week-1); left == len(rows[0]) {
			label := fmt.Sprint("Week ", n.week)
			if k.dated {
				label = n.date.Format(k.dateLayout)
			}
			rows[0] = append(rows[0], label, "", "", "")
			rows[1] = append(rows[1], fmt.Sprintf(k.game, 1), fmt.Sprintf(k.game, 2), fmt.Sprintf(k.game, 3), "Total")
		}
		if rowOf[n.bowler] == 0 {
			rowOf[n.bowler], rows = len(rows), append(rows, []string{n.bowler})
		}
		row := &rows[rowOf[n.bowler]]
		*row = append(append(*row, make([]string, 1+4*(n.week-1)-len(*row))...), k.score(n.games[0]), k.score(n.games[1]), k.score(n.games[2]), "250")
	}
	return rows
}

func (k keeper) save(nights []night) []byte {
	rows := k.rows(nights)
	width := len(slices.MaxFunc(rows, func(a, b []string) int { return len(a) - len(b) }))
	for i, figure := range [][]string{{"Season", ""}, {"Average", "153"}, {"High game", "222"}, {"Total", "1840"}} {
		if k.box && k.row != allWeeks {
			rows = append(rows, make([][]string, max(i+1-len(rows), 0))...)
			rows[i] = append(append(rows[i], make([]string, width+1-len(rows[i]))...), figure...)
		}
	}
	if k.title {
		rows = append([][]string{{"Tuesday Mixed scores"}, {"Total", "1840"}, nil}, rows...)
	}
	if k.workbook {
		return k.saveWorkbook(rows)
	}
	var file bytes.Buffer
	out := csv.NewWriter(&file)
	out.Comma, out.UseCRLF = k.separator, k.standings
	must(0, out.WriteAll(rows))
	return file.Bytes()
}

func (k keeper) saveWorkbook(rows [][]string) []byte {
	book := excelize.NewFile()
	absentee := must(book.NewStyle(&excelize.Style{CustomNumFmt: new(`"a"0`)}))
	for i, row := range rows {
		for j, text := range row {
			cell := must(excelize.CoordinatesToCellName(j+1, i+1))
			switch n, err := strconv.Atoi(strings.TrimPrefix(text, "a")); {
			case err != nil:
				must(0, book.SetCellStr("Sheet1", cell, text))
			case text[0] == 'a':
				must(0, book.SetCellValue("Sheet1", cell, n))
				must(0, book.SetCellStyle("Sheet1", cell, cell, absentee))
			default: // as a formula leaves it
				must(0, book.SetCellValue("Sheet1", cell, float64(n)*(1-1e-13)))
			}
		}
		if k.merged && i > 0 && len(row) > 0 && len(rows[i-1]) > 0 && row[0] != "" && row[0] == rows[i-1][0] {
			must(0, book.MergeCell("Sheet1", fmt.Sprint("A", i), fmt.Sprint("A", i+1)))
		}
	}
	if k.standings && !k.headless {
		must(book.NewSheet("Standings"))
		must(0, book.SetSheetRow("Standings", "A1", &[]any{"Bowler", "Games", "Total"}))
		must(0, book.SetSheetRow("Standings", "A2", &[]any{"Ann", 1, 153}))
	}
	return must(book.WriteToBuffer()).Bytes()
}
