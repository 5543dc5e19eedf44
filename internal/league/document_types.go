package league

import "encoding/json"

// These are the shape of a league's file, which is only ever added to. It has
// no ids, since they mean nothing to another database.

type leagueFile struct {
	Format   int    `json:"pinfall_league"`
	Name     string `json:"name"`
	Location string `json:"location,omitzero"`
	Follows  string `json:"follows,omitzero"`
	Rules
	Splits  []int        `json:"splits,omitempty"`
	Teams   []teamFile   `json:"teams"`
	Bowlers []bowlerFile `json:"bowlers"`
	Weeks   []weekFile   `json:"weeks"`

	Champion string    `json:"champion,omitzero"`
	Money    Money     `json:"money,omitzero"`
	Payments []Payment `json:"payments,omitempty"`
	PaidOut  *Payout   `json:"paid_out,omitzero"`
}

func (l *League) file() leagueFile {
	return leagueFile{
		documentFormat, l.Name, l.Location, l.Follows, l.Rules, l.Splits,
		each(l.Teams, Team.file), each(l.Bowlers, Bowler.file), each(l.Weeks, Week.file),
		l.Champion, l.Money, l.Payments, l.PaidOut,
	}
}

func (f *leagueFile) league() *League {
	return &League{
		Name: f.Name, Location: f.Location, Follows: f.Follows, Rules: f.Rules, Splits: f.Splits,
		Teams: each(f.Teams, teamFile.team), Bowlers: each(f.Bowlers, bowlerFile.bowler), Weeks: each(f.Weeks, weekFile.week),
		Champion: f.Champion, Money: f.Money, Payments: f.Payments, PaidOut: f.PaidOut,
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
	Left     bool         `json:"left,omitzero"`
	Division string       `json:"division,omitzero"`
	Entering *int         `json:"entering,omitzero"`
	Base     *int         `json:"base,omitzero"`
	Opening  BowlerTotals `json:"opening,omitzero"`
}

func (b Bowler) file() bowlerFile {
	return bowlerFile{passedOver{}, b.Name, memberNumber(b.Member), b.Team, b.Earlier, b.Left, b.Division, b.Entering, b.Base, b.Opening}
}

func (f bowlerFile) bowler() Bowler {
	return Bowler{
		Name: f.Name, Member: string(f.Member), Team: f.Team, Earlier: f.Earlier, Left: f.Left, Division: f.Division,
		Entering: f.Entering, Base: f.Base, Opening: f.Opening,
	}
}

type weekFile struct {
	Number        int         `json:"week"`
	Date          string      `json:"date,omitzero"`
	Status        Status      `json:"status,omitzero"`
	PositionRound bool        `json:"position_round,omitzero"`
	RollOff       bool        `json:"roll_off,omitzero"`
	Matches       []matchFile `json:"matches"`
}

func (w Week) file() weekFile {
	return weekFile{w.Number, w.Date, w.Status, w.PositionRound, w.RollOff, each(w.Matches, Match.file)}
}

func (f weekFile) week() Week {
	return Week{Number: f.Number, Date: f.Date, Status: f.Status, PositionRound: f.PositionRound, RollOff: f.RollOff, Matches: each(f.Matches, matchFile.match)}
}

type matchFile struct {
	Lane  int        `json:"lane"`
	Sides []sideFile `json:"sides"`
	Live  passedOver `json:"live,omitzero"`

	Unconfirmed bool `json:"unconfirmed,omitzero"`
}

func (m Match) file() matchFile {
	return matchFile{Lane: m.Lane, Sides: each(m.Sides, Side.file), Unconfirmed: m.Review == Unconfirmed}
}

func (f matchFile) match() Match {
	m := Match{Lane: f.Lane, Sides: each(f.Sides, sideFile.side)}
	if f.Unconfirmed {
		m.Review = Unconfirmed
	}
	return m
}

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
