package web

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/bowltest"
	"github.com/pinfall/pinfall/internal/wire"
)

// A racer scores one team from a phone with a poor signal. It knows what was
// really bowled, and never looks at the match's version.
type racer struct {
	*site
	rng     *rand.Rand
	matchID string
	team    int
	lineup  []string

	bowled  map[string]pinfall.Game // by the id of each game
	credits map[string][]string     // of the Baker games
	sent    []string                // every ball's request so far
	copies  sync.WaitGroup
}

func (r *racer) send(kind, body string) (m wire.Match, status int) {
	a := r.do("POST /api/v1/matches/"+r.matchID+"/"+kind, body)
	if err := json.Unmarshal([]byte(a.body), &m); err != nil {
		r.Error(err)
	}
	return m, a.status
}

// throw sends a ball. Its answer may be lost, so that it is sent again; a copy may
// race it; and an earlier ball may turn up late. Only some carry a tap.
func (r *racer) throw(gameID string, number int, mark string) {
	tap, repeated := "", http.StatusConflict
	if r.rng.IntN(2) == 0 {
		tap, repeated = fmt.Sprint(gameID, number), http.StatusOK
	}
	ball := fmt.Sprintf(`{"game_id":%q,"ball":%d,"mark":%q,"tap":%q}`, gameID, number, mark, tap)
	r.sent = append(r.sent, ball)
	trouble := r.rng.IntN(6)
	if late := r.sent[r.rng.IntN(len(r.sent))]; trouble == 0 {
		r.copies.Go(func() { r.send("balls", ball) })
	} else if trouble == 1 && late != ball {
		r.copies.Go(func() { r.send("balls", late) })
	}
	if _, status := r.send("balls", ball); status != http.StatusOK && (trouble != 0 || status != repeated) {
		r.Errorf("%s was answered with %d", ball, status)
	}
	if trouble == 2 {
		if _, status := r.send("balls", ball); status != repeated {
			r.Errorf("a repeat of %s was answered with %d", ball, status)
		}
	}
}

// bowlGame bowls the team's cards of one game, a frame each in turn.
func (r *racer) bowlGame(m wire.Match, number int) {
	cards := slices.DeleteFunc(slices.Clone(m.Games), func(g wire.MatchGame) bool { return g.Number != number || g.Team != m.Teams[r.team].Name })
	for _, card := range cards {
		r.bowled[card.ID] = bowltest.Game(r.rng, m.Rules)
	}
	for frame := 1; frame <= 10; frame++ {
		for _, card := range cards {
			for i, ball := range slices.Collect(r.bowled[card.ID].Balls()) {
				if ball.Frame() != frame {
					continue
				}
				if r.throw(card.ID, i+1, ball.String()); card.Baker {
					r.credits[card.ID] = append(r.credits[card.ID], r.lineup[(frame-1)%len(r.lineup)])
				}
			}
		}
	}
}

func (r *racer) race(m wire.Match) {
	defer r.copies.Wait()
	r.bowlGame(m, 1)
	m, status := r.send("next-game", fmt.Sprintf(`{"team":%q,"game":1,"baker":true}`, m.Teams[r.team].Name))
	if status != http.StatusOK {
		r.Errorf("the next game was answered with %d", status)
		return
	}
	r.bowlGame(m, 2)
}

func TestTwoRacingScorersLoseAndMisplaceNoBall(t *testing.T) {
	s := newSite(t, Config{})
	for seed, rules := range pinfall.AllRules() {
		m := s.start(fmt.Sprintf(`{%s,"rules":%q}`, owlsAndHawks, rules))
		var racers []*racer
		var racing sync.WaitGroup
		for team, lineup := range []string{"Ann Bo", "Cy Di"} {
			r := &racer{
				site: s, rng: bowltest.Seeded(uint64(2*seed + team)), matchID: m.ID, team: team, lineup: strings.Fields(lineup),
				bowled: map[string]pinfall.Game{}, credits: map[string][]string{},
			}
			racers = append(racers, r)
			racing.Go(func() { r.race(m) })
		}
		racing.Wait()

		m = s.get(m.ID)
		if len(m.Games) != 6 || m.Up != nil {
			t.Fatalf("%s: there are %d cards, or someone is still up", rules, len(m.Games))
		}
		for team, r := range racers {
			pins := 0
			for id, want := range r.bowled {
				if got := gameWithID(m, id); *got.Marks != want.String() || !slices.Equal(got.Credits, r.credits[id]) {
					t.Errorf("%s: got %s by %v\nwant %s by %v", rules, *got.Marks, got.Credits, want, r.credits[id])
				}
				pins += want.Total()
			}
			if m.Teams[team].Total != pins {
				t.Errorf("%s: %s have %d pins, not %d", rules, m.Teams[team].Name, m.Teams[team].Total, pins)
			}
		}
	}
}
