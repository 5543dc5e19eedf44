package league

import (
	"cmp"
	"slices"

	"github.com/pinfall/pinfall/internal/record"
)

// A Season is a league worked out as far as some week.
type Season struct {
	*League
	Nights []*Night // in the order that they were bowled

	teams   map[string]*TeamRecord
	bowlers map[string]*BowlerRecord
}

// A Night is a week, worked out.
type Night struct {
	*Week
	Results []*Result // by lane
}

// Settled reports whether none of the night's matches waits for anything.
func (n *Night) Settled() bool {
	return !slices.ContainsFunc(n.Results, func(r *Result) bool { return !r.Settled() })
}

// A TeamRecord is a team's season so far.
type TeamRecord struct {
	*Team
	Number int
	TeamTotals
	Outings []Outing
}

// A BowlerRecord is a bowler's season so far.
type BowlerRecord struct {
	*Bowler
	BowlerTotals
	Rating  Rating // carried into their next night
	Outings []Outing
}

// An Outing is a team's part in a match, or a bowler's.
type Outing struct {
	Week   *Week
	Result *Result
	Card   *Card
	Line   *Line // nil for a team
}

// Season works out every week of a checked league.
func (l *League) Season() *Season { return l.season(l.Calendar()) }

// After works out a checked league as it stood after a week. Week 0 stands for [League.LatestWeek].
func (l *League) After(week int) (*Season, error) {
	if week = cmp.Or(week, l.LatestWeek()); week == 0 {
		return l.season(nil), nil
	}
	w, err := l.Week(week)
	if err != nil {
		return nil, err
	}
	calendar := l.Calendar()
	return l.season(calendar[:slices.Index(calendar, w)+1]), nil
}

// Before works out a checked league as it stood going into one of its weeks.
func (l *League) Before(w *Week) *Season {
	calendar := l.Calendar()
	return l.season(calendar[:slices.Index(calendar, w)])
}

func (l *League) season(weeks []*Week) *Season {
	s := &Season{League: l, teams: map[string]*TeamRecord{}, bowlers: map[string]*BowlerRecord{}}
	for i := range l.Teams {
		t := &l.Teams[i]
		s.teams[t.Name] = &TeamRecord{Team: t, Number: i + 1, TeamTotals: t.Opening}
	}
	for i := range l.Bowlers {
		b := &l.Bowlers[i]
		s.bowlers[b.Name] = &BowlerRecord{Bowler: b, BowlerTotals: b.Opening, Rating: l.rate(b, b.Opening.Games, b.Opening.Pins)}
	}
	for _, w := range weeks {
		s.bowl(w)
	}
	return s
}

// bowl adds a week. Nobody is in two of its matches, so each sees the averages from before it.
func (s *Season) bowl(w *Week) {
	night := &Night{Week: w}
	for i := range w.Matches {
		result := s.Result(&w.Matches[i])
		night.Results = append(night.Results, result)
		for _, card := range result.Cards {
			s.credit(Outing{Week: w, Result: result, Card: card})
		}
	}
	s.Nights = append(s.Nights, night)
}

func (s *Season) credit(o Outing) {
	if team := s.teams[o.Card.Team]; o.Result.Counts && !o.Week.RollOff {
		team.add(o.Card)
		team.Outings = append(team.Outings, o)
	}
	for i := range o.Card.Lines {
		if o.Line = &o.Card.Lines[i]; o.Line.Vacant {
			continue
		}
		bowler := s.bowlers[o.Line.Bowler] // whose games count even if the team forfeits them
		bowler.add(o.Line)
		bowler.Rating = s.rate(bowler.Bowler, bowler.Games, bowler.Pins)
		bowler.Outings = append(bowler.Outings, o)
	}
}

func (t *TeamTotals) add(c *Card) {
	t.Won += c.Won
	t.Lost += c.Lost
	for _, g := range c.Games {
		if !g.Awaited {
			t.Pins += g.Total()
			t.ScratchPins += g.Scratch
		}
	}
	t.raise(c.highs())
}

func (t *BowlerTotals) add(l *Line) {
	for _, score := range l.Games {
		if score.Kind == Bowled {
			t.Games++
			t.Pins += score.Pins
		}
	}
	t.raise(l.highs())
}

// Night returns the season's last night. Before the first, it is an empty week 0.
func (s *Season) Night() *Night {
	if len(s.Nights) == 0 {
		return &Night{Week: &Week{}}
	}
	return s.Nights[len(s.Nights)-1]
}

// TeamRecord returns the record of a team, by its exact name, or nil.
func (s *Season) TeamRecord(name string) *TeamRecord { return s.teams[name] }

// BowlerRecord returns the record of a bowler, by their exact name, or nil.
func (s *Season) BowlerRecord(name string) *BowlerRecord { return s.bowlers[name] }

// BowlerRecords returns everyone's record, by name.
func (s *Season) BowlerRecords() []*BowlerRecord {
	records, keys := make([]*BowlerRecord, len(s.Bowlers)), record.Keys{}
	for i, b := range s.Bowlers {
		records[i] = s.bowlers[b.Name]
	}
	slices.SortFunc(records, func(a, b *BowlerRecord) int { return cmp.Compare(keys.Of(a.Name), keys.Of(b.Name)) })
	return records
}

// Roster returns a team's bowlers in a week, in the league's order. With no team, it returns the substitutes.
func (s *Season) Roster(team string, week int) []*BowlerRecord {
	var roster []*BowlerRecord
	for i := range s.Bowlers {
		if b := &s.Bowlers[i]; b.TeamIn(week) == team {
			roster = append(roster, s.bowlers[b.Name])
		}
	}
	return roster
}
