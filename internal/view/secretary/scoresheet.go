package secretary

import (
	"slices"
	"strconv"
	"strings"

	"github.com/pinfall/pinfall/internal/league"
	"github.com/pinfall/pinfall/internal/view/standings"
)

// A Paper is the score sheet of one pair of lanes, to be printed and filled in by hand.
type Paper struct {
	Lanes string
	Sides []PaperSide
}

// A PaperSide is one team's half of a [Paper].
type PaperSide struct {
	Team     string
	Lane     int
	Lines    []PaperLine
	Handicap string // for each game; none while a newcomer's is unknown
	Target   string // the scratch pins that earn a game against the bye
	Arrears  string // who owes what, if the league wants that printed
}

// A PaperLine is a bowler on a [Paper].
type PaperLine struct{ Name, Average, Handicap, Absent string }

// Papers returns the score sheets of the week that follows a season's last.
func Papers(before *league.Season, w *league.Week) (papers []Paper) {
	owed := arrears(before.League, w)
	for _, sheet := range before.ScoreSheets(w) {
		paper, result := Paper{Lanes: standings.Lanes(sheet.Lane)}, before.Result(&sheet)
		for i, card := range result.Cards {
			side := PaperSide{Team: card.Team, Lane: sheet.Lane + i, Arrears: strings.Join(owed[card.Team], ", ")}
			for _, line := range card.Lines {
				side.Lines = append(side.Lines, paperLine(&before.Rules, line))
			}
			if rated(card) && (before.Handicap.By != league.ByDifference || rated(result.Opponent(card))) {
				side.Handicap = strconv.Itoa(card.Games[0].Handicap)
			}
			if rated(card) && len(result.Cards) == 1 && before.Unopposed == league.Earn {
				side.Target = strconv.Itoa(before.Target(&card.Games[0]))
			}
			paper.Sides = append(paper.Sides, side)
		}
		papers = append(papers, paper)
	}
	return papers
}

// arrears are by team.
func arrears(l *league.League, w *league.Week) map[string][]string {
	if !l.Money.ShowOwed {
		return nil
	}
	owed := map[string][]string{}
	for _, e := range l.Envelopes(w) {
		for _, fee := range e.Fees {
			if fee.Owed > 0 {
				owed[e.Team] = append(owed[e.Team], fee.Name+" owes "+fee.Owed.String())
			}
		}
	}
	return owed
}

func unrated(line league.Line) bool { return line.Rating.Basis == league.FromVacancy && !line.Vacant }
func rated(card *league.Card) bool  { return card == nil || !slices.ContainsFunc(card.Lines, unrated) }

func paperLine(rules *league.Rules, line league.Line) PaperLine {
	if unrated(line) {
		return PaperLine{Name: line.Name(), Absent: strconv.Itoa(rules.Vacancy)}
	}
	absent := rules.Absent.For(line.Rating.Average)
	if line.Vacant {
		absent = rules.Vacancy
	}
	return PaperLine{line.Name(), strconv.Itoa(line.Rating.Average), strconv.Itoa(line.Rating.Handicap), strconv.Itoa(absent)}
}
