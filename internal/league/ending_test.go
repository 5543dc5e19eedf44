package league_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/pinfall/pinfall/internal/league"
	"github.com/pinfall/pinfall/internal/league/leaguetest"
)

// singles returns a league of teams of one, each named as its bowler. A week is matches such
// as "A 200,190,180 B 150,150,150", parted by bars, where a team with "?" has not bowled.
func singles(t *testing.T, weeks ...string) *league.League {
	t.Helper()
	l := &league.League{Name: "Singles", Rules: league.DefaultRules(1)}
	for i, week := range weeks {
		l.Weeks = append(l.Weeks, league.Week{Number: i + 1})
		for n, match := range strings.Split(week, "|") {
			m, words := league.Match{Lane: 2*n + 1}, strings.Fields(match)
			for ; len(words) > 0; words = words[2:] {
				if l.Team(words[0]) == nil {
					l.Teams, l.Bowlers = append(l.Teams, league.Team{Name: words[0]}), append(l.Bowlers, league.Bowler{Name: words[0], Team: words[0]})
				}
				m.Sides = append(m.Sides, bowled(words[0], words[1]))
			}
			l.Weeks[i].Matches = append(l.Weeks[i].Matches, m)
		}
	}
	same(t, "error", l.Check(), nil)
	return l
}

func bowled(team, games string) league.Side {
	if games == "?" {
		return league.Side{Team: team}
	}
	return league.Side{Team: team, Lineup: []league.Entry{{Position: 1, Bowler: team, Games: scores(games)}}}
}

const high, middling, low = "200,201,202", "150,151,152", "100,101,102"

func beats(winner, loser string) string { return fmt.Sprint(winner, " ", high, " ", loser, " ", low) }

func TestTheTitle(t *testing.T) {
	level := []string{beats("A", "B"), "A " + low + " B " + middling}
	for _, test := range []struct {
		name  string
		weeks []string
		edit  func(*league.League)
		want  string
	}{
		{"one leader", []string{beats("A", "B")}, nil, "A []"},
		{"a match to come", []string{beats("A", "B"), "A ? B ?"}, nil, " []"},
		{"a game to come", []string{beats("A", "B"), "A 1,2,3 B 1,2,"}, nil, " []"},
		{"a cancelled week", []string{beats("A", "B"), "A ? B ?"}, func(l *league.League) { l.Weeks[1].Status = league.Cancelled }, "A []"},
		{"a position round to come", []string{beats("A", "B")}, func(l *league.League) { l.Weeks = append(l.Weeks, league.Week{Number: 2, PositionRound: true}) }, " []"},
		{"pins decide nothing", level, nil, " [A B]"},
		{"each half has its winner", []string{beats("A", "B"), beats("A", "B"), beats("B", "A")}, func(l *league.League) { l.Splits = []int{3} }, " [A B]"},
		{"a half that was cancelled has none", []string{beats("A", "B"), "A ? B ?"}, func(l *league.League) { l.Splits, l.Weeks[1].Status = []int{2}, league.Cancelled }, "A []"},
		{"a roll-off that goes to pins", append(level, "A 300,1,1 B 2,2,2"), rollOff, "A []"},
		{"a roll-off", append(level, beats("B", "A")), rollOff, "B []"},
		{"a roll-off to come", append(level, "A ? B ?"), rollOff, " [A B]"},
		{"named", level, func(l *league.League) { l.Champion = "B" }, "B []"},
	} {
		l := singles(t, test.weeks...)
		if test.edit != nil {
			test.edit(l)
		}
		title := after(t, l, 0).Title()
		same(t, test.name, fmt.Sprint(title.Champion, " ", title.RollOff()), test.want)
		if len(l.Weeks) > 1 && l.LatestWeek() > 1 {
			same(t, test.name+", after week 1", after(t, l, 1).Title().Champion, "")
		}
	}
}

func rollOff(l *league.League) { l.Weeks[len(l.Weeks)-1].RollOff = true }

func TestThreeContendersBowlAStepladder(t *testing.T) {
	l := singles(t, "A "+high+" D "+low+"|B "+middling+" E "+low+"|C 120,121,122 F "+low)
	same(t, "level", l.Season().Standings()[2].Level, true)
	same(t, "error", l.ScheduleRollOff("2027-04-06"), nil)
	same(t, "again", fmt.Sprint(l.ScheduleRollOff("")), "a roll-off is in the schedule already")
	same(t, "the final, before the first step", l.Before(&l.Weeks[2]).Fixtures(&l.Weeks[2]), nil)
	same(t, "the first step", l.Weeks[1].Matches[0].Sides, []league.Side{{Team: "B"}, {Team: "C"}})

	l.Weeks[1].Matches[0].Sides = []league.Side{bowled("B", low), bowled("C", high)}
	same(t, "after it", l.Season().Title().Champion, "")
	l.Weeks[2].Matches = l.Before(&l.Weeks[2]).Fixtures(&l.Weeks[2])
	same(t, "the final", l.Weeks[2].Matches[0].Sides, []league.Side{{Team: "A"}, {Team: "C"}})

	l.Weeks[2].Matches[0].Sides = []league.Side{bowled("A", low), bowled("C", low)}
	same(t, "after a dead heat", l.ScheduleRollOff(""), nil)
	same(t, "another", l.Weeks[3], league.Week{Number: 4, Date: "2027-04-13", RollOff: true, Matches: []league.Match{{Lane: 1, Sides: []league.Side{{Team: "A"}, {Team: "C"}}}}})
}

