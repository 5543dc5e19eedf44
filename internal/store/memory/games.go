package memory

import (
	"cmp"
	"errors"
	"fmt"
	"hash/crc32"
	"iter"
	"maps"
	"slices"
	"strings"

	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/history"
	"github.com/pinfall/pinfall/internal/record"
)

// Games are spread over tables by their ids, so that a tap loads and copies few of them.
const gameTables = 32

func gameTable(number uint32) table[game] {
	return table[game]("games/" + decimal(int(number)))
}

func tableOfGame(id string) table[game] {
	return gameTable(crc32.ChecksumIEEE([]byte(id)) % gameTables)
}

// A game is a [record.Game] whose bowlers have only their ids.
type game struct {
	*record.Game
	sources string // packed
	deleted bool
}

const (
	otherIDs     table[[]string] = "game ids" // the games that mention each id
	droppedGames table[bool]     = "dropped games"
)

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
	for _, extra := range g.extras() {
		if text, _ := extra.value.(*string); text != nil && *text != "" {
			columns = append(columns, extra.name+"="+*text)
		} else if flag, _ := extra.value.(*bool); flag != nil && *flag {
			columns = append(columns, extra.name+"=")
		}
	}
	return columns
}

type extra struct {
	name  string
	value any // a *string, or a *bool that is set by being there
}

// extras are the named columns that are no details.
func (g *game) extras() []extra {
	return []extra{{"sheet", &g.Source.Sheet}, {"exported", &g.Source.Export}, {"phone", &g.Source.Phone}, {"sources", &g.sources}, {"deleted", &g.deleted}}
}

// place returns where a named column goes, or nil.
func (g *game) place(name string) any {
	if i := slices.IndexFunc(record.Fields, func(f record.Field) bool { return f.Name == name }); i >= 0 {
		return record.Fields[i].In(&g.Details)
	}
	for _, extra := range g.extras() {
		if extra.name == name {
			return extra.value
		}
	}
	return nil
}

func (g *game) setColumns(c []string) error {
	const fixed = 11
	if len(c) < fixed {
		return errColumns
	}
	g.Game = &record.Game{ID: c[0], TotalOnly: c[5] != "", Team: c[6], Source: record.Source{Match: c[8], League: c[9]}}
	err := errors.Join(
		setNumber(&g.Position, c[1]), setNumber(&g.Bowler.ID, c[2]), setNumber(&g.Number, c[3]),
		g.Balls.UnmarshalText([]byte(c[4])), setNumber(&g.Recorded, cmp.Or(c[5], "0")), setNumber(&g.Source.Import, c[10]),
	)
	for id := range strings.FieldsSeq(c[7]) {
		var b record.Bowler
		err = errors.Join(err, setNumber(&b.ID, id))
		g.Credits = append(g.Credits, b)
	}
	for _, detail := range c[fixed:] {
		name, text, _ := strings.Cut(detail, "=")
		switch field := g.place(name).(type) {
		case nil:
			return fmt.Errorf("a game has no detail %q", name)
		case *bool:
			*field = true
		case *string:
			*field = text
		case *int:
			err = errors.Join(err, setNumber(field, text))
		}
	}
	return err
}

// named returns a copy of the game with its bowlers' present names.
func (g game) named(everyone map[string]bowler) record.Game {
	r := *g.Game
	r.Bowler, r.Credits = record.Bowler(everyone[decimal(g.Bowler.ID)]), nil
	for _, b := range g.Credits {
		r.Credits = append(r.Credits, record.Bowler(everyone[decimal(b.ID)]))
	}
	return r
}

// allGames returns the games in no order.
func (t *tx) allGames() ([]game, error) {
	tables := make([]table[game], gameTables)
	for number := range uint32(gameTables) {
		tables[number] = gameTable(number)
	}
	if err := preload(t, tables); err != nil {
		return nil, err
	}
	var all []game
	for _, s := range tables {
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
			if r = g.named(everyone); !g.deleted && selects(&r) && !yield(&r, nil) {
				return
			}
		}
	}
}

// candidates returns at least the games that a query selects. One for an id loads few of them.
func (t *tx) candidates(q history.Query) (games []game, _ error) {
	if q.ID == "" {
		all, err := t.allGames()
		return slices.DeleteFunc(all, func(g game) bool {
			return q.BowlerID != 0 && g.Bowler.ID != q.BowlerID || q.Date != nil && g.Date != *q.Date || q.Deleted && !g.deleted
		}), err
	}
	others, _, err := otherIDs.get(t, q.ID)
	for _, id := range append([]string{q.ID}, others...) {
		if g, found, _ := tableOfGame(id).get(t, id); found {
			games = append(games, g)
		}
	}
	return games, cmp.Or(err, t.failure)
}

func (t *tx) Told(q history.Query) iter.Seq2[*history.Game, error] {
	return func(yield func(*history.Game, error) bool) {
		games, noGames := t.candidates(q)
		everyone, noBowlers := bowlers.all(t)
		if err := cmp.Or(noGames, noBowlers); err != nil {
			yield(nil, err)
			return
		}
		slices.SortFunc(games, func(a, b game) int { return cmp.Compare(a.Position, b.Position) })
		for _, stored := range games {
			g, err := app.Unpack(t, stored.named(everyone), stored.sources)
			if (err != nil || q.Selects(&g)) && !yield(&g, err) || err != nil {
				return
			}
		}
	}
}

func (t *tx) Dropped(id string) (bool, error) {
	_, dropped, err := droppedGames.get(t, id)
	return dropped, err
}

func (t *tx) PutGame(g *history.Game) error {
	own, games := g.Game, tableOfGame(g.ID)
	own.Credits, own.Unsent = slices.Clone(g.Credits), ""
	old, replaces, err := games.get(t, g.ID)
	if replaces {
		own.Position = old.Position
	} else if err == nil {
		own.Position, err = t.next("game")
	}
	if err != nil {
		return err
	}
	sources, err := g.Pack()
	if err != nil {
		return err
	}
	// An id that a game no longer mentions stays listed, and Told passes over it.
	for _, id := range g.OtherIDs() {
		if listed, _, _ := otherIDs.get(t, id); !slices.Contains(listed, g.ID) { // a failure comes up again in put
			if err := otherIDs.put(t, id, slices.Concat(listed, []string{g.ID})); err != nil {
				return err
			}
		}
	}
	return games.put(t, g.ID, game{&own, sources, !g.Deleted.IsZero()})
}

func (t *tx) AddGames(games []record.Game) (err error) {
	for i := 0; i < len(games) && err == nil; i++ {
		err = t.PutGame(new(history.Alone(games[i])))
	}
	return err
}

func (t *tx) DropGame(id string) error {
	for g, err := range t.Told(history.Query{ID: id}) {
		if err != nil {
			return err
		}
		if g.ID != id {
			continue
		}
		for _, id := range append(g.OtherIDs(), id) {
			if err := droppedGames.put(t, id, true); err != nil {
				return err
			}
		}
	}
	return tableOfGame(id).remove(t, id)
}
