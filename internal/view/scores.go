package view

import (
	"cmp"
	"fmt"
	"net/url"
	"slices"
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
	Ball   string
	Boxes  []ScoreBox
}

// A ScoreBox takes one game's total or marks.
type ScoreBox struct {
	Game  int
	Field string
}

// rowField names a field that each row has.
func rowField(name string, row int) string { return name + Either(row == 1, "", fmt.Sprint(row)) }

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
		s.Focus = rowField("bowler", rows)
	case more == "games" && games < mostScoreGames:
		games++
		s.Focus = scoreField(1, games)
	}
	s.MoreBowlers, s.MoreGames = rows < mostScoreRows, games < mostScoreGames
	for number := 1; number <= rows; number++ {
		row := ScoreRow{Number: number, Bowler: rowField("bowler", number), Ball: rowField("ball", number)}
		for game := 1; game <= games; game++ {
			row.Boxes = append(row.Boxes, ScoreBox{game, scoreField(number, game)})
		}
		s.Rows = append(s.Rows, row)
	}
	return s
}

// seldom returns the fields that are folded away. Each bowler has a ball of their own.
func (s ScoreSheet) seldom(p Page) []Field {
	fields := p.Details("location", "ball", "pattern", "lane", "week", "notes")
	if len(s.Rows) == 1 {
		return fields
	}
	at := slices.IndexFunc(fields, func(f Field) bool { return f.Name == "ball" })
	var balls []Field
	for _, row := range s.Rows {
		ball := p.Field("Ball of "+cmp.Or(p.Form.Get(row.Bowler), fmt.Sprint("bowler ", row.Number)), row.Ball, "text")
		ball.List = fields[at].List
		balls = append(balls, ball)
	}
	return slices.Replace(fields, at, at+1, balls...)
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
