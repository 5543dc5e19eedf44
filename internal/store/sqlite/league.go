package sqlite

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pinfall/pinfall/internal/app/leagues"
	"github.com/pinfall/pinfall/internal/league"
)

var _ leagues.Tables = (*tx)(nil)

func (t *tx) Leagues() (list []leagues.Summary, _ error) {
	var s leagues.Summary
	for err := range t.rows(`SELECT id, name, secret, rules, latest_week, follows, coalesce(previous_id, ''),
			(SELECT coalesce(min(week), 0) FROM league_weeks WHERE league_id = leagues.id),
			(SELECT count(*) FROM league_teams WHERE league_id = leagues.id),
			(SELECT coalesce(max(week), 0) FROM league_weeks WHERE league_id = leagues.id)
		FROM leagues`, nil, &s.ID, &s.Name, &s.Secret, rulesColumn{&s.Rules}, &s.Week, &s.Follows, &s.Previous, &s.First, &s.Teams, &s.Weeks) {
		if err != nil {
			return nil, err
		}
		list = append(list, s)
	}
	return list, nil
}

func (t *tx) PublishedLeague(secret string) (id string, err error) {
	err = t.row("league", `SELECT id FROM leagues WHERE secret = ?`, []any{secret}, &id)
	return id, err
}

func (t *tx) LeaguesOf(bowlerID int64) ([]string, error) {
	return t.texts(`SELECT league_id FROM league_rosters WHERE bowler_id = ?`, bowlerID)
}

func (t *tx) LeagueRevision(id string) (revision string, err error) {
	err = t.row("league", `SELECT revision FROM leagues WHERE id = ?`, []any{id}, &revision)
	return revision, err
}

func (t *tx) League(id string) (*leagues.League, error) {
	l := &leagueReader{
		t: t, League: &leagues.League{League: &league.League{}, GameIDs: map[int]map[leagues.Box]string{}},
		teams: map[int64]string{}, bowlers: map[int64]*league.Bowler{}, sides: map[sideKey]*league.Side{},
	}
	columns := leagueColumns(l.League)
	query := fmt.Sprintf(`SELECT %s FROM leagues WHERE id = ?`, strings.Join(namesOf(columns), ", "))
	if err := t.row("league", query, []any{id}, fieldsOf(columns)...); err != nil {
		return nil, err
	}
	for _, read := range []func() error{l.readTeams, l.readRosters, l.readSchedule, l.readLineups, l.readPayments} {
		if err := read(); err != nil {
			return nil, err
		}
	}
	return l.League, nil
}

// A leagueReader puts a league together. The foreign keys see that each row has its place.
type leagueReader struct {
	t *tx
	*leagues.League
	teams   map[int64]string
	bowlers map[int64]*league.Bowler
	sides   map[sideKey]*league.Side
}

func (l *leagueReader) readTeams() error {
	var rows []teamRow
	err := teamsTable.read(l.t, l.ID, func(r teamRow) { rows = append(rows, r) })
	slices.SortFunc(rows, func(a, b teamRow) int { return a.place - b.place })
	for _, r := range rows {
		l.Teams, l.teams[r.ID] = append(l.Teams, r.Team), r.Name
		if r.champion {
			l.Champion = r.Name
		}
	}
	return err
}

func (l *leagueReader) readRosters() error {
	var rows []rosterRow
	if err := rostersTable.read(l.t, l.ID, func(r rosterRow) { rows = append(rows, r) }); err != nil {
		return err
	}
	slices.SortFunc(rows, func(a, b rosterRow) int { return a.place - b.place })
	l.Bowlers = make([]league.Bowler, len(rows))
	for i, r := range rows {
		known, err := l.t.Bowler(r.ID)
		if err != nil {
			return err
		}
		r.Member, r.Team = known.Member, l.teams[r.team]
		l.Bowlers[i], l.bowlers[r.ID] = r.Bowler, &l.Bowlers[i]
	}
	return spellsTable.read(l.t, l.ID, func(r spellRow) {
		b := l.bowlers[r.bowler]
		b.Earlier = append(b.Earlier, league.Spell{Team: l.teams[r.team], Until: r.until})
	})
}

func (l *leagueReader) readSchedule() error {
	type pairKey struct{ week, lane int }
	sides, pairs := map[pairKey][]league.Side{}, map[int][]league.Match{}
	if err := sidesTable.read(l.t, l.ID, func(r sideRow) {
		r.Team = l.teams[r.team]
		sides[pairKey{r.week, r.lane}] = append(sides[pairKey{r.week, r.lane}], r.Side)
	}); err != nil {
		return err
	}
	if err := pairsTable.read(l.t, l.ID, func(r pairRow) {
		r.Sides = sides[pairKey{r.week, r.Lane}]
		for i := range r.Sides {
			l.sides[sideKey{r.week, r.Lane, i}] = &r.Sides[i]
		}
		pairs[r.week] = append(pairs[r.week], r.Match)
	}); err != nil {
		return err
	}
	return weeksTable.read(l.t, l.ID, func(w league.Week) {
		w.Matches = pairs[w.Number]
		l.Weeks = append(l.Weeks, w)
	})
}

func (l *leagueReader) readLineups() error {
	if err := lineupsTable.read(l.t, l.ID, func(r lineupRow) {
		e := league.Entry{Position: r.position, Vacant: r.bowler == 0}
		if !e.Vacant {
			e.Bowler, e.Games = l.bowlers[r.bowler].Name, make([]league.Score, l.Games)
		}
		side := l.sides[r.sideKey]
		side.Lineup = append(side.Lineup, e)
	}); err != nil {
		return err
	}
	ids := l.BowlerIDs()
	return scoresTable.read(l.t, l.ID, func(r scoreRow) {
		e := &l.sides[r.sideKey].Lineup[r.line]
		if e.Games[r.game-1] = r.Score; r.gameID == "" {
			return
		}
		if l.GameIDs[r.week] == nil {
			l.GameIDs[r.week] = map[leagues.Box]string{}
		}
		l.GameIDs[r.week][leagues.Box{Bowler: ids[e.Bowler], Game: r.game}] = r.gameID
	})
}

func (l *leagueReader) readPayments() error {
	return paymentsTable.read(l.t, l.ID, func(r paymentRow) {
		r.Bowler = l.bowlers[r.bowler].Name
		l.Payments = append(l.Payments, r.Payment)
	})
}

// refreshLeagues works out what the list shows of each league.
func (t *tx) refreshLeagues() error {
	list, err := t.Leagues()
	for i := 0; err == nil && i < len(list); i++ {
		var l *leagues.League
		if l, err = t.League(list[i].ID); err == nil {
			err = t.exec(`UPDATE leagues SET latest_week = ? WHERE id = ?`, l.LatestWeek(), l.ID)
		}
	}
	return err
}
