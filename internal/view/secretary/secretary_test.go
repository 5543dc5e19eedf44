package secretary_test

import (
	"math/rand/v2"
	"testing"

	"github.com/pinfall/pinfall/internal/league"
	"github.com/pinfall/pinfall/internal/league/leaguetest"
	"github.com/pinfall/pinfall/internal/view/secretary"
	"github.com/pinfall/pinfall/internal/view/standings"
)

// untidySeason returns a league in mid-season: teams that have not bowled, games awaited, points set by hand.
func untidySeason(t *testing.T, seed uint64) *league.League {
	random := rand.New(rand.NewPCG(seed, 1))
	rules := league.DefaultRules(1 + random.IntN(3))
	rules.Games, rules.Points.BowlerGame = 1+random.IntN(4), league.Point
	rules.Handicap = league.Handicap{Percent: 90, Base: 220, By: []league.Method{league.ByBowler, league.ByTeam, league.ByDifference}[seed%3]}
	l := leaguetest.Season(rules, 2+random.IntN(3), 3, seed)
	if err := l.Schedule(league.Plan{From: 4, To: 4, Lane: 1, PositionRounds: []int{4}}); err != nil {
		t.Fatal(err)
	}
	l.Splits, l.Weeks[1].Status, l.Weeks[1].Date = []int{3}, league.Postponed, "2027-01-05"
	for at := range l.Sides() {
		switch games := at.Side.Lineup[0].Games; random.IntN(8) {
		case 0:
			at.Side.Lineup = nil
		case 1:
			at.Side.Lineup, at.Side.Points = nil, new(league.Point/2)
		case 2:
			if len(games) > 0 && games[0].Kind != league.SatOut {
				games[0] = []league.Score{{Kind: league.Awaited}, {Kind: league.Vacant}, {Kind: league.Shared, Pins: 99}}[seed%3]
			}
		}
	}
	if err := l.Check(); err != nil {
		t.Fatal(err)
	}
	return l
}

func TestAnUntouchedGridReadsAsWhatItShows(t *testing.T) {
	for seed := range uint64(40) {
		l := untidySeason(t, seed)
		for _, w := range l.Calendar() {
			before := l.Before(w)
			_, form := secretary.NewGrid(before, w)
			sheets := before.ScoreSheets(w)
			for _, sheet := range sheets {
				if read, err := secretary.ReadSheet(form, sheet.Lane); err != nil || read.Stamp() != sheet.Stamp() {
					t.Fatalf("seed %d: got %+v, %v, want %+v", seed, read, err, sheet)
				}
			}
			if papers := secretary.Papers(before, w); len(papers) != len(sheets) {
				t.Fatalf("seed %d: %d score sheets for %d matches", seed, len(papers), len(sheets))
			}
		}
	}
}

func TestEveryWeekOfAnySeasonIsLaidOutSquare(t *testing.T) {
	for seed := range uint64(40) {
		l := untidySeason(t, seed)
		for _, w := range l.Calendar() {
			for _, table := range allTables(standings.Layout{Season: l.Before(w)}) {
				for _, row := range table.Rows {
					if len(row.Cells) != len(table.Columns) {
						t.Fatalf("seed %d: %s has the row %v", seed, table.Title, row)
					}
				}
			}
		}
	}
}

func allTables(layout standings.Layout) (tables []standings.Table) {
	for _, section := range layout.Sheet().Sections() {
		tables = append(tables, section.Tables...)
	}
	for _, team := range layout.Teams {
		tables = append(tables, layout.TeamPage(layout.TeamRecord(team.Name)).Tables...)
	}
	for _, b := range layout.BowlerRecords() {
		tables = append(tables, layout.BowlerPage(b).Tables...)
	}
	for _, result := range layout.Night().Results {
		tables = append(tables, layout.MatchPage(result).Tables...)
	}
	return tables
}
