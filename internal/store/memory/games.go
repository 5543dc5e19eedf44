package memory

import (
	"cmp"
	"hash/crc32"
	"iter"
	"maps"
	"slices"
	"strconv"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/record"
)

// Games are spread over shelves by their ids, so that a tap loads and copies few of them.
const gameShelves = 32

func gameShelf(number uint32) shelf[*game] {
	return shelf[*game]("games/" + strconv.Itoa(int(number)))
}

func shelfOfGame(id string) shelf[*game] {
	return gameShelf(crc32.ChecksumIEEE([]byte(id)) % gameShelves)
}

// A game is a [record.Game] that refers to its bowlers by id.
type game struct {
	ID       string `json:"id"`
	Position int64  `json:"position"`
	Bowler   int64  `json:"bowler"`
	record.Details
	Number    int     `json:"number,omitzero"`
	Balls     marks   `json:"marks"`
	TotalOnly bool    `json:"total_only,omitzero"`
	Recorded  int     `json:"total,omitzero"`
	Team      string  `json:"team,omitzero"`
	Credits   []int64 `json:"credits,omitzero"`
	Match     string  `json:"match,omitzero"`
	League    string  `json:"league,omitzero"`
	Import    int64   `json:"import,omitzero"`
}

// marks are balls that go into JSON as one string, which is quicker to read than an object.
type marks pinfall.Game

func (m marks) MarshalText() ([]byte, error)     { return pinfall.Game(m).MarshalText() }
func (m *marks) UnmarshalText(text []byte) error { return (*pinfall.Game)(m).UnmarshalText(text) }

func (g *game) record(everyone map[string]bowler) record.Game {
	r := record.Game{
		ID: g.ID, Position: g.Position, Bowler: everyone[keyOf(g.Bowler)].Bowler, Details: g.Details, Number: g.Number,
		Balls: pinfall.Game(g.Balls), TotalOnly: g.TotalOnly, Recorded: g.Recorded, Team: g.Team,
		Source: record.Source{Match: g.Match, League: g.League, Import: g.Import},
	}
	for _, id := range g.Credits {
		r.Credits = append(r.Credits, everyone[keyOf(id)].Bowler)
	}
	return r
}

// allGames returns the games in no order.
func (t *tx) allGames() ([]*game, error) {
	var all []*game
	for number := range uint32(gameShelves) {
		games, err := gameShelf(number).all(t)
		if err != nil {
			return nil, err
		}
		all = slices.AppendSeq(all, maps.Values(games))
	}
	return all, nil
}

func (t *tx) Games(filter record.Filter) iter.Seq2[*record.Game, error] {
	return func(yield func(*record.Game, error) bool) {
		all, noGames := t.allGames()
		everyone, noBowlers := bowlers.all(t)
		if err := cmp.Or(noGames, noBowlers); err != nil {
			yield(nil, err)
			return
		}
		slices.SortFunc(all, func(a, b *game) int { return cmp.Compare(a.Position, b.Position) })
		selects := filter.Matcher()
		var r record.Game
		for _, g := range all {
			if r = g.record(everyone); selects(&r) && !yield(&r, nil) {
				return
			}
		}
	}
}

func (t *tx) Game(id string) (record.Game, error) {
	g, err := shelfOfGame(id).need(t, "game", id)
	if err != nil {
		return record.Game{}, err
	}
	everyone, err := bowlers.all(t)
	return g.record(everyone), err
}

func (t *tx) PutGame(r *record.Game) error {
	games := shelfOfGame(r.ID)
	old, replaces, err := games.get(t, r.ID)
	if replaces {
		r.Position = old.Position
	} else if err == nil {
		r.Position, err = t.next("game")
	}
	if err != nil {
		return err
	}
	g := &game{
		ID: r.ID, Position: r.Position, Bowler: r.Bowler.ID, Details: r.Details, Number: r.Number,
		Balls: marks(r.Balls), TotalOnly: r.TotalOnly, Recorded: r.Recorded, Team: r.Team,
		Match: r.Source.Match, League: r.Source.League, Import: r.Source.Import,
	}
	for _, b := range r.Credits {
		g.Credits = append(g.Credits, b.ID)
	}
	return games.put(t, g.ID, g)
}

func (t *tx) DeleteGame(id string) error { return shelfOfGame(id).remove(t, id) }
