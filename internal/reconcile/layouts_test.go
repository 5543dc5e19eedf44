package reconcile_test

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"

	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/bowltest"
	"github.com/pinfall/pinfall/internal/sheet"
)

// A night is one bowler's three games. An absence is below zero.
type night struct {
	bowler string
	week   int
	date   time.Time
	games  [3]int
}

// A keeper is how one person keeps a sheet, week after week.
type keeper struct {
	layout                string // a "series" or a "game" a row, or weeks "across"
	dated, weekly, merged bool
	name, date, game      string // headings
	dateLayout            string
	title, sums, box, gap bool
	footer                []string
	workbook              bool
	separator             rune
}

func oneOf[T any](rng *rand.Rand, choices ...T) T { return choices[rng.IntN(len(choices))] }

func newKeeper(rng *rand.Rand) keeper {
	coin := func() bool { return rng.IntN(2) == 0 }
	k := keeper{
		layout: oneOf(rng, "series", "series", "game", "across"), dated: coin(), weekly: coin(), merged: coin(),
		name: oneOf(rng, "Name", "BOWLER", "Player Name"), date: oneOf(rng, "Date", "Date Bowled", "Week of"),
		game: oneOf(rng, "Game %d", "G%d", "-%d-", "Gm. %d", "Score %d"), dateLayout: oneOf(rng, time.DateOnly, "2 Jan 2006", "January 2, 2006"),
		title: coin(), sums: coin(), box: coin(), gap: coin(), workbook: rng.IntN(4) == 0, separator: oneOf(rng, ',', ';', '\t'),
		footer: oneOf(rng, nil, []string{"Average", "High game", "Handicap"}, []string{"Moyenne", "Meilleur"}, []string{"平均"}, []string{""}),
	}
	k.weekly = k.weekly || !k.dated
	k.gap = k.gap || slices.Contains(k.footer, "") // directly under the games, an unlabelled row has to add up
	return k
}

func scoreCell(pins int) string {
	if pins < 0 {
		return fmt.Sprint("a", -pins)
	}
	return fmt.Sprint(pins)
}

func (k keeper) rows(nights []night) (rows [][]string) {
	if k.layout == "across" {
		return k.across(nights)
	}
	when := func(week, date string) (cells []string) {
		if k.weekly {
			cells = append(cells, week)
		}
		if k.dated {
			cells = append(cells, date)
		}
		return cells
	}
	header := append(when("Wk", k.date), k.name, "Game", "Scratch", "Hdcp", "Total")
	if k.layout == "series" {
		header = append(when("Wk", k.date), k.name, fmt.Sprintf(k.game, 1), fmt.Sprintf(k.game, 2), fmt.Sprintf(k.game, 3), "Total")
	}
	rows = append(rows, header)
	for _, n := range nights {
		start := append(when(fmt.Sprint(n.week), n.date.Format(k.dateLayout)), n.bowler)
		if k.layout == "series" {
			rows = append(rows, append(start, scoreCell(n.games[0]), scoreCell(n.games[1]), scoreCell(n.games[2]), fmt.Sprint(n.games[0]+n.games[1]+n.games[2])))
			continue
		}
		for i, pins := range n.games {
			rows = append(rows, append(slices.Clone(start), fmt.Sprint(i+1), scoreCell(pins), "40", fmt.Sprint(pins+40)))
		}
	}
	if k.gap {
		rows = append(rows, nil)
	}
	for _, label := range k.footer {
		row := make([]string, len(header))
		row[0], row[len(row)-3] = label, "153"
		rows = append(rows, row)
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
		*row = append(append(*row, make([]string, 1+4*(n.week-1)-len(*row))...), scoreCell(n.games[0]), scoreCell(n.games[1]), scoreCell(n.games[2]), "250")
	}
	return rows
}

