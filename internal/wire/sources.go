package wire

import (
	"time"

	"github.com/pinfall/pinfall/internal/history"
	"github.com/pinfall/pinfall/internal/record"
)

// A ToldGame is a game with its sources, and the doubts that it is in.
type ToldGame struct {
	StoredGame
	Sources []Source `json:"sources"`
	Doubts  []Other  `json:"doubts,omitzero"`
}

// An Other is a game that may be the same as one.
type Other struct {
	ID   string `json:"other"`
	Text string `json:"text"`
}

// A Source is what one source says of a game.
type Source struct {
	Kind      string   `json:"kind"`
	ID        string   `json:"id"`
	Total     int      `json:"total"`
	Marks     string   `json:"marks,omitzero"`
	Corrected []string `json:"corrected,omitzero"`
	MatchID   string   `json:"match_id,omitzero"`
	LeagueID  string   `json:"league_id,omitzero"`
	Import    int64    `json:"import,omitzero"`
}

// A Doubt is two games that may be one.
type Doubt struct {
	Games [2]StoredGame `json:"games"`
	Text  string        `json:"text"`
}

// NewToldGame describes a game and its sources.
func NewToldGame(g *history.Game, doubts []history.Doubt) ToldGame {
	told := ToldGame{StoredGame: NewStoredGame(&g.Game)}
	for _, d := range doubts {
		told.Doubts = append(told.Doubts, Other{d[1].ID, d.String()})
	}
	for _, t := range g.Tellings {
		told.Sources = append(told.Sources, Source{t.Kind().String(), t.ID, t.Total(), t.Balls.String(), t.Corrected.Names(), t.Source.Match, t.Source.League, t.Source.Import})
	}
	return told
}

// NewDoubts describes some doubts.
func NewDoubts(doubts []history.Doubt) []Doubt {
	all := []Doubt{}
	for _, d := range doubts {
		all = append(all, Doubt{[2]StoredGame{NewStoredGame(&d[0].Game), NewStoredGame(&d[1].Game)}, d.String()})
	}
	return all
}

// A Bowler is one person, as the owner of the history sees them.
type Bowler struct {
	ID     int64  `json:"id"`
	Name   string `json:"name"`
	Member string `json:"member,omitzero"`
}

// A Deletion is a game, or a bowler with their games, that can be put back.
type Deletion struct {
	Time   time.Time    `json:"time"`
	Bowler *Bowler      `json:"bowler,omitzero"` // if they went too
	Games  []StoredGame `json:"games"`
}

// NewDeletion describes a deletion.
func NewDeletion(when time.Time, whole bool, b record.Bowler, games []record.Game) Deletion {
	d := Deletion{Time: when}
	if whole {
		d.Bowler = new(Bowler(b))
	}
	for i := range games {
		d.Games = append(d.Games, NewStoredGame(&games[i]))
	}
	return d
}
