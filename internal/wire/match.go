package wire

import (
	"maps"
	"slices"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/forecast"
	"github.com/pinfall/pinfall/internal/match"
	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/view"
)

// A Match is a match as its scorer sees it.
type Match struct {
	ID       string `json:"id"`
	WatchURL string `json:"watch_url"`
	CanUndo  bool   `json:"can_undo"`
	Notes    string `json:"notes,omitzero"`
	Watched
}

// Watched is all of a match that a spectator may see.
type Watched struct {
	Version  int           `json:"version"`
	Rules    pinfall.Rules `json:"rules"`
	Date     string        `json:"date"`
	Event    string        `json:"event"`
	Location string        `json:"location"`
	Ball     string        `json:"ball,omitzero"`
	Pattern  string        `json:"pattern,omitzero"`
	Lane     string        `json:"lane,omitzero"`
	Week     int           `json:"week,omitzero"`
	Turn
	LastBall *LastBall       `json:"last_ball"`
	Bowlers  []record.Bowler `json:"bowlers"`
	Teams    []MatchTeam     `json:"teams,omitzero"`
	Games    []MatchGame     `json:"games"`
	Results  []GameResult    `json:"results"`
	Chances  bool            `json:"chances"`
}

// A GameResult is how a game ended, for everyone.
type GameResult struct {
	Number   int      `json:"game"`
	Winners  []string `json:"winners"`
	CutShort bool     `json:"cut_short,omitzero"`
}

// A Turn says who bowls next, for a team or for the whole match.
type Turn struct {
	Up       *string         `json:"up"`
	UpGameID *string         `json:"up_game_id"`
	Allowed  []string        `json:"allowed"`
	Needs    []view.Standing `json:"needs"`
}

// A LastBall is the newest ball of a match.
type LastBall struct {
	Bowler  string `json:"bowler"`
	Team    string `json:"team,omitzero"`
	Number  int    `json:"game"`
	Frame   int    `json:"frame"`
	Mark    string `json:"mark"`
	Version int    `json:"version"`
}

// A MatchTeam is one side of a team match. Its totals count handicap.
type MatchTeam struct {
	Name string `json:"name"`
	Turn
	Won   int        `json:"games_won"`
	Games []TeamGame `json:"games"`
	Total int        `json:"total"`
}

// A TeamGame is a team's score in one game.
type TeamGame struct {
	Number   int `json:"game"`
	Scratch  int `json:"scratch"`
	Handicap int `json:"handicap"`
	Total    int `json:"total"`

	Forfeit bool  `json:"forfeit,omitzero"`
	Odds    *Odds `json:"odds,omitzero"`
}

// A MatchGame is one card of a match. Its total is scratch.
type MatchGame struct {
	ID       string   `json:"id"`
	Bowler   string   `json:"bowler"`
	BowlerID int64    `json:"bowler_id"`
	Number   int      `json:"game"`
	Left     bool     `json:"left"`
	Series   int      `json:"series"`
	Handicap int      `json:"handicap"`
	Team     string   `json:"team,omitzero"`
	Baker    bool     `json:"baker,omitzero"`
	Order    []string `json:"order,omitzero"`
	Credits  []string `json:"credits,omitzero"`
	Absent   bool     `json:"absent,omitzero"`
	Ball     string   `json:"ball,omitzero"`
	Odds     *Odds    `json:"odds,omitzero"`
	Score
}

// NewMatch describes a match on the site at an address.
func NewMatch(m *match.Match, address string) Match {
	return Match{m.ID, address + "/watch/" + m.Watch, m.CanUndo(), m.Notes, NewWatched(m)}
}

