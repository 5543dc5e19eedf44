package history

import (
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/record"
)

// storedSources is a stored format: what a game that is not alone has beside its record.
type storedSources struct {
	Tellings  []storedTelling `json:"tellings"`
	FormerIDs []string        `json:"former_ids,omitzero"`
}

type storedTelling struct {
	ID     string        `json:"id"`
	Source record.Source `json:"source,omitzero"`
	Bowler record.Bowler `json:"bowler"`
	record.Details
	Number  int             `json:"game,omitzero"`
	Balls   pinfall.Game    `json:"balls"`
	Total   *int            `json:"total,omitzero"`
	Team    string          `json:"team,omitzero"`
	Credits []record.Bowler `json:"credits,omitzero"`

	Of        []string  `json:"of,omitzero"`
	Corrected []string  `json:"corrected,omitzero"`
	Deleted   time.Time `json:"deleted,omitzero"`
	Apart     []string  `json:"apart,omitzero"`
	Unsure    []string  `json:"unsure,omitzero"`
}

// Pack returns what a store must keep beside the game's record, which for most games is nothing.
func (g *Game) Pack() (string, error) {
	if g.IsAlone() {
		return "", nil
	}
	stored := storedSources{FormerIDs: g.FormerIDs}
	for _, t := range g.Tellings {
		s := storedTelling{t.ID, t.Source, t.Bowler, t.Details, t.Number, t.Balls, nil, t.Team, t.Credits, t.Of, t.Corrected.Names(), t.Deleted, t.Apart, t.Unsure}
		if t.TotalOnly {
			s.Total = &t.Recorded
		}
		stored.Tellings = append(stored.Tellings, s)
	}
	text, err := json.Marshal(stored)
	return string(text), err
}

// Unpack is the reverse of [Game.Pack]. It asks who each bowler is now, since they may have been renamed or merged.
func Unpack(g record.Game, packed string, now func(record.Bowler) (record.Bowler, error)) (_ Game, err error) {
	if packed == "" {
		return Alone(g), nil
	}
	var stored storedSources
	if err := json.Unmarshal([]byte(packed), &stored); err != nil || len(stored.Tellings) == 0 {
		return Game{}, fmt.Errorf("the sources of game %s are damaged: %.80q", g.ID, packed)
	}
	game := Game{Game: g, FormerIDs: stored.FormerIDs}
	for _, s := range stored.Tellings {
		t := Telling{
			record.Game{ID: s.ID, Source: s.Source, Details: s.Details, Number: s.Number, Balls: s.Balls, Team: s.Team},
			s.Of, Named(s.Corrected...), s.Deleted, s.Apart, s.Unsure,
		}
		if s.Total != nil {
			t.TotalOnly, t.Recorded = true, *s.Total
		}
		bowlers := append(slices.Clone(s.Credits), s.Bowler)
		for i := range bowlers {
			if bowlers[i], err = now(bowlers[i]); err != nil {
				return Game{}, err
			}
		}
		t.Bowler = bowlers[len(s.Credits)]
		t.Credit(bowlers[:len(s.Credits)])
		game.Tellings = append(game.Tellings, t)
	}
	game.Deleted = deleted(game.Tellings)
	return game, nil
}
