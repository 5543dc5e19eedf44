package leagues_test

import (
	"database/sql"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/pinfall/pinfall/internal/league"
)

// everyField is a league in which no field is left at its zero value throughout.
const everyField = `{"pinfall_league": 1, "name": "Doubles", "location": "Elm Lanes", "rules": "duckpin", "team_size": 2, "games": 2, "entering_games": 2,
	"handicap": {"percent": 90, "base": 210, "by": "team", "max": 70, "negative": true}, "absent": {"percent": 80},
	"vacancy": 111, "legal_lineup": 2, "points": {"game": 1.5, "series": 2, "bowler_game": 0.5, "bowler_series": 0.25},
	"unopposed": "half", "earn_within": 7, "splits": [2], "follows": "Last year", "champion": "Larks",
	"awards": {"series": 500, "game_over": 50, "series_over": 90, "games": 6},
	"prize_lists": {"games": 4, "no_substitutes": true, "one_each": true, "by_division": true},
	"money": {"fee": 1850, "lineage": 1125, "charge": "lineup", "per_point": 5, "places": [62.5, 37.5], "prizes": [{"name": "High game", "amount": 25}], "show_owed": true},
	"payments": [{"bowler": "Cy", "week": 1, "amount": 1850, "note": "cash", "id": "a1"}, {"bowler": "Ann", "amount": -5}],
	"paid_out": {"date": "2026-10-01", "fund": 100, "prizes": [{"name": "High game", "amount": 25}], "teams": [{"team": "Owls", "won": 1.5, "prize": 75}]},
	"teams": [{"name": "Owls", "opening": {"won": 1.5, "lost": 2.5, "pins": 901, "scratch_pins": 801,
			"high_game": 301, "high_series": 601, "high_handicap_game": 351, "high_handicap_series": 701}},
		{"name": "Larks"}, {"name": "Jays", "withdrawn": true}],
	"bowlers": [{"name": "Ann", "team": "Owls", "entering": 0, "base": 190, "earlier": [{"team": "Jays", "until": 1}, {"until": 2}],
			"opening": {"games": 3, "pins": 451, "high_game": 161, "high_series": 311, "high_handicap_game": 201, "high_handicap_series": 391}},
		{"name": "Bo", "team": "Owls"}, {"name": "Cy", "team": "Larks"}, {"name": "Di", "left": true, "division": "Women"}],
	"weeks": [{"week": 1, "date": "2026-09-01", "matches": [{"lane": 3, "unconfirmed": true, "sides": [
		{"team": "Owls", "date": "2026-08-30", "points": 0, "note": "late", "lineup": [{"bowler": "Ann", "games": [0, "vacant"]},
			{"bowler": "Bo", "games": [{"shared": 140}, null]}, {"position": 2, "bowler": "Di", "games": [null, "awaited"]}]},
		{"team": "Larks", "points": 2.5, "lineup": [{"bowler": "Cy", "games": ["absent", 170]}, {"vacant": true}]}]}]},
	{"week": 2, "status": "postponed", "matches": [{"lane": 1, "sides": [{"team": "Owls"}]}]}, {"week": 3, "position_round": true, "matches": []},
	{"week": 4, "roll_off": true, "matches": []}]}`

func TestALeagueComesBackWhole(t *testing.T) {
	s, entered := open(t), must(league.Read(strings.NewReader(everyField)))
	must(s.Add(t.Context(), entered))
	s.expectStored()

	// A new field belongs in everyField, which then shows whether it is stored.
	set := map[string]bool{"Absence.Less": true, "Absence.Score": true, "Match.Live": true, "Bowler.Member": true, "Payout.Short": true}
	noteFields(reflect.ValueOf(s.league().League), set)
	for field, isSet := range set {
		if !isSet {
			t.Errorf("everyField has no %s", field)
		}
	}
}

func noteFields(v reflect.Value, set map[string]bool) {
	switch v = reflect.Indirect(v); v.Kind() {
	case reflect.Slice:
		for i := range v.Len() {
			noteFields(v.Index(i), set)
		}
	case reflect.Struct:
		for i := range v.NumField() {
			if field := v.Type().Field(i); field.IsExported() {
				name := v.Type().Name() + "." + field.Name
				set[name] = set[name] || !v.Field(i).IsZero()
				noteFields(v.Field(i), set)
			}
		}
	}
}

func TestEveryKindOfEditIsStored(t *testing.T) {
	s := open(t)
	must(s.Add(t.Context(), must(league.Read(strings.NewReader(everyField)))))
	for _, edit := range []func(*league.League){
		func(l *league.League) {
			l.RenameTeam("Owls", "x")
			l.RenameTeam("Larks", "Owls")
			l.RenameTeam("x", "Larks")
		},
		func(l *league.League) { l.Teams[0].Name, l.Teams[1].Name = l.Teams[1].Name, l.Teams[0].Name },
		func(l *league.League) {
			l.PaidOut = nil
			l.Withdraw("Jays")
			l.Teams = append(l.Teams, league.Team{Name: "Wrens"})
		},
		func(l *league.League) { l.Weeks[0].Matches[0].Lane = 7 },
		func(l *league.League) { l.Collect(1, map[string]league.Cents{"Cy": 1000}) },
		func(l *league.League) { l.Weeks[0].Matches[0].Sides[0].Lineup = nil; must(0, l.RemoveBowler("Bo")) },
		func(l *league.League) { l.Weeks, l.Splits = l.Weeks[1:], nil },
	} {
		must(s.Change(t.Context(), "Doubles", func(l *league.League) error { edit(l); return nil }))
		s.expectStored()
	}
	s.expect("teams", s.league().TeamIDs(), "map[Larks:2 Owls:1 Wrens:4]")
	s.expect("games", len(allGames(s.App)), "0")
}

func TestSavingWritesOnlyWhatChanged(t *testing.T) {
	s := newSecretary(t)
	db := must(sql.Open("sqlite", s.path))
	defer func() { check(t, db.Close()) }()
	must(db.Exec(`CREATE TABLE written (name TEXT)`))
	for table := range strings.FieldsSeq("teams rosters spells weeks pairs sides lineups scores") {
		for _, verb := range []string{"INSERT", "UPDATE", "DELETE"} {
			must(db.Exec(fmt.Sprintf(`CREATE TRIGGER %[1]s_%[2]s AFTER %[2]s ON league_%[1]s BEGIN INSERT INTO written VALUES ('%[1]s'); END`, table, verb)))
		}
	}
	must(s.EnterScores(t.Context(), "Doubles", 1, s.sheet(1, 1, 90)))
	must(s.Change(t.Context(), "Doubles", func(l *league.League) error { l.RenameTeam("Owls", "Hawks"); return nil }))
	var written string
	check(t, db.QueryRow(`SELECT group_concat(name) FROM written`).Scan(&written))
	s.expect("rows written", written, "scores,teams")
}

func TestAnotherProgramsChangeIsSeen(t *testing.T) {
	s := newSecretary(t)
	s.expectStandings(firstWeek)
	other := openAt(t, s.path)
	must(other.EnterScores(t.Context(), "Doubles", 1, other.sheet(1, 1, 300)))
	s.expectStandings("Owls 3-0 960, Larks 0-3 800")
}
