package secretary

import (
	"fmt"
	"maps"
	"net/url"
	"strconv"
	"strings"

	"github.com/pinfall/pinfall/internal/league"
	"github.com/pinfall/pinfall/internal/view/standings"
)

// spareRows are for substitutes who take over during the night.
const spareRows = 2

// A Grid is the form for a week's scores. What its fields hold is in a [url.Values] beside it.
type Grid struct {
	Week           *league.Week
	Day            string
	Previous, Next int
	Games          []int // their numbers
	Perfect        int   // the highest score
	Handicap       bool
	Pairs          []Pair
	Bowlers        []string          // to suggest
	Figures        map[string]string // by the name of what they stand beside
	ForCaptain     bool
	HasCaptains    bool // some team has a key
}

// A Pair is one match of the grid.
type Pair struct {
	Lanes       string
	Lane        int
	Live        string
	CanGoLive   bool
	Unconfirmed bool
	Closed      bool // to its captains
	Sides       []GridSide
	Conflicts   []string // with what somebody else has saved
}

// A GridSide is one team's half of a [Pair]. Its fields, like a row's, are named by its Key and a suffix.
type GridSide struct {
	Key, Team    string
	Rows, Spares []string // their keys
}

func sideKey(lane, side int) string       { return fmt.Sprintf("l%ds%d", lane, side) }
func rowKey(side string, row int) string  { return fmt.Sprintf("%sr%d", side, row) }
func gameKey(row string, game int) string { return fmt.Sprintf("%sg%d", row, game+1) }

// shownKey names the field that has what a pair's others started as.
func shownKey(lane int) string { return fmt.Sprintf("l%dshown", lane) }

// DropPair deletes all that is named for a pair of lanes.
func DropPair[V any](named map[string]V, lane int) {
	start := fmt.Sprintf("l%ds", lane)
	maps.DeleteFunc(named, func(name string, _ V) bool { return strings.HasPrefix(name, start) })
}

// NewGrid returns the grid of the week that follows a season's last, with what its fields start as.
func NewGrid(before *league.Season, w *league.Week) (*Grid, url.Values) {
	g := &Grid{Week: w, Day: standings.Day(w.Date), Perfect: before.Perfect(), Handicap: !before.Handicap.Scratch(), Figures: map[string]string{}}
	g.Games = Numbers(before.Games)
	for _, b := range before.BowlerRecords() {
		g.Bowlers = append(g.Bowlers, b.Name)
	}
	for _, other := range before.Weeks {
		if other.Number < w.Number {
			g.Previous = other.Number
		} else if other.Number > w.Number && g.Next == 0 {
			g.Next = other.Number
		}
	}
	form := url.Values{}
	for _, sheet := range before.ScoreSheets(w) {
		maps.Copy(form, SheetForm(sheet))
		maps.Copy(g.Figures, Figures(&before.Rules, before.Result(&sheet), form, nil))
		g.Pairs = append(g.Pairs, Pair{
			Lanes: standings.Lanes(sheet.Lane), Lane: sheet.Lane,
			Live: sheet.Live, CanGoLive: sheet.Live == "" && !sheet.HasGames(),
			Unconfirmed: sheet.Review == league.Unconfirmed, Closed: sheet.Closed(),
		})
	}
	return g, form
}

// TakeRows gives the grid the teams and rows that a form has.
func (g *Grid) TakeRows(form url.Values) {
	for i := range g.Pairs {
		pair := &g.Pairs[i]
		for n := 0; n < 2 && form.Has(sideKey(pair.Lane, n)+"team"); n++ {
			key := sideKey(pair.Lane, n)
			side, rows := GridSide{Key: key, Team: form.Get(key + "team")}, rowKeys(form, key)
			for _, row := range rows {
				if form.Has(row + "spare") {
					side.Spares = append(side.Spares, row)
				} else {
					side.Rows = append(side.Rows, row)
				}
			}
			pair.Sides = append(pair.Sides, side)
		}
	}
}

func rowKeys(form url.Values, side string) (keys []string) {
	for len(keys) < league.MaxLineup+spareRows && form.Has(rowKey(side, len(keys))+"name") {
		keys = append(keys, rowKey(side, len(keys)))
	}
	return keys
}

// SheetForm returns what a pair's fields hold for a score sheet.
func SheetForm(sheet league.Match) url.Values {
	form := url.Values{}
	for n, side := range sheet.Sides {
		key := sideKey(sheet.Lane, n)
		form.Set(key+"team", side.Team)
		form.Set(key+"date", side.Date)
		form.Set(key+"note", side.Note)
		if side.Points != nil {
			form.Set(key+"points", side.Points.String())
		}
		for i, e := range side.Lineup {
			row := rowKey(key, i)
			form.Set(row+"name", e.Name())
			form.Set(row+"position", strconv.Itoa(e.Position))
			for game, score := range e.Games {
				form.Set(gameKey(row, game), score.String())
			}
		}
		for i := range spareRows {
			row := rowKey(key, len(side.Lineup)+i)
			form.Set(row+"name", "")
			form.Set(row+"spare", "1")
		}
	}
	form.Set(shownKey(sheet.Lane), form.Encode())
	return form
}

// Retype makes a pair's fields hold a sheet, as if it had been typed over the one that is saved.
func Retype(form url.Values, sheet, saved league.Match) {
	DropPair(form, sheet.Lane)
	maps.Copy(form, SheetForm(sheet))
	form[shownKey(sheet.Lane)] = SheetForm(saved)[shownKey(sheet.Lane)]
}