func TestARollOffMovesNoStandings(t *testing.T) {
	forAnyLeague(t, func(t *rapid.T, l *league.League) {
		if l.Money.Fee = 1850; len(l.Weeks) > 1 {
			l.Splits = []int{len(l.Weeks)}
		}
		tables := func() string {
			s := l.Season()
			all := fmt.Append(nil, s.Standings(), s.TeamHonours(), l.Payout(), l.Book().Takings)
			for _, part := range s.Parts() {
				all = fmt.Append(all, part, s.StandingsIn(part))
			}
			return string(all)
		}
		before, m, random := tables(), league.Match{Lane: 1}, rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "roll-off"), 0))
		for _, team := range l.Teams[:2] {
			m.Sides = append(m.Sides, league.Side{Team: team.Name, Lineup: leaguetest.Lineup(l.Rules, team.Name, random)})
		}
		l.Weeks = append(l.Weeks, league.Week{Number: l.LastWeek() + 1, RollOff: true, Matches: []league.Match{m}})
		if now := tables(); now != before {
			t.Fatalf("got %s, want %s", now, before)
		}
	})
}

func TestAwards(t *testing.T) {
	l := singles(t, "B 150,150,150 A 300,300,213", "B 225,150,215 A 250,a,250", "B 247,100,100 A 299,200,200")
	l.Awards.Games = 3
	same(t, "awards", fmt.Sprint(l.Season().AwardsWon()), "[{1 A perfect_game 300} {1 A perfect_game 300} {1 A high_series 813} {1 B triplicate 150} "+
		"{2 B game_over_average 225} {2 B series_over_average 590}]")
	l.Awards = league.AwardRules{}
	same(t, "with no figures", len(l.Season().AwardsWon()), 3)
}

func TestPrizeLists(t *testing.T) {
	l := singles(t, "A 200,200,200 B 210,150,150|C 120,120,120 D 100,100,101", "A 200,200,200 B 150,150,150|C a,a,a D 100,100,100")
	l.Bowlers = append(l.Bowlers, league.Bowler{Name: "Sub"})
	l.Weeks[1].Matches[1].Sides[0].Lineup[0] = league.Entry{Position: 1, Bowler: "Sub", Games: scores("250,250,250")}
	l.Bowler("B").Division, l.Bowler("D").Division = "Women", "women"
	for rules, want := range map[league.ListRules]string{
		{}:                           " [{Sub 750} {A 600} {B 510}] [{Sub 250} {B 210} {A 200}]|",
		{NoSubstitutes: true}:        " [{A 600} {B 510} {C 360}] [{B 210} {A 200} {C 120}]|",
		{Games: 21}:                  " [{A 600} {B 510} {D 301}] [{B 210} {A 200} {D 101}]|",
		{Games: 6, OneEach: true}:    " [{A 600}] [{B 210}]|",
		{Games: 6, ByDivision: true}: " [{A 600}] [{A 200}]|Women [{B 510} {D 301}] [{B 210} {D 101}]|",
	} {
		l.Lists = rules
		var got strings.Builder
		for _, list := range l.Season().PrizeLists() {
			fmt.Fprintf(&got, "%s %v %v|", list.Division, list.Series, list.Game)
		}
		same(t, fmt.Sprintf("%+v", rules), got.String(), want)
	}
}

func TestTheNextSeason(t *testing.T) {
	l := singles(t, "A 200,200,201 B 150,a,a|C 1,2,3 D 4,5,6", "A ? B ?", "A ? B ?")
	l.Splits, l.Weeks[1].PositionRound, l.Weeks[2].RollOff, l.Champion = []int{2}, true, true, "A"
	l.Money, l.Payments = league.Money{Fee: 1000}, []league.Payment{{Bowler: "A", Amount: 5}}
	l.Bowler("B").Entering, l.Bowler("B").Member, l.Team("A").Opening.Won = new(140), "007", league.Point
	l.Withdraw("C")
	l.Withdraw("D")
	l.Bowler("D").Left = true
	before := l.Clone()

	next, err := l.Next(league.Sequel{Name: "Again", Start: "2027-09-07", Games: 3})
	same(t, "error", err, nil)
	same(t, "the old season", l, before)
	same(t, "the next", next, &league.League{
		Name: "Again", Follows: "Singles", Rules: l.Rules, Money: l.Money, Splits: []int{2}, Teams: []league.Team{{Name: "A"}, {Name: "B"}},
		Bowlers: []league.Bowler{{Name: "A", Team: "A", Entering: new(200)}, {Name: "B", Team: "B", Member: "007", Entering: new(140)}, {Name: "C", Entering: new(2)}},
		Weeks: []league.Week{
			{Number: 1, Date: "2027-09-07", Matches: []league.Match{{Lane: 1, Sides: []league.Side{{Team: "A"}, {Team: "B"}}}}},
			{Number: 2, Date: "2027-09-14", PositionRound: true},
		},
	})
}
