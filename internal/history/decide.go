package history

import (
	"slices"
	"time"

	"github.com/pinfall/pinfall/internal/record"
)

// This is what a person can decide about a game. Each takes one that the draft's Game method gave.

// page has edit change what the game's page says, which from then on holds for all its present sources.
func (d *Draft) page(g *Game, edit func(*Telling)) {
	page := Telling{Game: g.Game}
	page.ID, page.Source = "", record.Source{}
	for _, t := range g.Tellings {
		if t.Kind() != Page {
			page.Of = append(page.Of, t.ID)
			continue
		}
		delete(d.tellings, name{Page, t.ID})
		page.ID, page.Corrected, page.Deleted = t.ID, page.Corrected|t.Corrected, g.Deleted
		page.Of, page.Apart, page.Unsure = append(page.Of, t.Of...), append(page.Apart, t.Apart...), append(page.Unsure, t.Unsure...)
	}
	if page.Of = setOf(page.Of); page.ID == "" {
		page.ID = record.IDFrom(append([]string{"page"}, page.Of...)...)
		for d.Game(page.ID) != nil { // an earlier page of these tellings has parted from them
			page.ID = record.IDFrom(page.ID)
		}
	}
	if edit(&page); page.Corrected != 0 || !page.Deleted.IsZero() {
		d.tellings[name{Page, page.ID}] = page
	}
}

// Correct gives a game some parts of another. A match or a league that tells it must be told as well, or it parts from the game.
func (d *Draft) Correct(g *Game, to *record.Game, which Parts) {
	d.page(g, func(page *Telling) {
		Copy(&page.Game, to, which)
		page.Corrected |= which
	})
}

// Uncorrect lets a game's sources speak again for some of its parts.
func (d *Draft) Uncorrect(g *Game, which Parts) {
	if page := g.By(Page); page != nil && page.Corrected&which != 0 {
		d.page(g, func(page *Telling) { page.Corrected &^= which })
	}
}

// Keep makes a game a person's own, so that it stays when its sources go.
func (d *Draft) Keep(g *Game) {
	d.Correct(g, &g.Game, Score|Known(&g.Game)&Named("ball", "pattern", "lane", "notes"))
}

// Delete hides a game until it is put back. A match or a league that tells it must withdraw it.
func (d *Draft) Delete(g *Game, now time.Time) {
	d.page(g, func(page *Telling) {
		if page.Deleted = now.UTC(); g.By(Match) != nil { // whose balls would go with it
			page.Corrected |= Score
		}
	})
}

// PutBack undoes [Draft.Delete].
func (d *Draft) PutBack(g *Game) { d.page(g, func(page *Telling) { page.Deleted = time.Time{} }) }

// Forget drops a game and all that is said of it.
func (d *Draft) Forget(g *Game) {
	for _, t := range g.Tellings {
		d.Withdraw(t.Kind(), t.ID)
	}
}

// Part says that two games are not one.
func (d *Draft) Part(a, b *Game) {
	d.each(a, func(t *Telling) { t.Apart = setOf(slices.Concat(t.Apart, b.ids())) })
}

// Join lets two games be one, if they agree.
func (d *Draft) Join(a, b *Game) {
	d.each(a, func(t *Telling) { t.Unsure = without(t.Unsure, b.tells) })
	d.each(b, func(t *Telling) { t.Unsure = without(t.Unsure, a.tells) })
}

// Replace puts one bowler wherever a game's sources name another, as a merge does.
func (d *Draft) Replace(g *Game, id int64, with record.Bowler) {
	d.each(g, func(t *Telling) {
		throwers := slices.Clone(t.Credits)
		for i := range throwers {
			if throwers[i].ID == id {
				throwers[i] = with
			}
		}
		if t.Credit(throwers); t.Bowler.ID == id {
			t.Bowler = with
		}
	})
}

func (d *Draft) each(g *Game, edit func(*Telling)) {
	for _, t := range g.Tellings {
		if now, found := d.tellings[name{t.Kind(), t.ID}]; found {
			edit(&now)
			d.tellings[name{t.Kind(), t.ID}] = now
		}
	}
}

func (g *Game) ids() (ids []string) {
	for _, t := range g.Tellings {
		ids = append(ids, t.ID)
	}
	return ids
}

func without(ids []string, unwanted func(string) bool) (rest []string) {
	for _, id := range ids {
		if !unwanted(id) {
			rest = append(rest, id)
		}
	}
	return rest
}

// Corrected returns a game as it is, given what its one source said and the parts that a person has since corrected.
func Corrected(is, said record.Game, corrected Parts) Game {
	is.Source = said.Source
	g := Game{Game: is, Tellings: []Telling{{Game: said}}}
	if corrected != 0 {
		page := Telling{Game: is, Of: []string{said.ID}, Corrected: corrected}
		page.ID, page.Source = record.IDFrom("page", said.ID), record.Source{}
		g.Tellings = []Telling{page, {Game: said}}
	}
	return g
}
