package league

import "encoding/json"

// These are the shape of a league's file, which is only ever added to. It has
// no ids, since they mean nothing to another database.

type leagueFile struct {
	Format   int    `json:"pinfall_league"`
	Name     string `json:"name"`
	Location string `json:"location,omitzero"`
	Rules
	Splits  []int        `json:"splits,omitempty"`
	Teams   []teamFile   `json:"teams"`
	Bowlers []bowlerFile `json:"bowlers"`
	Weeks   []weekFile   `json:"weeks"`
}

func (l *League) file() leagueFile {
	return leagueFile{
		documentFormat, l.Name, l.Location, l.Rules, l.Splits,
		each(l.Teams, Team.file), each(l.Bowlers, Bowler.file), each(l.Weeks, Week.file),
	}
}

func (f *leagueFile) league() *League {
	return &League{
		Name: f.Name, Location: f.Location, Rules: f.Rules, Splits: f.Splits,
		Teams: each(f.Teams, teamFile.team), Bowlers: each(f.Bowlers, bowlerFile.bowler), Weeks: each(f.Weeks, weekFile.week),
	}
}

type teamFile struct {
	Name      string     `json:"name"`
	Opening   TeamTotals `json:"opening,omitzero"`
	Withdrawn bool       `json:"withdrawn,omitzero"`
}

func (t Team) file() teamFile { return teamFile{t.Name, t.Opening, t.Withdrawn} }
func (f teamFile) team() Team { return Team{Name: f.Name, Opening: f.Opening, Withdrawn: f.Withdrawn} }

type bowlerFile struct {
	ID       passedOver   `json:"id,omitzero"`
	Name     string       `json:"name"`
	Member   memberNumber `json:"member,omitzero"`
	Team     string       `json:"team,omitzero"`
	Earlier  []Spell      `json:"earlier,omitempty"`
	Entering *int         `json:"entering,omitzero"`
	Base     *int         `json:"base,omitzero"`
	Opening  BowlerTotals `json:"opening,omitzero"`
}

func (b Bowler) file() bowlerFile {
	return bowlerFile{passedOver{}, b.Name, memberNumber(b.Member), b.Team, b.Earlier, b.Entering, b.Base, b.Opening}
}

func (f bowlerFile) bowler() Bowler {
	return Bowler{Name: f.Name, Member: string(f.Member), Team: f.Team, Earlier: f.Earlier, Entering: f.Entering, Base: f.Base, Opening: f.Opening}
}

type weekFile struct {
	Number        int         `json:"week"`
	Date          string      `json:"date,omitzero"`
	Status        Status      `json:"status,omitzero"`
	PositionRound bool        `json:"position_round,omitzero"`
	Matches       []matchFile `json:"matches"`
}

func (w Week) file() weekFile {
	return weekFile{w.Number, w.Date, w.Status, w.PositionRound, each(w.Matches, Match.file)}
}

func (f weekFile) week() Week {
	return Week{Number: f.Number, Date: f.Date, Status: f.Status, PositionRound: f.PositionRound, Matches: each(f.Matches, matchFile.match)}
}

type matchFile struct {
	Lane  int        `json:"lane"`
	Sides []sideFile `json:"sides"`
	Live  passedOver `json:"live,omitzero"`
}

func (m Match) file() matchFile  { return matchFile{Lane: m.Lane, Sides: each(m.Sides, Side.file)} }
func (f matchFile) match() Match { return Match{Lane: f.Lane, Sides: each(f.Sides, sideFile.side)} }

type sideFile struct {
	Team   string      `json:"team"`
	Lineup []entryFile `json:"lineup,omitempty"`
	Date   string      `json:"date,omitzero"`
	Points *Points     `json:"points,omitzero"`
	Note   string      `json:"note,omitzero"`
}

func (s Side) file() sideFile {
	return sideFile{s.Team, each(s.Lineup, func(e Entry) entryFile { return entryFile(e) }), s.Date, s.Points, s.Note}
}

func (f sideFile) side() Side {
	s := Side{Team: f.Team, Date: f.Date, Points: f.Points, Note: f.Note}
	for _, e := range f.Lineup {
		s.Lineup = append(s.Lineup, Entry(e))
	}
	return s
}

type entryFile struct {
	Position int     `json:"position,omitzero"`
	Bowler   string  `json:"bowler,omitzero"`
	Vacant   bool    `json:"vacant,omitzero"`
	Games    []Score `json:"games,omitempty"`
}

// passedOver is a field that a file may have, and that means nothing here.
type passedOver struct{}

func (*passedOver) UnmarshalJSON([]byte) error { return nil }

// A memberNumber is text, though a file may have it without its quotes.
type memberNumber string

func (m *memberNumber) UnmarshalJSON(data []byte) error {
	if err := json.Unmarshal(data, (*string)(m)); err == nil {
		return nil
	}
	return json.Unmarshal(data, (*json.Number)(m))
}

// each returns what becomes of each of a list. It is never nil, which JSON would have as null.
func each[T, U any](list []T, turn func(T) U) []U {
	turned := make([]U, len(list))
	for i := range list {
		turned[i] = turn(list[i])
	}
	return turned
}
