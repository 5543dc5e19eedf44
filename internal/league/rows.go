package league

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/pinfall/pinfall/internal/record"
)

// A Row is a line of a secretary's own spreadsheet.
type Row struct {
	Line   int
	Week   int
	Date   string // finds the week if that is not given
	Team   string // a name, or else a number
	Bowler string // none for a vacancy
	Games  []Score
}

// EnterRows replaces the lineups of the teams and weeks that some rows name, in
// a checked league that knows their bowlers. It returns how many it replaced,
// and notes on the substitutes whose position the rows left open.
func (l *League) EnterRows(rows []Row) (entered int, notes []string, _ error) {
	lineups, begun := map[*Week]map[string][]Entry{}, map[*Week]bool{}
	for _, row := range rows {
		if !slices.ContainsFunc(row.Games, func(s Score) bool { return s.Kind != SatOut }) {
			continue // a bowler who did not bowl, or a week still to come
		}
		w, team, err := l.placeOf(row)
		if err != nil {
			return 0, nil, in(fmt.Sprint("line ", row.Line), err)
		}
		if lineups[w] == nil {
			lineups[w] = map[string][]Entry{}
		}
		if len(lineups[w][team]) == MaxLineup {
			return 0, nil, record.Invalidf("week %d: %s has more than %d rows", w.Number, team, MaxLineup)
		}
		e := Entry{Bowler: row.Bowler, Games: make([]Score, l.Games)}
		copy(e.Games, row.Games)
		positions := positionsFor(e, lineups[w][team])
		if e.Position = positions[0]; len(positions) > 1 {
			notes = append(notes, fmt.Sprintf("line %d: %s fits positions %d and %d, and was put in the first; to choose, put the row right under the bowler replaced",
				row.Line, cmp.Or(row.Bowler, "the vacancy"), positions[0], positions[1]))
		}
		lineups[w][team] = append(lineups[w][team], e)
		begun[w] = begun[w] || row.Bowler != ""
	}
	for _, w := range l.Calendar() {
		if !begun[w] {
			continue // a week still to come may list its vacancies
		}
		if len(w.Matches) == 0 { // who meets may follow from the weeks before
			if err := l.Check(); err != nil {
				return 0, nil, err
			}
			w.Matches = l.Before(w).Fixtures(w)
		}
		for _, team := range l.Teams {
			lineup := lineups[w][team.Name]
			if lineup == nil {
				continue
			}
			_, side := w.Side(team.Name)
			if side == nil {
				return 0, nil, record.Invalidf("week %d: %s has no match in the schedule", w.Number, team.Name)
			}
			side.Lineup = settleVacancies(lineup)
			entered++
		}
	}
	return entered, notes, nil
}

func (l *League) placeOf(row Row) (*Week, string, error) {
	name := cmp.Or(row.Bowler, "the vacancy")
	if i := slices.IndexFunc(l.Weeks, func(w Week) bool { return w.Date == row.Date }); row.Week == 0 && row.Date != "" && i >= 0 {
		row.Week = l.Weeks[i].Number
	}
	if row.Week == 0 {
		return nil, "", record.Invalidf("the row of %s has no week, nor the date of one", name)
	}
	w, err := l.Week(row.Week)
	if err != nil {
		return nil, "", err
	}
	if extra := row.Games[min(l.Games, len(row.Games)):]; slices.ContainsFunc(extra, func(s Score) bool { return s.Kind != SatOut }) {
		return nil, "", record.Invalidf("week %d: %s has more than the league's %d games", w.Number, name, l.Games)
	}
	if team := l.Team(row.Team); team != nil {
		return w, team.Name, nil
	}
	if number, _ := strconv.Atoi(row.Team); number >= 1 && number <= len(l.Teams) {
		return w, l.Teams[number-1].Name, nil
	}
	return nil, "", record.Invalidf("week %d: %s bowls for %.60q, and the league has no such team", w.Number, name, row.Team)
}

// positionsFor returns the positions that suit an entry best. A substitute's row
// shares one whose blanks it fills most closely; any other row takes the next.
func positionsFor(e Entry, lineup []Entry) (best []int) {
	next, mostHeld := 1, 0
	for _, other := range lineup {
		next = max(next, other.Position+1)
	}
	side := Side{Lineup: lineup}
	for position := 1; position < next; position++ {
		held, free := 0, true
		for game, score := range e.Games {
			if side.Holder(position, game) != nil {
				held, free = held+1, free && score.Kind == SatOut
			}
		}
		switch {
		case !free || held < mostHeld:
		case held > mostHeld:
			best, mostHeld = []int{position}, held
		default:
			best = append(best, position)
		}
	}
	if best == nil {
		return []int{next}
	}
	return best
}

// settleVacancies turns the entries with no bowler into what a lineup holds: a
// vacant position, or vacant games of whoever bowled the rest of that position.
func settleVacancies(lineup []Entry) (settled []Entry) {
	for _, e := range lineup {
		sharer := slices.IndexFunc(lineup, func(other Entry) bool { return other.Position == e.Position && other.Bowler != "" })
		switch {
		case e.Bowler != "":
			settled = append(settled, e)
		case sharer >= 0:
			for game, score := range e.Games {
				if score.Kind == Vacant {
					lineup[sharer].Games[game] = score
				}
			}
		case !slices.ContainsFunc(settled, func(other Entry) bool { return other.Position == e.Position }):
			settled = append(settled, Entry{Position: e.Position, Vacant: true})
		}
	}
	return settled
}
