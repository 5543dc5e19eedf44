package standings

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/pinfall/pinfall/internal/league"
	"github.com/pinfall/pinfall/internal/view"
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
		was, now := ratingOrNone(r.Was), ratingOrNone(r.Now)
		ratings.add(r.Bowler, []Cell{changed(was[0], now[0]), changed(was[1], now[1])}[:len(ratings.Columns)-1])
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

// ratingOrNone returns an average and its handicap.
func ratingOrNone(r league.Rating) [2]any {
	return view.Either(r.Known(), [2]any{r.Average, r.Handicap}, [2]any{"none", "none"})
}

func changed[T comparable](was, now T) Cell {
	if was == now {
		return Cell{Value: now, Tone: Faint}
	}
	return strong(fmt.Sprint(was, " → ", now))
}
