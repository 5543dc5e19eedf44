package leagues

import (
	"iter"
	"maps"
	"slices"

	"github.com/pinfall/pinfall/internal/league"
	"github.com/pinfall/pinfall/internal/record"
)

// A typedGame is one that was really bowled, and not scored live.
type typedGame struct {
	Box
	name, team, date string
	score            *league.Score
}

func typedGames(w *league.Week, ids map[string]int64) iter.Seq[typedGame] {
	return func(yield func(typedGame) bool) {
		for at := range w.Sides() {
			for _, e := range at.Side.Lineup {
				for i := range e.Games {
					g := typedGame{Box{ids[e.Bowler], i + 1}, e.Bowler, at.Side.Team, at.Date(), &e.Games[i]}
					if g.score.Kind == league.Bowled && at.Match.Live == "" && !yield(g) {
						return
					}
				}
			}
		}
	}
}

func (l *League) record(w *league.Week, g typedGame) record.Game {
	return record.Game{
		ID: l.GameIDs[w.Number][g.Box], Bowler: record.Bowler{ID: g.Bowler, Name: g.name}, Number: g.Game, Team: g.team,
		Details: record.Details{Date: g.date, Event: l.Name, Location: l.Location, Week: w.Number},
		Balls:   l.Scoring.NewGame(), TotalOnly: true, Recorded: g.score.Pins,
		Source: record.Source{League: l.ID},
	}
}

// news returns the games that a league gives otherwise than it did, and the
// ids of those that it no longer has. Each new game gets its id here.
func (l *League) news(was *League) (games []record.Game, withdrawn []string) {
	changed := l.ChangedWeeks(was.League)
	if l.Name != was.Name || l.Location != was.Location || l.Scoring != was.Scoring {
		changed = func(int) bool { return true }
	}
	told, ids := map[string]record.Game{}, was.BowlerIDs()
	for i := range was.Weeks {
		if w := &was.Weeks[i]; changed(w.Number) {
			for g := range typedGames(w, ids) {
				game := was.record(w, g)
				told[game.ID] = game
			}
		}
	}
	ids = l.BowlerIDs()
	for i := range l.Weeks {
		w := &l.Weeks[i]
		if !changed(w.Number) {
			continue
		}
		known := l.GameIDs[w.Number]
		l.GameIDs[w.Number] = map[Box]string{}
		for g := range typedGames(w, ids) {
			id := known[g.Box]
			if id == "" {
				id = record.NewID()
			}
			l.GameIDs[w.Number][g.Box] = id
			if game, old := l.record(w, g), told[id]; !sameGame(&game, &old) {
				games = append(games, game)
			}
			delete(told, id)
		}
	}
	maps.DeleteFunc(l.GameIDs, func(number int, boxes map[Box]string) bool {
		_, gone := l.Week(number)
		return gone != nil || len(boxes) == 0
	})
	return games, slices.Sorted(maps.Keys(told))
}

func sameGame(a, b *record.Game) bool {
	return a.ID == b.ID && a.Bowler.ID == b.Bowler.ID && a.Number == b.Number && a.Team == b.Team &&
		a.Details == b.Details && a.Balls == b.Balls && a.Recorded == b.Recorded
}

// scoreOf returns the score that the history knows by an id, or nil.
func (l *League) scoreOf(id string) *league.Score {
	ids := l.BowlerIDs()
	for i := range l.Weeks {
		for g := range typedGames(&l.Weeks[i], ids) {
			if l.GameIDs[l.Weeks[i].Number][g.Box] == id {
				return g.score
			}
		}
	}
	return nil
}

// nameGame has a box keep the id that its game has already.
func (l *League) nameGame(week int, box Box, id string) {
	boxes := map[Box]string{}
	maps.Copy(boxes, l.GameIDs[week])
	boxes[box], l.GameIDs[week] = id, boxes
}

// passGames has one bowler's games keep their ids as another's.
func (l *League) passGames(from, to int64) {
	for week, boxes := range l.GameIDs {
		for game := 1; game <= l.Games && from != to; game++ {
			if id := boxes[Box{from, game}]; id != "" {
				l.nameGame(week, Box{to, game}, id)
			}
		}
	}
}
