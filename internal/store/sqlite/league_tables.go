package sqlite

import (
	"database/sql/driver"
	"fmt"
	"slices"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/app/leagues"
	"github.com/pinfall/pinfall/internal/league"
)

// This file is a league's stored form. A row holds a part of the league,
// without the lists that have tables of their own, and with ids for its names.

func leagueColumns(l *leagues.League) []column {
	return []column{
		{"id", &l.ID}, {"secret", &l.Secret}, {"revision", &l.Revision},
		{"name", &l.Name}, {"location", &l.Location}, {"splits", inJSON[[]int]{&l.Splits}},
		{"rules", rulesColumn{&l.Scoring}}, {"team_size", &l.TeamSize}, {"games", &l.Games}, {"entering_games", &l.EnteringGames},
		{"handicap_percent", &l.Handicap.Percent}, {"handicap_base", &l.Handicap.Base}, {"handicap_by", &l.Handicap.By},
		{"handicap_max", &l.Handicap.Max}, {"handicap_negative", &l.Handicap.Negative},
		{"absent_less", &l.Absent.Less}, {"absent_percent", &l.Absent.Percent}, {"absent_score", &l.Absent.Score},
		{"vacancy", &l.Vacancy}, {"legal_lineup", &l.LegalLineup},
		{"points_game", &l.Points.Game}, {"points_series", &l.Points.Series},
		{"points_bowler_game", &l.Points.BowlerGame}, {"points_bowler_series", &l.Points.BowlerSeries},
		{"unopposed", &l.Unopposed}, {"earn_within", &l.EarnWithin}, {"follows", &l.Follows},
		{"awards_series", &l.Awards.Series}, {"awards_game_over", &l.Awards.GameOver},
		{"awards_series_over", &l.Awards.SeriesOver}, {"awards_games", &l.Awards.Games},
		{"lists_games", &l.Lists.Games}, {"lists_no_substitutes", &l.Lists.NoSubstitutes},
		{"lists_one_each", &l.Lists.OneEach}, {"lists_by_division", &l.Lists.ByDivision},
		{"fee", &l.Money.Fee}, {"lineage", &l.Money.Lineage}, {"charge", &l.Money.Charge}, {"per_point", &l.Money.PerPoint},
		{"show_owed", &l.Money.ShowOwed}, {"places", inJSON[[]float64]{&l.Money.Places}},
		{"prizes", inJSON[[]league.Prize]{&l.Money.Prizes}}, {"paid_out", inJSON[*league.Payout]{&l.PaidOut}},
	}
}

func withHighs(h *league.Highs, columns []column) []column {
	return append(columns, []column{
		{"high_game", &h.HighGame}, {"high_series", &h.HighSeries},
		{"high_handicap_game", &h.HighHandicapGame}, {"high_handicap_series", &h.HighHandicapSeries},
	}...)
}

type teamRow struct {
	league.Team
	place    int
	champion bool
}

var teamsTable = table[teamRow]{"league_teams", 1, func(r *teamRow) []column {
	return withHighs(&r.Opening.Highs, []column{
		{"id", &r.ID}, {"place", &r.place}, {"name", &r.Name}, {"withdrawn", &r.Withdrawn}, {"champion", &r.champion},
		{"won", &r.Opening.Won}, {"lost", &r.Opening.Lost}, {"pins", &r.Opening.Pins}, {"scratch_pins", &r.Opening.ScratchPins},
	})
}}

type rosterRow struct {
	league.Bowler
	place int
	team  int64
}

var rostersTable = table[rosterRow]{"league_rosters", 1, func(r *rosterRow) []column {
	return withHighs(&r.Opening.Highs, []column{
		{"bowler_id", &r.ID}, {"place", &r.place}, {"name", &r.Name}, {"team_id", nullable[int64]{&r.team}},
		{"entering", &r.Entering}, {"base", &r.Base}, {"games", &r.Opening.Games}, {"pins", &r.Opening.Pins},
		{"has_left", &r.Left}, {"division", &r.Division},
	})
}}

type paymentRow struct {
	league.Payment
	line   int
	bowler int64
}

var paymentsTable = table[paymentRow]{"league_payments", 1, func(r *paymentRow) []column {
	return []column{{"line", &r.line}, {"bowler_id", &r.bowler}, {"week", &r.Week}, {"amount", &r.Amount}, {"note", &r.Note}, {"sent_as", &r.ID}}
}}

type spellRow struct {
	bowler, team int64
	until        int
}

var spellsTable = table[spellRow]{"league_spells", 2, func(r *spellRow) []column {
	return []column{{"bowler_id", &r.bowler}, {"until", &r.until}, {"team_id", nullable[int64]{&r.team}}}
}}

var weeksTable = table[league.Week]{"league_weeks", 1, func(w *league.Week) []column {
	return []column{{"week", &w.Number}, {"date", &w.Date}, {"status", &w.Status}, {"position_round", &w.PositionRound}, {"roll_off", &w.RollOff}}
}}

type pairRow struct {
	league.Match
	week int
}

var pairsTable = table[pairRow]{"league_pairs", 2, func(r *pairRow) []column {
	return []column{{"week", &r.week}, {"lane", &r.Lane}, {"match_id", nullable[string]{&r.Live}}, {"review", &r.Review}}
}}

// A sideKey is where a side is: its week, its pair's odd lane, and 0 if it starts on that or else 1.
type sideKey struct{ week, lane, side int }

type sideRow struct {
	league.Side
	sideKey
	team int64
}

var sidesTable = table[sideRow]{"league_sides", 3, func(r *sideRow) []column {
	return []column{
		{"week", &r.week}, {"lane", &r.lane}, {"side", &r.side}, {"team_id", &r.team},
		{"date", &r.Date}, {"points", &r.Points}, {"note", &r.Note},
	}
}}

type lineupRow struct {
	sideKey
	line, position int
	bowler         int64 // 0 for a vacancy
}

var lineupsTable = table[lineupRow]{"league_lineups", 4, func(r *lineupRow) []column {
	return []column{
		{"week", &r.week}, {"lane", &r.lane}, {"side", &r.side}, {"line", &r.line},
		{"position", &r.position}, {"bowler_id", nullable[int64]{&r.bowler}},
	}
}}

type scoreRow struct {
	league.Score
	sideKey
	line, game int
	gameID     string
}

var scoresTable = table[scoreRow]{"league_scores", 5, func(r *scoreRow) []column {
	return []column{
		{"week", &r.week}, {"lane", &r.lane}, {"side", &r.side}, {"line", &r.line}, {"game", &r.game},
		{"kind", kindColumn{&r.Kind}}, {"pins", &r.Pins}, {"game_id", nullable[string]{&r.gameID}},
	}
}}

type rulesColumn struct{ field *pinfall.Rules }

func (c rulesColumn) Value() (driver.Value, error) { return c.field.String(), nil }
func (c rulesColumn) Scan(value any) error {
	return c.field.UnmarshalText([]byte(orZero[string](value)))
}

type kindColumn struct{ field *league.Kind }

var kindNames = []string{league.Bowled: "bowled", league.Shared: "shared", league.Absent: "absent", league.Vacant: "vacant", league.Awaited: "awaited"}

func (c kindColumn) Value() (driver.Value, error) { return kindNames[*c.field], nil }

func (c kindColumn) Scan(value any) error {
	kind := slices.Index(kindNames, orZero[string](value))
	if kind < 0 {
		return fmt.Errorf("no score is %q", value)
	}
	*c.field = league.Kind(kind)
	return nil
}
