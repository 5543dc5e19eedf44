package view

import "github.com/pinfall/pinfall/internal/match"

// A Sheet is every game of a match, to print or to correct.
type Sheet struct {
	*match.Match
	Rounds []Round
	Totals *TeamTotals
	Result string // of the whole match
	Back   string // the lane

	Notices Notices
}

// A Round is everyone's game with one number.
type Round struct {
	Number int
	Result string
	Sides  []SheetSide
	Course *Course
}

// A SheetSide is a side's cards in one game. Only a team has a score.
type SheetSide struct {
	match.Score
	Cards []Card
}

// NewSheet lays out a match for the scorer of a side, with a league night's points if it is one.
func NewSheet(m *match.Match, side int, points []string) Sheet {
	sheet := Sheet{Match: m, Totals: Scoreboard(m, points), Result: MatchResult(m, points), Back: LanePath(m.ID, side)}
	for number := 1; number <= m.Latest(); number++ {
		round := Round{Number: number, Course: newCourse(m, number)}
		if len(m.Race(number)) > 1 || m.CutShort(number) {
			round.Result = Result(m, number)
		}
		for side := range m.Sides {
			own := SheetSide{Score: m.TeamScore(side, number)}
			for _, g := range m.Lineup(side, number) {
				own.Cards = append(own.Cards, MatchCard(m, g, true))
			}
			if own.Cards != nil {
				round.Sides = append(round.Sides, own)
			}
		}
		if round.Sides != nil {
			sheet.Rounds = append(sheet.Rounds, round)
		}
	}
	return sheet
}

// Size names how small the cards must be for the sheet to fit one page of paper.
func (s Sheet) Size() string {
	rows := len(s.Games)
	if s.Totals != nil {
		rows += len(s.Rounds)*len(s.Sides)/2 + 3
	}
	switch {
	case rows > 39:
		return "tiny"
	case rows > 20:
		return "small"
	}
	return ""
}

// SheetPath returns the address of a match's sheet, for the scorer of a side.
func SheetPath(matchID string, side int) string { return sidePath("/matches/"+matchID+"/sheet", side) }
