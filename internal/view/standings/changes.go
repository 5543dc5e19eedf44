package standings

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/pinfall/pinfall/internal/league"
)

// Changes lays out what a correction or a new setting does.
func Changes(c league.Changes) []Table {
	results := Table{Title: "Results that change", Columns: slices.Concat(words("Week"), words("Team"), words("Against"), figures("Points"))}
	for _, r := range c.Results {
		results.add(r.Week, r.Team, cmp.Or(r.Opponent, "Bye"), changed(r.Was, r.Now))
	}
	places := Table{Title: "Standings that change", Columns: slices.Concat(words("Team"), figures("Place", "Won"), minor(figures("Lost")), figures("Pins"))}
	for _, s := range c.Standings {
		places.add(s.Now.Team, changed(s.Was.Place, s.Now.Place), changed(s.Was.Won, s.Now.Won), changed(s.Was.Lost, s.Now.Lost), changed(s.Was.Pins, s.Now.Pins))
	}
	ratings := Table{Title: "Averages that change", Columns: slices.Concat(words("Bowler"), figures("Average"))}
	if slices.ContainsFunc(c.Ratings, func(r league.RatingChange) bool { return r.Was.Handicap != 0 || r.Now.Handicap != 0 }) {
		ratings.Title, ratings.Columns = "Averages and handicaps that change", append(ratings.Columns, figures("Handicap")...)
	}
	for _, r := range c.Ratings {
		ratings.add(r.Bowler, []Cell{changed(r.Was.Average, r.Now.Average), changed(r.Was.Handicap, r.Now.Handicap)}[:len(ratings.Columns)-1])
	}
	title := Table{Title: "The title changes", Columns: words("Champion")}
	if was, now := c.Champions[0], c.Champions[1]; was != "" {
		title.add(changed(was, cmp.Or(now, "not decided")))
	}
	return filled([]Table{title, results, places, ratings})
}

// Corrections is [Changes] for what has been saved. It leaves out the moves that every week's scores make.
func Corrections(c league.Changes) []Table {
	if c.Routine {
		return nil
	}
	return Changes(c)
}

func changed[T comparable](was, now T) Cell {
	if was == now {
		return Cell{Value: now, Tone: Faint}
	}
	return strong(fmt.Sprint(was, " → ", now))
}
