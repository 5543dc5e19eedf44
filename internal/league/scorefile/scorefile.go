// Package scorefile turns the reading of a secretary's own spreadsheet into a league's rows.
package scorefile

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/pinfall/pinfall/internal/league"
	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/sheet"
)

// Rows returns the rows of a file that was read with its unbowled games kept. It refuses one with a bad row.
// A bowler with the member number of one of the league's has that one's name, however the file spells it.
func Rows(reading *sheet.Reading, bowlers []league.Bowler) (rows []league.Row, _ error) {
	if len(reading.Bad) > 0 {
		return nil, record.Invalid(strings.Join(remarks(reading.Name, reading.Bad), "\n"))
	}
	type bowlersNight struct {
		week               int
		date, team, bowler string
	}
	latest := map[bowlersNight]int{}
	for _, e := range reading.Games {
		score, err := scoreOf(e)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", e.In(reading.Name), err)
		}
		name, err := nameOf(e, bowlers)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", e.In(reading.Name), err)
		}
		night := bowlersNight{e.Week, e.Date, e.Team, name}
		i, found := latest[night]
		if !found || !place(&rows[i], e.Number, score) {
			latest[night] = len(rows)
			rows = append(rows, league.Row{Line: e.Line, Week: e.Week, Date: e.Date, Team: e.Team, Bowler: name})
			place(&rows[len(rows)-1], e.Number, score)
		}
	}
	for i, row := range rows {
		if !slices.ContainsFunc(row.Games, func(s league.Score) bool { return s.Kind != league.Vacant && s.Kind != league.SatOut }) {
			rows[i].Bowler = ""
		}
	}
	return rows, nil
}

func nameOf(e *sheet.Entry, bowlers []league.Bowler) (string, error) {
	if e.Member == "" {
		return e.Bowler, nil
	}
	if i := slices.IndexFunc(bowlers, func(b league.Bowler) bool { return record.Key(b.Member) == record.Key(e.Member) }); i >= 0 {
		return bowlers[i].Name, nil
	}
	if i := slices.IndexFunc(bowlers, func(b league.Bowler) bool { return b.Member != "" && record.Key(b.Name) == record.Key(e.Bowler) }); i >= 0 {
		return "", record.Invalidf("%s has the member number %s here, and another in the league: correct it, or add this bowler to the league first", e.Bowler, e.Member)
	}
	return e.Bowler, nil
}

// Notes returns what a reading assumed or passed over: tabs, columns and rows.
func Notes(reading *sheet.Reading) []string {
	var notes []sheet.Remark
	for _, tab := range reading.Tabs {
		var at sheet.Place
		if len(reading.Tabs) > 1 {
			at.Sheet = tab.Name
		}
		if tab.PassedOver != "" {
			notes = append(notes, sheet.Remark{Place: at, Text: "passed over the tab: " + tab.PassedOver})
		} else if unread := tab.Unread(); unread != nil {
			notes = append(notes, sheet.Remark{Place: at, Text: fmt.Sprintf("not read: %.400s", strings.Join(unread, ", "))})
		}
	}
	return remarks(reading.Name, append(notes, reading.Notes...))
}

func scoreOf(e *sheet.Entry) (league.Score, error) {
	switch {
	case e.Number > league.MaxGames && e.Unbowled != sheet.Blank:
		return league.Score{}, record.Invalidf("week %d: %s has a game %d, and no league night has", e.Week, e.Bowler, e.Number)
	case e.Unbowled == sheet.Absent && e.Bowler == "":
		return league.Score{}, record.Invalidf("week %d: an absentee of %s needs a name, since the score comes from their average", e.Week, e.Team)
	case e.Unbowled == sheet.Absent:
		return league.Score{Kind: league.Absent}, nil
	case e.Unbowled == sheet.Vacant:
		return league.Score{Kind: league.Vacant}, nil
	case e.Unbowled == sheet.Blank:
		return league.Score{Kind: league.SatOut}, nil
	case !e.Complete():
		return league.Score{}, record.Invalidf("week %d: a game of %s is not finished", e.Week, e.Bowler)
	}
	return league.Pins(e.Total()), nil
}

// place puts a score in a row as the game with a number, or else as its next. It reports whether that was free.
func place(row *league.Row, number int, score league.Score) bool {
	number = min(cmp.Or(number, len(row.Games)+1), league.MaxGames+1)
	row.Games = append(row.Games, make([]league.Score, max(number-len(row.Games), 0))...)
	if row.Games[number-1].Kind != league.SatOut {
		return false
	}
	row.Games[number-1] = score
	return true
}

// remarks returns the first of a reading's remarks, which are enough to act on.
func remarks(file string, all []sheet.Remark) (lines []string) {
	const most = 20
	for _, remark := range all[:min(len(all), most)] {
		lines = append(lines, remark.In(file)+": "+remark.Text)
	}
	if len(all) > most {
		lines = append(lines, fmt.Sprintf("and %d more", len(all)-most))
	}
	return lines
}
