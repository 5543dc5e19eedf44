package sqlite

import (
	"maps"
	"slices"

	"github.com/pinfall/pinfall/internal/app/leagues"
	"github.com/pinfall/pinfall/internal/league"
)

func (t *tx) PutLeague(stored, l *leagues.League) error {
	columns := append(leagueColumns(l), column{"latest_week", l.LatestWeek()})
	if err := t.exec(upsert("leagues", namesOf(columns), 1, 1), fieldsOf(columns)...); err != nil {
		return err
	}
	changed := l.ChangedWeeks(stored.League)
	was, now := rowsOf(stored, changed), rowsOf(l, changed)
	if !slices.Equal(stored.Payments, l.Payments) || !maps.Equal(was.bowlerIDs, now.bowlerIDs) {
		was.addPayments(stored.Payments)
		now.addPayments(l.Payments)
	}
	edits := []edit{ // each after those that it refers to
		teamsTable.edit(was.teams, now.teams),
		rostersTable.edit(was.rosters, now.rosters),
		paymentsTable.edit(was.payments, now.payments),
		spellsTable.edit(was.spells, now.spells),
		weeksTable.edit(was.weeks, now.weeks),
		pairsTable.edit(was.pairs, now.pairs),
		sidesTable.edit(was.sides, now.sides),
		lineupsTable.edit(was.lineups, now.lineups),
		scoresTable.edit(was.scores, now.scores),
	}
	for _, e := range edits {
		if err := e.put(t, l.ID); err != nil {
			return err
		}
	}
	for _, e := range slices.Backward(edits) {
		if err := e.delete(t, l.ID); err != nil {
			return err
		}
	}
	return nil
}

func (t *tx) LinkSeason(id, previous string) error {
	return t.exec(`UPDATE leagues SET previous_id = ? WHERE id = ?`, previous, id)
}

func (t *tx) DeleteLeague(id string) error { return t.exec(`DELETE FROM leagues WHERE id = ?`, id) }

// leagueRows are a league's rows, with those of only some weeks.
type leagueRows struct {
	teamIDs, bowlerIDs map[string]int64

	teams    []teamRow
	rosters  []rosterRow
	payments []paymentRow
	spells   []spellRow
	weeks    []league.Week
	pairs    []pairRow
	sides    []sideRow
	lineups  []lineupRow
	scores   []scoreRow
}

func rowsOf(l *leagues.League, wanted func(week int) bool) *leagueRows {
	r := &leagueRows{teamIDs: l.TeamIDs(), bowlerIDs: l.BowlerIDs()}
	for place, team := range l.Teams {
		r.teams = append(r.teams, teamRow{team, place, team.Name == l.Champion})
	}
	for place, b := range l.Bowlers {
		for _, spell := range b.Earlier {
			r.spells = append(r.spells, spellRow{b.ID, r.teamIDs[spell.Team], spell.Until})
		}
		team := r.teamIDs[b.Team]
		b.Member, b.Team, b.Earlier = "", "", nil
		r.rosters = append(r.rosters, rosterRow{b, place, team})
	}
	for _, w := range l.Weeks {
		if wanted(w.Number) {
			r.addWeek(w, l.GameIDs[w.Number])
		}
	}
	return r
}

func (r *leagueRows) addPayments(payments []league.Payment) {
	for line, p := range payments {
		bowler := r.bowlerIDs[p.Bowler]
		p.Bowler = ""
		r.payments = append(r.payments, paymentRow{p, line, bowler})
	}
}

func (r *leagueRows) addWeek(w league.Week, gameIDs map[leagues.Box]string) {
	for _, m := range w.Matches {
		for i, side := range m.Sides {
			r.addSide(sideKey{w.Number, m.Lane, i}, side, gameIDs)
		}
		m.Sides = nil
		r.pairs = append(r.pairs, pairRow{m, w.Number})
	}
	w.Matches = nil
	r.weeks = append(r.weeks, w)
}

func (r *leagueRows) addSide(at sideKey, side league.Side, gameIDs map[leagues.Box]string) {
	for line, e := range side.Lineup {
		bowler := r.bowlerIDs[e.Bowler]
		r.lineups = append(r.lineups, lineupRow{at, line, e.Position, bowler})
		for i, score := range e.Games {
			row := scoreRow{Score: score, sideKey: at, line: line, game: i + 1}
			if score.Kind == league.Bowled {
				row.gameID = gameIDs[leagues.Box{Bowler: bowler, Game: row.game}]
			}
			if score.Kind != league.SatOut {
				r.scores = append(r.scores, row)
			}
		}
	}
	team := r.teamIDs[side.Team]
	side.Team, side.Lineup = "", nil
	r.sides = append(r.sides, sideRow{side, at, team})
}
