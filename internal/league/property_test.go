package league_test

import (
	"bytes"
	"flag"
	"math/rand/v2"
	"reflect"
	"testing"

	"pgregory.net/rapid"

	"github.com/pinfall/pinfall/internal/league"
	"github.com/pinfall/pinfall/internal/league/leaguetest"
)

// forAnyLeague checks a property of leagues with every kind of setting. It is seeded unless -rapid.seed is given.
func forAnyLeague(t *testing.T, property func(*rapid.T, *league.League)) {
	if seed := flag.Lookup("rapid.seed").Value; seed.String() == "0" {
		same(t, "seeding", seed.Set("1"), nil)
	}
	rapid.Check(t, func(t *rapid.T) {
		number := func(name string, least, most int) int { return rapid.IntRange(least, most).Draw(t, name) }
		stake := func(name string) league.Points { return league.Points(number(name, 0, 4)) * league.Point / 2 }
		r := league.DefaultRules(number("team size", 1, league.MaxTeamSize))
		r.Games, r.LegalLineup = number("games", 1, league.MaxGames), number("legal lineup", 0, r.TeamSize)
		r.EnteringGames = number("entering games", 0, 9)
		r.Points = league.Stakes{Game: stake("game"), Series: stake("series"), BowlerGame: stake("bowler game"), BowlerSeries: stake("bowler series")}
		r.Unopposed = rapid.SampledFrom([]league.Unopposed{league.Earn, league.All, league.Half, league.None}).Draw(t, "unopposed")
		r.Handicap = league.Handicap{
			Percent: number("percent", 0, 100), Base: number("base", 150, 240),
			By:       rapid.SampledFrom([]league.Method{league.ByBowler, league.ByTeam, league.ByDifference}).Draw(t, "by"),
			Max:      rapid.Ptr(rapid.IntRange(0, 60), true).Draw(t, "max"),
			Negative: rapid.Bool().Draw(t, "negative"),
		}
		property(t, leaguetest.Season(r, number("teams", 2, 4), number("weeks", 1, 6), rapid.Uint64().Draw(t, "scores")))
	})
}

func TestThePointsOnOfferAreNeverExceeded(t *testing.T) {
	forAnyLeague(t, func(t *rapid.T, l *league.League) {
		for _, night := range l.Season().Nights {
			for _, result := range night.Results {
				won, contested := league.Points(0), len(result.Cards) == 2
				for _, card := range result.Cards {
					if won += card.Won; card.Won < 0 || card.Won+card.Lost != l.OnOffer() {
						t.Fatalf("week %d: %s won %v and lost %v of %v", night.Number, card.Team, card.Won, card.Lost, l.OnOffer())
					}
					for _, game := range card.Games {
						contested = contested && !game.Forfeit
					}
				}
				if won > l.OnOffer() || contested && won != l.OnOffer() {
					t.Fatalf("week %d, lane %d: %v of %v points were won", night.Number, result.Lane, won, l.OnOffer())
				}
			}
		}
	})
}

func TestACorrectionIsAsGoodAsBeingRightAtFirst(t *testing.T) {
	forAnyLeague(t, func(t *rapid.T, right *league.League) {
		l := right.Clone()
		week := rapid.IntRange(0, len(l.Weeks)-1).Draw(t, "week")
		side := &l.Weeks[week].Matches[0].Sides[0]
		lineup := side.Lineup
		side.Lineup = leaguetest.Lineup(l.Rules, side.Team, rand.New(rand.NewPCG(uint64(week), 1)))
		wrong := l.Season()
		for _, change := range league.Compare(right.Season(), wrong).Results {
			if change.Week <= week {
				t.Fatalf("a slip in week %d changed week %d", week+1, change.Week)
			}
		}
		side.Lineup = lineup
		if got, want := figuresOf(l.Season()), figuresOf(right.Season()); !reflect.DeepEqual(got, want) {
			t.Fatalf("got %+v, want %+v", got, want)
		}
	})
}

func TestAStartInMidSeasonEndsTheSame(t *testing.T) {
	forAnyLeague(t, func(t *rapid.T, whole *league.League) {
		week := rapid.IntRange(0, len(whole.Weeks)-1).Draw(t, "week")
		late, before := whole.Clone(), whole.Before(&whole.Weeks[week])
		late.Weeks = late.Weeks[week:]
		for i, team := range late.Teams {
			late.Teams[i].Opening = before.TeamRecord(team.Name).TeamTotals
		}
		for i, b := range late.Bowlers {
			late.Bowlers[i].Opening = before.BowlerRecord(b.Name).BowlerTotals
		}
		if got, want := figuresOf(late.Season()), figuresOf(whole.Season()); !reflect.DeepEqual(got, want) {
			t.Fatalf("got %+v, want %+v", got, want)
		}
	})
}

func TestALeagueSurvivesItsFile(t *testing.T) {
	forAnyLeague(t, func(t *rapid.T, l *league.League) {
		var file bytes.Buffer
		if err := l.Write(&file); err != nil {
			t.Fatal(err)
		}
		if read, err := league.Read(&file); err != nil || !reflect.DeepEqual(read, l) {
			t.Fatalf("got %+v, %v, want %+v", read, err, l)
		}
	})
}
