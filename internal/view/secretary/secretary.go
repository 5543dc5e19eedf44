// Package secretary has a league's pages, which a phone does not link.
package secretary

import (
	"context"
	"fmt"
	"strconv"
	"strings"

	"github.com/pinfall/pinfall/internal/league"
	"github.com/pinfall/pinfall/internal/view"
	"github.com/pinfall/pinfall/internal/view/standings"
)

// A Desk is what each of a secretary's pages has at its top.
type Desk struct {
	Name  string
	Path  string // of the league's own pages
	Sheet string // the path of its standings sheet
	Tab   string
	Money bool   // the league keeps any
	Saved *Saved // nil unless a form has just been saved

	Owner   bool
	Captain string // their title, if the page is a captain's
}

// bowler returns the address at which a bowler is renamed.
func (d Desk) bowler(ctx context.Context, id int64) string {
	return view.Href(ctx, view.Either(d.Owner, "", d.Path), "/bowlers/", id)
}

// week returns the address of a week's page.
func (d Desk) week(ctx context.Context, number int) string {
	return view.Href(ctx, d.Path, "/weeks/", number)
}

// Saved tells what a form did.
type Saved struct {
	Notes   []string
	Changes []standings.Table
	Doubts  []Doubt
	Known   []Known
}

// A Doubt is a game that may now count twice, which its bowler's page asks about.
type Doubt struct {
	Bowler int64
	Text   string
}

// A WeekLine is a week as the schedule lists it.
type WeekLine struct {
	*league.Week
	Day   string
	State string
	Pairs []string
}

// WeekLines returns the schedule.
func WeekLines(s *league.Season) []WeekLine {
	numbers := map[string]string{}
	for i, team := range s.Teams {
		numbers[team.Name] = strconv.Itoa(i + 1)
	}
	var lines []WeekLine
	for _, night := range s.Nights {
		line := WeekLine{Week: night.Week, Day: standings.ShortDay(night.Date), State: stateOf(night)}
		for _, m := range night.Matches {
			pair := []string{"bye", "bye"}
			for i, side := range m.Sides {
				pair[i] = numbers[side.Team]
			}
			line.Pairs = append(line.Pairs, strings.Join(pair, "–"))
		}
		lines = append(lines, line)
	}
	return lines
}

func stateOf(night *league.Night) string {
	var words []string
	if night.PositionRound {
		words = append(words, "position round")
	}
	if night.RollOff {
		words = append(words, "roll-off")
	}
	if night.Status != "" {
		words = append(words, string(night.Status))
	}
	switch waiting := len(Unfinished(night)); {
	case !night.Scored():
	case waiting == 0:
		words = append(words, "bowled")
	default:
		words = append(words, fmt.Sprintf("%d of %d in", len(night.Results)-waiting, len(night.Results)))
	}
	return strings.Join(words, ", ")
}

// Unfinished returns the lanes of a night's matches that still lack scores.
func Unfinished(night *league.Night) (lanes []string) {
	for _, result := range night.Results {
		if !result.Settled() {
			lanes = append(lanes, standings.Lanes(result.Lane))
		}
	}
	return lanes
}

// Numbers returns 1 to n.
func Numbers(n int) (numbers []int) {
	for i := range n {
		numbers = append(numbers, i+1)
	}
	return numbers
}
