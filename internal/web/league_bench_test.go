package web

import (
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/app/leagues"
	"github.com/pinfall/pinfall/internal/league"
	"github.com/pinfall/pinfall/internal/league/leaguetest"
	"github.com/pinfall/pinfall/internal/match"
	"github.com/pinfall/pinfall/internal/record"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func handicapLeague(teams, weeks int) *league.League {
	rules := league.DefaultRules(5)
	rules.Handicap = league.Handicap{Percent: 90, Base: 220}
	return leaguetest.Season(rules, teams, weeks, 1)
}

// timed returns how long a request takes, with none of the checks that tests make of an answer.
func (s *site) timed(request, body string) time.Duration {
	began := time.Now()
	answer := s.open(request, body)
	if _, err := io.Copy(io.Discard, answer.Body); err != nil || answer.Body.Close() != nil || answer.StatusCode >= http.StatusBadRequest {
		s.Fatal(request, answer.Status, err)
	}
	return time.Since(began)
}

// BenchmarkLeagueTap bowls week 34 of a league of 48 teams, all of it live, beside a match of
// two such teams in no league. Each has its scorer's stream open, and they take turns ball by ball.
func BenchmarkLeagueTap(b *testing.B) {
	s, season := newSite(b, Config{}), handicapLeague(48, 34)
	for at := range season.Weeks[33].Sides() {
		at.Side.Lineup = nil
	}
	var nights []*match.Match
	office := leagues.Of(s.app)
	must(office.Add(b.Context(), season))
	for _, pair := range season.Weeks[33].Matches {
		nights = append(nights, must(office.ScoreLive(b.Context(), season.Name, 34, pair.Lane)))
	}
	var took [2]time.Duration
	taps := 0
	for b.Loop() {
		if len(nights) == 0 {
			b.Fatal("every pair has bowled: use -benchtime 3x")
		}
		ids := [2]string{nights[0].ID, s.start(`{"teams":[{"name":"Owls","bowlers":["A","B","C","D","E"]},{"name":"Larks","bowlers":["F","G","H","I","J"]}]}`).ID}
		nights = nights[1:]
		var events [2]func() string
		for i, id := range ids {
			events[i] = s.listen("/matches/" + id + "/events")
			events[i]()
		}
		version := s.get(ids[0]).Version
		do := func(action, fields string) {
			for i, id := range ids {
				began := time.Now()
				s.timed("POST /api/v1/matches/"+id+"/"+action, fmt.Sprintf(`{"version":%d%s}`, version, fields))
				events[i]()
				took[i] += time.Since(began)
			}
			version, taps = version+1, taps+1
		}
		for game := range 3 {
			if game > 0 {
				do("next-game", "")
			}
			for _, mark := range strings.Repeat("72", 100) {
				do("balls", fmt.Sprintf(`,"mark":"%c"`, mark))
			}
		}
	}
	b.ReportMetric(took[0].Seconds()*1000/float64(taps), "ms/tap")
	b.ReportMetric(float64(took[0])/float64(took[1]), "x-team-match")
}

// BenchmarkManyLeagues does each thing on a site with 100 leagues, 200 teams and 1,000
// matches that are nothing to do with it, and on a site without them.
func BenchmarkManyLeagues(b *testing.B) {
	ctx := b.Context()
	nth := func(n int) *league.League {
		l, names := handicapLeague(8, 30), map[string]string{}
		for _, bowler := range l.Bowlers {
			names[bowler.Name] = fmt.Sprint(bowler.Name, n)
		}
		l.Name = fmt.Sprint("League ", n)
		l.RenameBowlers(names)
		return l
	}
	startMatches := func(s *site, team string) {
		for range 5 {
			must(s.app.StartMatch(ctx, match.Setup{Teams: []match.Roster{{Name: team, Bowlers: match.Lineup(team+" A", team+" B")}}}))
		}
	}
	alone, crowded := newSite(b, Config{}), newSite(b, Config{})
	for n := range 200 {
		if startMatches(crowded, fmt.Sprint("Crowd ", n)); n < 99 {
			must(leagues.Of(crowded.app).Add(ctx, nth(n)))
		}
	}
	sheets := map[*site]string{}
	for _, s := range []*site{alone, crowded} {
		sheets[s] = "GET /standings/" + must(leagues.Of(s.app).Add(ctx, nth(99))).Secret
		startMatches(s, "Owls")
	}
	b.Run("list", func(b *testing.B) {
		var list, sheet time.Duration
		for b.Loop() {
			list, sheet = list+crowded.timed("GET /leagues", ""), sheet+crowded.timed(sheets[crowded], "")
		}
		b.ReportMetric(float64(list)/float64(sheet), "x-sheet")
	})

	round := 100
	clock := func(work func()) time.Duration {
		began := time.Now()
		work()
		return time.Since(began)
	}
	owls := map[*site]app.SavedTeam{alone: alone.teamNamed("Owls"), crowded: crowded.teamNamed("Owls")}
	for _, job := range []struct {
		name string
		do   func(*site) time.Duration
	}{
		{"sheet's link", func(s *site) time.Duration { return s.timed(sheets[s], "") }},
		{"team's link", func(s *site) time.Duration { return s.timed("GET /follow/"+owls[s].Watch, "") }},
		{"team's page", func(s *site) time.Duration { return s.timed("GET /teams/"+owls[s].ID, "") }},
		{"rename", func(s *site) time.Duration {
			return clock(func() { must(0, s.app.RenameBowler(ctx, owls[s].Lineup[0].ID, record.NewID())) })
		}},
		{"import", func(s *site) time.Duration {
			l, office := nth(round), leagues.Of(s.app)
			defer func() { must(0, office.Delete(ctx, l.Name, false)) }()
			return clock(func() { must(office.Add(ctx, l)) })
		}},
	} {
		b.Run(job.name, func(b *testing.B) {
			var without, with time.Duration
			for b.Loop() {
				round++
				without, with = without+job.do(alone), with+job.do(crowded)
			}
			b.ReportMetric(with.Seconds()*1000/float64(b.N), "ms")
			b.ReportMetric(float64(with)/float64(without), "x-alone")
		})
	}
}
