package league

import "slices"

// A Card is a side's score sheet, worked out. It has no lines or games until the side has bowled.
type Card struct {
	*Side
	Lines []Line
	Games []TeamGame

	SeriesWon Points // by the team's total
	Earned    Points // from everything that was bowled
	Won, Lost Points // as they stand, after any setting by hand
}

// A Line is an entry of the lineup, worked out.
type Line struct {
	*Entry
	Rating Rating // for that night
	Counts []int  // the pins that each game counts for
	Won    Points // against the other holder of the position
}

// A TeamGame is one game of a side. One that is forfeited has no pins and no handicap.
type TeamGame struct {
	Holders  []Holder // by position
	Forfeit  bool
	Awaited  bool // some of its scores are not in
	Scratch  int
	Handicap int
	Won      Points // by the team's total
}

// A Holder is whoever has a position for one game: a bowler, an absentee or a vacancy.
type Holder struct {
	line                          *Line
	Pins, Average, Base, Handicap int
}

// Rating returns what the holder carries that night.
func (h Holder) Rating() Rating {
	if h.line == nil {
		return Rating{}
	}
	return h.line.Rating
}

// Total returns the game's pins with handicap.
func (g TeamGame) Total() int { return g.Scratch + g.Handicap }

// Averages returns the sum of the lineup's averages.
func (g TeamGame) Averages() int { return sum(g.Holders, func(h Holder) int { return h.Average }) }

// Bases returns the sum of the lineup's bases.
func (g TeamGame) Bases() int { return sum(g.Holders, func(h Holder) int { return h.Base }) }

// Scratch returns the series without handicap.
func (c *Card) Scratch() int { return sum(c.Games, func(g TeamGame) int { return g.Scratch }) }

// Total returns the series with handicap.
func (c *Card) Total() int { return sum(c.Games, TeamGame.Total) }

// Complete reports whether all of the side's scores are in.
func (c *Card) Complete() bool {
	return len(c.Games) > 0 && !slices.ContainsFunc(c.Games, func(g TeamGame) bool { return g.Awaited })
}

// Series returns the pins that the line's games count for.
func (l *Line) Series() int { return total(l.Counts) }

// card works out a side's scratch scores, with the averages that its bowlers have now.
func (s *Season) card(side *Side) *Card {
	c := &Card{Side: side, Lines: make([]Line, len(side.Lineup))}
	if len(side.Lineup) == 0 {
		return c
	}
	for i := range side.Lineup {
		entry := &side.Lineup[i]
		c.Lines[i] = Line{Entry: entry, Rating: s.ratingFor(entry, side.Lineup), Counts: make([]int, s.Games)}
	}
	c.Games = make([]TeamGame, s.Games)
	for game := range c.Games {
		c.Games[game] = s.teamGame(c.Lines, game)
	}
	return c
}

func (s *Season) ratingFor(entry *Entry, lineup []Entry) Rating {
	if entry.Vacant {
		return s.VacancyRating()
	}
	bowler := s.bowlers[entry.Bowler]
	if bowler.Rating.Known() {
		return bowler.Rating
	}
	return s.rateNewcomer(bowler.Bowler, lineup)
}

func (r *Rules) teamGame(lines []Line, game int) TeamGame {
	g, present := TeamGame{Holders: make([]Holder, r.TeamSize)}, 0
	for i := range lines {
		line := &lines[i]
		score := line.Score(game)
		if score.Kind == SatOut {
			continue
		}
		holder := r.holder(line, score)
		g.Holders[line.Position-1], line.Counts[game] = holder, holder.Pins
		g.Scratch += holder.Pins
		g.Awaited = g.Awaited || score.Kind == Awaited
		if score.Present() {
			present++
		}
	}
	if present < r.LegalLineup {
		g.Forfeit, g.Scratch = true, 0
	}
	return g
}

func (r *Rules) holder(line *Line, score Score) Holder {
	pins, rating := score.Pins, line.Rating
	switch {
	case score.Kind == Vacant, score.Kind == Absent && rating.Basis == FromVacancy:
		pins, rating = r.Vacancy, r.VacancyRating()
	case score.Kind == Absent:
		pins = r.Absent.For(rating.Average) // the handicap is still from the full average
	}
	return Holder{line, pins, rating.Average, rating.Base, rating.Handicap}
}