// NewWatched describes a match without its id.
func NewWatched(m *match.Match) Watched {
	w := Watched{
		Version: m.Version, Rules: m.Rules, Date: m.Date, Event: m.Event, Location: m.Location,
		Ball: m.Ball, Pattern: m.Pattern, Lane: m.Lane, Week: m.Week, Turn: newTurn(m, m.Up()), Bowlers: m.Bowlers(),
		Results: newResults(m), Chances: m.HasChances(),
	}
	forecasts := map[int]*forecast.Forecast{} // of the games that the sides are in
	for side := range m.Sides {
		if number := m.Current(side); forecasts[number] == nil {
			forecasts[number] = forecast.Of(m, number)
		}
	}
	for i, side := range m.Sides {
		if last := m.LastBall(); last.Version > 0 && last == side.LastBall {
			w.LastBall = &LastBall{last.Name, side.Team, last.Number, last.Frame, last.Mark, last.Version}
		}
		if side.Team == "" {
			continue
		}
		games, sum := m.TeamScores(i)
		team := MatchTeam{Name: side.Team, Turn: newTurn(m, m.UpFor(i)), Total: sum.Total(), Won: m.GamesWon()[i]}
		for _, s := range games {
			team.Games = append(team.Games, TeamGame{s.Number, s.Scratch, s.Handicap, s.Total(), s.Forfeit, oddsOf(forecasts[s.Number].Team(i))})
		}
		w.Teams = append(w.Teams, team)
	}
	for i := range m.Games {
		w.Games = append(w.Games, newMatchGame(m, &m.Games[i], forecasts[m.Games[i].Number]))
	}
	return w
}

func newResults(m *match.Match) []GameResult {
	results := []GameResult{}
	for number := 1; number <= m.Latest(); number++ {
		if !m.Over(number) {
			continue
		}
		result := GameResult{number, []string{}, m.CutShort(number)}
		for _, winner := range m.Winners(number) {
			result.Winners = append(result.Winners, winner.Name)
		}
		results = append(results, result)
	}
	return results
}

func newTurn(m *match.Match, up *match.Game) Turn {
	if up == nil {
		return Turn{Allowed: []string{}, Needs: []view.Standing{}}
	}
	return Turn{new(up.Thrower().Name), &up.ID, up.Balls.Allowed(), view.Standings(m, up)}
}

func newMatchGame(m *match.Match, g *match.Game, f *forecast.Forecast) MatchGame {
	j := MatchGame{
		ID: g.ID, Bowler: g.Bowler().Name, BowlerID: g.Bowler().ID, Number: g.Number, Left: g.Left, Handicap: g.Handicap,
		Team: m.Sides[g.Side].Team, Baker: g.Baker, Absent: g.Absent != nil, Ball: g.Details.Ball, Score: NewScore(g.Balls, g.Target),
	}
	if j.Series, _ = m.Series(g); g.Finished() {
		j.Complete, j.Total, j.Max = true, g.Scratch(), g.Scratch()
	}
	if outlook := f.Outlook(g); outlook != nil {
		j.Foresee(*outlook)
	}
	if j.Odds = oddsOf(f.Bowler(g)); g.Shared() {
		j.Credits = []string{}
		for _, b := range g.Throwers() {
			j.Credits = append(j.Credits, b.Name)
		}
		for _, member := range g.Order {
			j.Order = append(j.Order, member.Name)
		}
	}
	return j
}

// A Setup is a request to start a match.
type Setup struct {
	record.Details
	Rules   string   `json:"rules"`
	Bowlers []string `json:"bowlers"`
	Teams   []struct {
		Name    string   `json:"name"`
		Bowlers []string `json:"bowlers"`
	} `json:"teams"`
	Handicaps map[string]int `json:"handicaps"` // by the name of a bowler or a team
	Baker     bool           `json:"baker"`
}

// Setup returns what the request asks for, under its rules.
func (s Setup) Setup(rules pinfall.Rules) (match.Setup, error) {
	setup := match.Setup{Details: s.Details, Rules: rules, Baker: s.Baker}
	for _, team := range s.Teams {
		if record.Key(team.Name) == "" {
			return setup, record.Invalid("each team needs a name")
		}
		setup.Teams = append(setup.Teams, match.Roster{Name: team.Name, Bowlers: match.Lineup(team.Bowlers...)})
	}
	if len(s.Teams) > 0 && len(s.Bowlers) > 0 {
		return setup, record.Invalid(`give "bowlers" or "teams", not both`)
	} else if len(s.Teams) == 0 {
		setup.Teams = []match.Roster{{Bowlers: match.Lineup(s.Bowlers...)}}
	}
	for _, name := range slices.Sorted(maps.Keys(s.Handicaps)) {
		if err := setup.GiveHandicap(name, s.Handicaps[name]); err != nil {
			return setup, err
		}
	}
	return setup, nil
}