func (k keeper) save(nights []night) []byte {
	rows := k.rows(nights)
	width := len(slices.MaxFunc(rows, func(a, b []string) int { return len(a) - len(b) }))
	for i, figure := range [][]string{{"Season", ""}, {"Average", "153"}, {"High game", "222"}, {"Total", "1840"}} {
		if k.box && k.layout != "across" {
			rows = append(rows, make([][]string, max(i+1-len(rows), 0))...)
			rows[i] = append(append(rows[i], make([]string, width+1-len(rows[i]))...), figure...)
		}
	}
	if k.title {
		rows = append([][]string{{"Tuesday Mixed scores"}, {"Total", "1840"}, nil}, rows...)
	}
	var file bytes.Buffer
	if !k.workbook {
		out := csv.NewWriter(&file)
		out.Comma, out.UseCRLF = k.separator, k.sums
		must(0, out.WriteAll(rows))
		return file.Bytes()
	}
	book := excelize.NewFile()
	for i, row := range rows {
		cell := fmt.Sprint("A", i+1)
		must(0, book.SetSheetRow("Sheet1", cell, &row))
		if k.merged && i > 0 && len(row) > 0 && len(rows[i-1]) > 0 && row[0] != "" && row[0] == rows[i-1][0] {
			must(0, book.MergeCell("Sheet1", fmt.Sprint("A", i), cell))
		}
	}
	if k.sums {
		must(book.NewSheet("Standings"))
		must(0, book.SetSheetRow("Standings", "A1", &[]any{"Bowler", "Games", "Total"}))
		must(0, book.SetSheetRow("Standings", "A2", &[]any{"Ann", 1, 153}))
	}
	must(0, book.Write(&file))
	return file.Bytes()
}

// slip makes a mistake that a later week puts right.
func (k keeper) slip(rng *rand.Rand, n night) night {
	switch rng.IntN(3) {
	case 0:
		n.bowler += "e"
	case 1:
		if k.layout != "across" {
			n.date = n.date.AddDate(-1, 0, 0)
		}
	default:
		n.games[1] = 1 + rng.IntN(50)
	}
	return n
}

func (k keeper) describe(bowler string, week int, date string, number, pins int) string {
	if !k.dated {
		return fmt.Sprint(bowler, " week ", week, " game ", number, ": ", pins)
	}
	return fmt.Sprint(bowler, " ", date, " game ", number, ": ", pins)
}

// TestAnySheetGivesItsGamesWeekAfterWeek lays known games out in many ways, with clutter and
// with slips that are later put right. After each week the history must be exactly the sheet's games.
func TestAnySheetGivesItsGamesWeekAfterWeek(t *testing.T) {
	a := newImporter(t).App
	for seed := range uint64(40) {
		rng := bowltest.Seeded(seed)
		k := newKeeper(rng)
		var truth []night
		var imports []int64
		for week := 1; week <= 4; week++ {
			for _, bowler := range []string{"Ann", "Low", "Zoë Li"} {
				n := night{bowler, week, time.Date(2026, time.January, 7*week, 0, 0, 0, 0, time.UTC), [3]int{}}
				for i := range n.games {
					n.games[i] = oneOf(rng, 150, 150, 90+rng.IntN(170), 90+rng.IntN(170), 90+rng.IntN(170))
				}
				if bowler == "Low" && rng.IntN(3) == 0 {
					n.games[0] = -140
				}
				truth = append(truth, n)
			}
			written, wrong := slices.Clone(truth), len(truth)-1-rng.IntN(3)
			written[wrong] = k.slip(rng, written[wrong])
			file := k.save(written)
			reading, err := a.ReadFile(t.Context(), fmt.Sprintf("scores (%d)", week), bytes.NewReader(file), sheet.Options{})
			if err != nil || len(reading.Bad) > 0 {
				t.Fatalf("seed %d, week %d: %v %v\n%q", seed, week, err, reading.Bad, k.rows(written))
			}
			imports = append(imports, must(a.Import(t.Context(), []*sheet.Reading{reading}, app.ImportOptions{})).ID)

			var got, want []string
			for _, g := range allGames(a) {
				got = append(got, k.describe(g.Bowler.Name, g.Week, g.Date, g.Number, g.Total()))
			}
			for _, n := range written {
				for i, pins := range n.games {
					if pins >= 0 {
						want = append(want, k.describe(n.bowler, n.week, n.date.Format(time.DateOnly), i+1, pins))
					}
				}
			}
			slices.Sort(got)
			if slices.Sort(want); !slices.Equal(got, want) {
				t.Fatalf("seed %d, week %d, %+v:\n%q\ngot\n%s\nwant\n%s", seed, week, k, k.rows(written), strings.Join(got, "\n"), strings.Join(want, "\n"))
			}
		}
		rng.Shuffle(len(imports), func(i, j int) { imports[i], imports[j] = imports[j], imports[i] })
		for _, id := range imports {
			must(a.UndoImport(t.Context(), id))
		}
		if left := allGames(a); len(left) > 0 {
			t.Fatalf("seed %d: taking every import back left %d games", seed, len(left))
		}
	}
}
