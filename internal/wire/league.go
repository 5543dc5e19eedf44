package wire

import (
	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/app/leagues"
	"github.com/pinfall/pinfall/internal/league"
)

// A League is a league as a list has it.
type League struct {
	ID       string        `json:"id"`
	Name     string        `json:"name"`
	Teams    int           `json:"teams"`
	Week     int           `json:"week"` // the last with scores
	Weeks    int           `json:"weeks"`
	SheetURL string        `json:"sheet_url,omitzero"`
	Rules    pinfall.Rules `json:"rules"`
	Notes    []string      `json:"notes,omitzero"` // on one that has just been made
}

// NewLeague returns a league's line in a list.
func NewLeague(l leagues.Summary) League {
	return League{ID: l.ID, Name: l.Name, Rules: l.Rules, Teams: l.Teams, Week: l.Week, Weeks: l.Weeks}
}

// A Schedule has each week's pairs of team numbers.
type Schedule struct {
	Weeks [][]league.Pair `json:"weeks"`
}

// Standings are a league after one of its weeks.
type Standings struct {
	League  string         `json:"league"`
	Week    int            `json:"week"`
	Weeks   int            `json:"weeks"`
	Date    string         `json:"date,omitzero"`
	Teams   []Standing     `json:"teams"`
	Parts   []SeasonPart   `json:"parts,omitzero"`
	Matches []LeagueMatch  `json:"matches"`
	Bowlers []LeagueBowler `json:"bowlers"`

	Champion *string        `json:"champion"`
	RollOff  []string       `json:"roll_off"` // the contenders still to be separated
	Awards   []league.Award `json:"awards"`
}

// A Standing is a team's row.
type Standing struct {
	Place int    `json:"place"`
	Team  string `json:"team"`
	Level bool   `json:"level,omitzero"` // on points, with another team
	league.TeamTotals
}

// A SeasonPart has the standings of one part of a split season.
type SeasonPart struct {
	Name  string     `json:"name"`
	From  int        `json:"from"`
	To    int        `json:"to"`
	Teams []Standing `json:"teams"`
}

// A LeagueMatch is one of a week's matches that has begun.
type LeagueMatch struct {
	Lane  int          `json:"lane"`
	Sides []LeagueSide `json:"sides"`

	Unconfirmed bool `json:"unconfirmed,omitzero"`
}

// A LeagueSide has a team's games, which are scratch. A game that is not finished is null.
type LeagueSide struct {
	Team      string        `json:"team"`
	Games     []*int        `json:"games"`
	Handicaps []int         `json:"handicaps"`
	Won       league.Points `json:"won"`
	Note      string        `json:"note,omitzero"`
}

// A LeagueBowler has the average and handicap that a bowler carries into the next week.
type LeagueBowler struct {
	Bowler string `json:"bowler"`
	Team   string `json:"team,omitzero"`
	league.BowlerTotals
	Average  *int `json:"average"`
	Handicap *int `json:"handicap"`
}

// NewStandings returns a season as of its last night.
func NewStandings(s *league.Season) Standings {
	night, title := s.Night(), s.Title()
	out := Standings{
		League: s.Name, Week: night.Number, Weeks: s.LastWeek(), Date: night.Date,
		Teams: newTable(s.Standings()), Matches: []LeagueMatch{}, Bowlers: []LeagueBowler{},
		RollOff: append([]string{}, title.RollOff()...), Awards: append([]league.Award{}, s.AwardsWon()...),
	}
	if title.Champion != "" {
		out.Champion = &title.Champion
	}
	for _, part := range s.Parts() {
		out.Parts = append(out.Parts, SeasonPart{part.Name, part.From, part.To, newTable(s.StandingsIn(part))})
	}
	for _, result := range night.Results {
		if result.Scored() || result.Live != "" {
			out.Matches = append(out.Matches, newLeagueMatch(result))
		}
	}
	for _, b := range s.BowlerRecords() {
		bowler := LeagueBowler{Bowler: b.Name, Team: b.TeamIn(night.Number), BowlerTotals: b.BowlerTotals}
		if b.Rating.Known() {
			bowler.Average, bowler.Handicap = &b.Rating.Average, &b.Rating.Handicap
		}
		out.Bowlers = append(out.Bowlers, bowler)
	}
	return out
}

func newTable(rows []league.Standing) (table []Standing) {
	for _, row := range rows {
		table = append(table, Standing{row.Place, row.Team, row.Level, row.TeamTotals})
	}
	return table
}

func newLeagueMatch(result *league.Result) LeagueMatch {
	m := LeagueMatch{Lane: result.Lane, Unconfirmed: result.Review == league.Unconfirmed}
	for _, card := range result.Cards {
		side := LeagueSide{card.Team, make([]*int, len(card.Games)), make([]int, len(card.Games)), card.Won, card.Note}
		for i, game := range card.Games {
			if side.Handicaps[i] = game.Handicap; !game.Awaited {
				side.Games[i] = &game.Scratch
			}
		}
		m.Sides = append(m.Sides, side)
	}
	return m
}

// LeagueScores tells what a file of scores did.
type LeagueScores struct {
	Lineups    int             `json:"lineups"`
	NewBowlers []string        `json:"new_bowlers"`
	Changed    []ChangedResult `json:"changed"`
	Notes      []string        `json:"notes"`
}

// A ChangedResult is a team's points in a match that had been settled.
type ChangedResult struct {
	Week     int           `json:"week"`
	Team     string        `json:"team"`
	Opponent string        `json:"opponent,omitzero"`
	Was      league.Points `json:"was"`
	Now      league.Points `json:"now"`
}

// NewLeagueScores returns the outcome of a file, with its reader's notes.
func NewLeagueScores(file leagues.ImportedScores) LeagueScores {
	out := LeagueScores{file.Lineups, append([]string{}, file.Newcomers...), []ChangedResult{}, append([]string{}, file.Notes...)}
	out.Notes = append(out.Notes, file.Remarks()...)
	for _, change := range file.Results {
		out.Changed = append(out.Changed, ChangedResult(change))
	}
	return out
}
