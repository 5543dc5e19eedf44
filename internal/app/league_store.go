package app

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/pinfall/pinfall/internal/league"
	"github.com/pinfall/pinfall/internal/league/live"
	"github.com/pinfall/pinfall/internal/record"
)

// A league is stored without the scores of games that were really bowled. Those
// are in the history and nowhere else, and are awaited until a league is loaded.
const (
	leagueHeads  = shelf[leagueHead]("league-head")
	leagueBodies = shelf[*league.League]("league")
)

// A leagueHead is what a league is found by.
type leagueHead struct {
	ID     string `json:"id"`
	Name   string `json:"name"`
	Secret string `json:"secret"`
}

func findLeague(r Reader, wanted func(leagueHead) bool) (leagueHead, error) {
	heads, err := leagueHeads.all(r)
	if i := slices.IndexFunc(heads, wanted); err == nil && i >= 0 {
		return heads[i], nil
	}
	return leagueHead{}, cmp.Or(err, ErrNotFound)
}

func leagueCalled(r Reader, ref string) (leagueHead, error) {
	head, err := findLeague(r, func(h leagueHead) bool { return h.ID == ref || record.Key(h.Name) == record.Key(ref) })
	if err != nil {
		return head, fmt.Errorf("league %.60q %w", ref, err)
	}
	return head, nil
}

func loadLeague(r Reader, ref string) (*League, error) {
	head, err := leagueCalled(r, ref)
	if err != nil {
		return nil, err
	}
	return head.load(r)
}

func (h leagueHead) load(r Reader) (*League, error) {
	body, err := leagueBodies.get(r, h.ID)
	if err != nil {
		return nil, err
	}
	awaited := map[leagueSlot]*league.Score{}
	for game := range leagueGames(body) {
		if game.score.Kind == league.Awaited {
			awaited[game.leagueSlot] = game.score
		}
	}
	for g, err := range r.Games(gamesOfLeague(h.ID)) {
		if err != nil {
			return nil, err
		}
		if score := awaited[slotOf(g)]; score != nil {
			*score = live.Score(g)
		}
	}
	return &League{h.ID, h.Secret, body}, nil
}

func gamesOfLeague(id string) record.Filter { return record.Filter{Source: record.Source{League: id}} }

// saveLeague stores a league, and brings the history and its live matches into line with it.
func (t *tx) saveLeague(l *League) error {
	if err := t.putLeague(l); err != nil {
		return err
	}
	if err := t.putLeagueGames(l); err != nil {
		return err
	}
	return t.briefLiveMatches(l, nil)
}

func (t *tx) putLeague(l *League) error {
	if err := l.Check(); err != nil {
		return err
	}
	other, err := orNone(leagueCalled(t, l.Name))
	if err == nil && other.ID != "" && other.ID != l.ID {
		err = record.InField("name", record.Invalidf("there is a league called %s already", other.Name))
	}
	if err != nil {
		return err
	}
	if err := t.identifyRoster(l); err != nil {
		return err
	}
	body := l.Clone()
	for game := range leagueGames(body) {
		if game.score.Kind == league.Bowled || game.score.Kind == league.Shared && game.at.Match.Live != "" {
			*game.score = league.Score{Kind: league.Awaited}
		}
	}
	if err := leagueHeads.put(t, l.ID, leagueHead{l.ID, l.Name, l.Secret}); err != nil {
		return err
	}
	return leagueBodies.put(t, l.ID, body)
}
