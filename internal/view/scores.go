package view

import (
	"fmt"
	"net/url"
)

// The most that one form of scores takes.
const (
	mostScoreRows  = 24
	mostScoreGames = 12
)

// A ScoreSheet is the boxes of Add scores: a row for each bowler, and in it a box for each game.
type ScoreSheet struct {
	Rows                   []ScoreRow
	MoreBowlers, MoreGames bool   // can be asked for
	Focus                  string // the field that was just added
}

// A ScoreRow names the fields of one bowler.
type ScoreRow struct {
	Number int
	Bowler string
	Boxes  []ScoreBox
}

// A ScoreBox takes one game's total or marks.
type ScoreBox struct {
	Game  int
	Field string
}

func bowlerField(row int) string {
	if row == 1 {
		return "bowler"
	}
	return fmt.Sprint("bowler", row)
}

func scoreField(row, game int) string {
	if row == 1 {
		return fmt.Sprint("score", game)
	}
	return fmt.Sprintf("bowler%dscore%d", row, game)
}

// NewScoreSheet has every box that a form has, and the further row or game that it asks for.
func NewScoreSheet(form url.Values) ScoreSheet {
	rows, games := 1, 3
	for row := 1; row <= mostScoreRows; row++ {
		for game := 1; game <= mostScoreGames; game++ {
			if form.Has(scoreField(row, game)) {
				rows, games = max(rows, row), max(games, game)
			}
		}
	}
	var s ScoreSheet
	switch more := form.Get("more"); {
	case more == "bowlers" && rows < mostScoreRows:
		rows++
		s.Focus = bowlerField(rows)
	case more == "games" && games < mostScoreGames:
		games++
		s.Focus = scoreField(1, games)
	}
	s.MoreBowlers, s.MoreGames = rows < mostScoreRows, games < mostScoreGames
	for number := 1; number <= rows; number++ {
		row := ScoreRow{Number: number, Bowler: bowlerField(number)}
		for game := 1; game <= games; game++ {
			row.Boxes = append(row.Boxes, ScoreBox{game, scoreField(number, game)})
		}
		s.Rows = append(s.Rows, row)
	}
	return s
}

// Uses reports whether any of some fields holds a value or the problem, so that it must not be folded away.
func (p Page) Uses(names ...string) bool {
	for _, name := range names {
		if p.Form.Get(name) != "" || p.At(name) != "" {
			return true
		}
	}
	return false
}
