package standings

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pinfall/pinfall/internal/league"
	"github.com/pinfall/pinfall/internal/view"
)

// A Sheet is what a league is handed each week. A table with no rows is not shown.
type Sheet struct {
	Name, Week, Date, Location string
	Rules                      []string
	Title                      string // the champion, or the call for a roll-off

	Standings []Table // the present part of a split season first, then the whole
	Results   Table
	Next      Table
	Awards    Table
	Averages  []Table
	Highs     []Table
	Rosters   []Table // the substitutes last
}

// A Section is some of a sheet's tables.
type Section struct {
	Name   string
	Tables []Table
}

// Sections returns all of the sheet's tables that have rows.
func (s Sheet) Sections() []Section {
	return []Section{
		{"Standings", filled(slices.Concat(s.Standings, []Table{s.Results, s.Awards, s.Next}))},
		{"Highs", filled(slices.Concat(s.Highs, s.Averages))},
		{"Bowlers", s.Rosters},
	}
}

// Subtitle returns the week, the date and the centre.
func (s Sheet) Subtitle() string { return joined(s.Week, s.Date, s.Location) }

func joined(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(s string) bool { return s == "" }), " · ")
}

func filled(tables []Table) []Table {
	return slices.DeleteFunc(tables, func(t Table) bool { return len(t.Rows) == 0 })
}

// Sheet lays out the sheet for the season's last night.
func (l Layout) Sheet() Sheet {
	highs, averages := l.highs()
	return Sheet{
		Name: l.Name, Week: l.WeekOfSeason(), Date: Day(l.Night().Date), Location: l.Location, Rules: RulesInWords(&l.Rules),
		Title: l.TitleInWords(), Standings: l.StandingsTables(), Results: l.results(), Awards: l.nightsAwards(), Next: l.next(),
		Averages: averages, Highs: highs, Rosters: l.rosters(),
	}
}

// WeekOfSeason says how far the season has come.
func (l Layout) WeekOfSeason() string {
	night := l.Night()
	week := fmt.Sprintf("Week %d of %d", night.Number, l.LastRegularWeek())
	switch {
	case night.Number == 0 && l.FirstWeek() > 1:
		return fmt.Sprintf("Before week %d of %d", l.FirstWeek(), l.LastRegularWeek())
	case night.Number == 0:
		return "Before the first scores"
	case night.RollOff:
		week = fmt.Sprintf("Week %d, a roll-off", night.Number)
	}
	if night.Status != "" {
		week += ", " + string(night.Status)
	}
	return week
}

// StandingsTables returns the standings, and those of each part of the season that has begun.
func (l Layout) StandingsTables() []Table {
	parts := l.Parts()
	if parts == nil {
		return []Table{l.standings(view.Either(l.Over(), "Final standings", "Standings"), l.Standings())}
	}
	reached := l.Weeks[0].Number
	for _, night := range l.Nights {
		reached = max(reached, night.Number)
	}
	var tables []Table
	for _, part := range slices.Backward(parts) {
		if part.From <= reached && part.To >= l.Weeks[0].Number-1 {
			tables = append(tables, l.standings(fmt.Sprintf("%s, weeks %d–%d", part.Name, part.From, part.To), l.StandingsIn(part)))
		}
	}
	if parts[0].Holds(reached) {
		return tables // the whole is the same so far
	}
	return slices.Insert(tables, 1, l.standings("Whole season", l.Standings()))
}

func (l Layout) standings(title string, rows []league.Standing) Table {
	t := Table{Title: title, Columns: slices.Concat(
		figures("Place"), words("Team"), figures("Won", "Lost", "Pins"), minor(figures("Scratch pins", "High game", "High series")),
	)}
	for _, row := range rows {
		t.add(place(&t, row.Place, row.Level), l.team(row.Team), strong(row.Won), row.Lost, row.Pins, row.ScratchPins, some(row.HighGame), some(row.HighSeries))
	}
	return t
}

func place(t *Table, number int, level bool) Cell {
	if !level {
		return Cell{Value: number}
	}
	t.note("= is level on points, and listed by pins.")
	return Cell{Value: number, Mark: "="}
}

func (l Layout) results() Table {
	night := l.Night()
	t := Table{Title: fmt.Sprintf("Week %d results", night.Number), Columns: slices.Concat(
		words("Lane"), words("Team"), gameColumns(l.Games), minor(figures("Scratch")), figures("Total", "Won"),
	)}
	if !night.Scored() {
		return t
	}
	for _, result := range night.Results {
		for i, card := range result.Cards {
			t.add(l.match(result.Lane+i, night.Number, result.Lane), l.team(card.Team), l.teamGames(&t, result, card)).Break = i == 0
		}
		if len(result.Cards) == 1 {
			t.note("%s had the bye.", result.Cards[0].Team)
		}
		if result.Review == league.Unconfirmed {
			t.note("Lanes %s are unconfirmed.", Lanes(result.Lane))
		}
	}
	if !l.Handicap.Scratch() {
		t.note("Games and totals include handicap.")
	}
	if night.RollOff {
		t.note("A roll-off counts in averages, and not in the standings.")
	}
	return t
}

// teamGames returns a side's games with handicap, its scratch series, its total and its points.
func (l Layout) teamGames(t *Table, result *league.Result, card *league.Card) []Cell {
	cells := make([]Cell, l.Games+3)
	for i, game := range card.Games {
		switch {
		case game.Forfeit && result.Awaits(i) && !result.Settled(): // they may yet come
		case game.Forfeit:
			cells[i] = Cell{Value: "F", Tone: Faint}
			t.note("F is a game forfeited for want of a legal lineup.")
		case !game.Awaited:
			cells[i] = wonIf(game.Won, game.Total())
		}
	}
	if card.Complete() && (result.Settled() || card.Total() > 0) {
		cells[l.Games], cells[l.Games+1] = Cell{Value: card.Scratch()}, wonIf(card.SeriesWon, card.Total())
	} else if !result.Settled() {
		t.note("%s: scores are still to come.", card.Team)
	}
	if result.Counts {
		cells[l.Games+2] = strong(card.Won)
	}
	if card.Points != nil {
		t.note("%s: %s.", card.Team, joined("points set by hand", card.Note))
	} else if card.Note != "" {
		t.note("%s: %s", card.Team, card.Note)
	}
	return cells
}

func (l Layout) next() Table {
	w := l.NextWeek()
	if w == nil {
		return Table{}
	}
	t := Table{Title: joined(fmt.Sprintf("Week %d lanes", w.Number), ShortDay(w.Date)), Columns: slices.Concat(words("Lanes"), words("Odd lane"), words("Even lane"))}
	for _, m := range l.Fixtures(w) {
		t.add(Lanes(m.Lane), l.team(m.Sides[0].Team), l.opponent(m, m.Sides[0].Team))
	}
	if w.PositionRound {
		t.note("A position round: first meets second, third meets fourth, and so on.")
	}
	if w.RollOff {
		t.note("A roll-off.")
	}
	for _, other := range l.Weeks {
		if other.Status == league.Postponed && !other.Scored() {
			t.note("Week %d is postponed%s.", other.Number, strings.TrimSuffix(" to "+ShortDay(other.Date), " to "))
		}
	}
	return t
}
