package app

import (
	"cmp"
	"iter"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/league"
	"github.com/pinfall/pinfall/internal/record"
)

// A leagueSlot ties a game of the history to its league's lineups, where a bowler is once a week.
type leagueSlot struct {
	bowler       int64
	week, number int
}

func slotOf(g *record.Game) leagueSlot { return leagueSlot{g.Bowler.ID, g.Week, g.Number} }

// A leagueGame is one box of a score sheet.
type leagueGame struct {
	leagueSlot
	at    league.Place
	name  string
	score *league.Score
}

func leagueGames(l *league.League) iter.Seq[leagueGame] {
	return func(yield func(leagueGame) bool) {
		ids := make(map[string]int64, len(l.Bowlers))
		for _, b := range l.Bowlers {
			ids[b.Name] = b.ID
		}
		for at, e := range l.Entries() {
			for i := range e.Games {
				if !yield(leagueGame{leagueSlot{ids[e.Bowler], at.Week.Number, i + 1}, at, e.Bowler, &e.Games[i]}) {
					return
				}
			}
		}
	}
}

// putLeagueGames makes the history hold exactly the games that were bowled in a
// league, other than those of live matches. A game whose score stands keeps its balls and notes.
func (t *tx) putLeagueGames(l *League) error {
	stored := map[leagueSlot]record.Game{}
	for g, err := range t.Games(gamesOfLeague(l.ID)) {
		if err != nil {
			return err
		}
		if g.Source.Match == "" {
			stored[slotOf(g)] = copyOf(g)
		}
	}
	var added []record.Game
	for game := range leagueGames(l.League) {
		if game.score.Kind != league.Bowled || game.at.Match.Live != "" {
			continue
		}
		was, found := stored[game.leagueSlot]
		delete(stored, game.leagueSlot)
		g, err := l.record(game, was)
		switch {
		case err != nil:
		case !found:
			added = append(added, g)
		case g.Details != was.Details || g.Team != was.Team || g.Total() != was.Total():
			err = t.PutGame(&g)
		}
		if err != nil {
			return err
		}
	}
	for _, g := range stored {
		if err := t.DeleteGame(g.ID); err != nil {
			return err
		}
	}
	return t.addLeagueGames(l, added)
}

// record returns a game of the history with all that its league decides about it.
func (l *League) record(game leagueGame, g record.Game) (record.Game, error) {
	g.Bowler, g.Number, g.Team = record.Bowler{ID: game.bowler, Name: game.name}, game.number, game.at.Side.Team
	g.Date, g.Event, g.Location, g.Week = game.at.Date(), l.Name, l.Location, game.week
	g.Source = record.Source{League: l.ID}
	if g.Complete() && g.Total() == game.score.Pins {
		return g, nil
	}
	return g, g.SetTotal(game.score.Pins)
}

// addLeagueGames stores a league's new games. One that the history already
// has, typed in or imported, becomes the league's and is not counted twice.
func (t *tx) addLeagueGames(l *League, games []record.Game) error {
	loose, err := t.looseGames(l, games)
	for i := 0; err == nil && i < len(games); i++ {
		g := &games[i]
		g.ID = record.NewID()
		for _, key := range []likeness{likenessOf(g, g.Date), likenessOf(g, "")} {
			if twin, found := loose[key]; found {
				g.ID, g.Details = twin.ID, g.Or(twin.Details)
				g.Balls, g.TotalOnly, g.Recorded = twin.Balls, twin.TotalOnly, twin.Recorded
				delete(loose, key)
				break
			}
		}
		err = t.PutGame(g)
	}
	return err
}

// A likeness is what makes two records one game. With no date, it goes by the week.
type likeness struct {
	leagueSlot
	date  string
	total int
}

func likenessOf(g *record.Game, date string) likeness {
	l := likeness{slotOf(g), date, g.Total()}
	if date != "" {
		l.week = 0
	}
	return l
}

// looseGames returns the finished games, in no match or league, that could be
// some of a league's: those of the same days, and undated ones with its name as their event.
func (t *tx) looseGames(l *League, like []record.Game) (map[likeness]record.Game, error) {
	if len(like) == 0 {
		return nil, nil
	}
	days := record.Filter{Rules: new(pinfall.Tenpin)}
	filters := []record.Filter{{Rules: days.Rules, Event: l.Name}}
	for _, g := range like {
		if g.Date != "" {
			days.From, days.To = min(cmp.Or(days.From, g.Date), g.Date), max(days.To, g.Date)
		}
	}
	if days.From != "" {
		filters = append(filters, days)
	}
	loose := map[likeness]record.Game{}
	for _, filter := range filters {
		for g, err := range t.Games(filter) {
			if err != nil {
				return nil, err
			}
			if g.Source.Match == "" && g.Source.League == "" && g.Complete() && !g.Shared() {
				loose[likenessOf(g, g.Date)] = *g
			}
		}
	}
	return loose, nil
}
