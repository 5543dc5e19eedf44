package view

import (
	"fmt"
	"net/url"
	"strconv"
	"strings"

	"github.com/pinfall/pinfall/internal/history"
	"github.com/pinfall/pinfall/internal/record"
)

// Notices stand at the top of a page of the history: what a form did, and what a person should settle.
type Notices struct {
	Note     string
	PutBack  string // the path of the form that undoes it
	TakenFor []TakenFor
	Doubts   []history.Doubt
	Match    string          // whose sheet an answer leads back to
	Twins    []record.Bowler // whose names are this bowler's but for an apostrophe or a dash
}

// An Acquaintance is a bowler with the figures by which people can tell who that is.
type Acquaintance struct {
	record.Bowler
	Games, Average int
}

// Record returns the figures, such as "35 games, average 162".
func (a Acquaintance) Record() string {
	if a.Games == 0 {
		return "no finished game"
	}
	return fmt.Sprintf("%s, average %d", Count(a.Games, "game"), a.Average)
}

// TakenFor says that some new games went to a bowler who had others.
type TakenFor struct {
	Acquaintance // before those games
	GameIDs      []string
}

// mostDoubts are shown at once. The next come as these are answered.
const mostDoubts = 3

// NewNotices reads from an address what the form that led there did.
func NewNotices(address *url.URL) (n Notices) {
	query := address.Query()
	count := func(name string) int {
		number, _ := strconv.Atoi(query.Get(name)) // anything else is none
		return number
	}
	switch id := url.PathEscape(query.Get("id")); {
	case count("saved") > 0:
		n.Note = Count(count("saved"), "game") + " saved."
	case query.Has("back"):
		n.Note = Count(count("back"), "game") + " put back."
	case count("joined") > 0:
		n.Note = "Merged. Both had " + Count(count("joined"), "game") + ", which now " + Either(count("joined") == 1, "counts", "count") + " once."
	case query.Has("joined"):
		n.Note = "Merged."
	case query.Has("settled"):
		n.Note = Either(query.Get("settled") == "two", "They stay two games.", "They are now one game.")
	case query.Get("deleted") == "game":
		n.Note, n.PutBack = "The game is deleted.", Either(id == "", "", "/games/"+id+"/restore")
	case query.Get("deleted") == "bowler":
		n.Note, n.PutBack = "The bowler and their games are deleted.", Either(id == "", "", "/bowlers/"+id+"/restore")
	}
	return n
}

// forgetNotices keeps a link on the page from saying them again.
func forgetNotices(query url.Values) {
	for _, name := range []string{"saved", "added", "back", "joined", "settled", "deleted", "id"} {
		query.Del(name)
	}
}

// stands returns the answer that makes two games one, as the first has it, or
// nothing if that would take renumbering a match's or a league's game.
func stands(g, other *history.Game) string {
	switch {
	case g.Total() != other.Total():
		return fmt.Sprintf("Same game: %d stands", g.Total())
	case g.Number == other.Number || g.Number == 0 || other.Number == 0:
		return Either(g.ID < other.ID, "Same game", "")
	case other.Source.Match != "" || other.Source.League != "":
		return ""
	}
	return fmt.Sprintf("Same game: it is game %d", g.Number)
}

// sourceOf says where a telling came from, with the path of its page if it has one.
func sourceOf(t *history.Telling) Link {
	switch t.Kind() {
	case history.Match:
		return Link{Text: "A match", Path: "/matches/" + t.Source.Match + "/sheet"}
	case history.League:
		return Link{Text: t.Event, Path: "/leagues/" + t.Source.League}
	case history.File:
		return Link{Text: fmt.Sprint("Import ", t.Source.Import), Path: "/files"}
	case history.Phone:
		return Link{Text: "A phone"}
	case history.Page:
		return Link{Text: "Entered or corrected here"}
	}
	return Link{Text: "Typed in"}
}

// says returns the gist of what a source says of a game.
func says(t *history.Telling) string {
	score := strconv.Itoa(t.Total()) + Either(t.TotalOnly, ", total only", ", ball by ball")
	if t.Kind() != history.Page {
		return score
	}
	var said []string
	if t.Corrected&history.Score != 0 {
		said = append(said, score)
	}
	if parts := (t.Corrected &^ history.Score).Names(); parts != nil {
		said = append(said, "its "+and(parts))
	}
	return strings.Join(said, "; ")
}
