package memory

import (
	"cmp"
	"fmt"
	"hash/crc32"
	"iter"
	"maps"
	"slices"
	"strings"

	"github.com/pinfall/pinfall/internal/record"
)

// Games are spread over shelves by their ids, so that a tap loads and copies few of them.
const gameShelves = 32

func gameShelf(number uint32) shelf[game] {
	return shelf[game]("games/" + decimal(int(number)))
}

func shelfOfGame(id string) shelf[game] {
	return gameShelf(crc32.ChecksumIEEE([]byte(id)) % gameShelves)
}

// A game is a [record.Game] whose bowlers have only their ids.
type game struct{ *record.Game }

// columns are fixed up to the details, which are named, so that another can be added.
func (g *game) columns() []string {
	balls, _ := g.Balls.MarshalText() // it cannot fail
	total, credits := "", make([]string, len(g.Credits))
	if g.TotalOnly {
		total = decimal(g.Recorded)
	}
	for i, b := range g.Credits {
		credits[i] = decimal(b.ID)
	}
	columns := []string{
		g.ID, decimal(g.Position), decimal(g.Bowler.ID), decimal(g.Number), string(balls), total,
		g.Team, strings.Join(credits, " "), g.Source.Match, g.Source.League, decimal(g.Source.Import),
	}
	for _, f := range record.Fields {
		if text := f.Get(&g.Details); text != "" {
			columns = append(columns, f.Name+"="+text)
		}
	}
	return columns
}

func (g *game) setColumns(c []string) error {
	const fixed = 11
	if len(c) < fixed {
		return errColumns
	}
	g.Game = &record.Game{ID: c[0], TotalOnly: c[5] != "", Team: c[6], Source: record.Source{Match: c[8], League: c[9]}}
	err := cmp.Or(
		setNumber(&g.Position, c[1]), setNumber(&g.Bowler.ID, c[2]), setNumber(&g.Number, c[3]),
		g.Balls.UnmarshalText([]byte(c[4])), setNumber(&g.Recorded, cmp.Or(c[5], "0")), setNumber(&g.Source.Import, c[10]),
	)
	for id := range strings.FieldsSeq(c[7]) {
		var b record.Bowler
		err = cmp.Or(err, setNumber(&b.ID, id))
		g.Credits = append(g.Credits, b)
	}
	for _, detail := range c[fixed:] {
		name, text, _ := strings.Cut(detail, "=")
		i := slices.IndexFunc(record.Fields, func(f record.Field) bool { return f.Name == name })
		if i < 0 {
			return fmt.Errorf("a game has no detail %q", name)
		}
		switch field := record.Fields[i].In(&g.Details).(type) {
		case *string:
			*field = text
		case *int:
			err = cmp.Or(err, setNumber(field, text))
		}
	}
	return err
}

// named returns a copy of the game with its bowlers' present names.
func (g game) named(everyone map[string]bowler) record.Game {
	r := *g.Game
	r.Bowler, r.Credits = everyone[decimal(g.Bowler.ID)].Bowler, nil
	for _, b := range g.Credits {
		r.Credits = append(r.Credits, everyone[decimal(b.ID)].Bowler)
	}
	return r
}

// allGames returns the games in no order.
func (t *tx) allGames() ([]game, error) {
	shelves := make([]shelf[game], gameShelves)
	for number := range uint32(gameShelves) {
		shelves[number] = gameShelf(number)
	}
	if err := preload(t, shelves); err != nil {
		return nil, err
	}
	var all []game
	for _, s := range shelves {
		games, err := s.all(t)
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
		slices.SortFunc(all, func(a, b game) int { return cmp.Compare(a.Position, b.Position) })
		selects := filter.Matcher()
		var r record.Game
		for _, g := range all {
			if r = g.named(everyone); selects(&r) && !yield(&r, nil) {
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
	return g.named(everyone), err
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
	own := *r
	own.Credits = slices.Clone(r.Credits)
	return games.put(t, r.ID, game{&own})
}

func (t *tx) AddGames(games []record.Game) (err error) {
	for i := 0; i < len(games) && err == nil; i++ {
		err = t.PutGame(&games[i])
	}
	return err
}

func (t *tx) DeleteGame(id string) error { return shelfOfGame(id).remove(t, id) }
