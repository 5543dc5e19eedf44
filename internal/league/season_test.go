package league_test

import (
	"encoding/json"
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/pinfall/pinfall/internal/league"
)

func load(t *testing.T, file string, replacements ...string) *league.League {
	t.Helper()
	l, err := league.Read(strings.NewReader(document(t, file, replacements...)))
	if err != nil {
		t.Fatal(err)
	}
	return l
}

// document returns a file of test data, with some of its text replaced.
func document(t *testing.T, file string, replacements ...string) string {
	t.Helper()
	data, err := os.ReadFile("testdata/" + file)
	if err != nil {
		t.Fatal(err)
	}
	for i := 0; i < len(replacements); i += 2 {
		if !strings.Contains(string(data), replacements[i]) {
			t.Fatalf("%s does not hold %s", file, replacements[i])
		}
	}
	return strings.NewReplacer(replacements...).Replace(string(data))
}

func after(t *testing.T, l *league.League, week int) *league.Season {
	t.Helper()
	s, err := l.After(week)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func same[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s:\n got %+v\nwant %+v", what, got, want)
	}
}

type (
	teamRow struct {
		Team        string
		Won, Lost   league.Points
		Pins        int
		ScratchPins int `json:"scratch_pins"`
	}
	sideRow struct {
		Team             string
		Games, Handicaps []int
		Won              league.Points
	}
	bowlerRow struct {
		Bowler                         string
		Games, Pins, Average, Handicap int
	}
	figures struct {
		File    string
		Week    int
		Teams   []teamRow
		Matches []struct{ Sides []sideRow }
		Bowlers []bowlerRow
	}
)

func figuresOf(s *league.Season) (f figures) {
	f.Week = s.Night().Number
	for _, row := range s.Standings() {
		f.Teams = append(f.Teams, teamRow{row.Team, row.Won, row.Lost, row.Pins, row.ScratchPins})
	}
	for _, result := range s.Night().Results {
		var sides []sideRow
		for _, card := range result.Cards {
			side := sideRow{Team: card.Team, Won: card.Won}
			for _, game := range card.Games {
				side.Games, side.Handicaps = append(side.Games, game.Scratch), append(side.Handicaps, game.Handicap)
			}
			sides = append(sides, side)
		}
		f.Matches = append(f.Matches, struct{ Sides []sideRow }{sides})
	}
	for _, b := range s.BowlerRecords() {
		f.Bowlers = append(f.Bowlers, bowlerRow{b.Name, b.Games, b.Pins, b.Rating.Average, b.Rating.Handicap})
	}
	return f
}

func TestSeasonsWithKnownFigures(t *testing.T) {
	for line := range strings.Lines(document(t, "standings.jsonl")) {
		var want figures
		if err := json.Unmarshal([]byte(line), &want); err != nil {
			t.Fatal(err)
		}
		got := figuresOf(after(t, load(t, want.File), want.Week))
		got.File = want.File
		same(t, want.File, got, want)
	}
}

// In the small league the Owls beat the Larks by 2.5 to 1.5, and the Wrens earn 3 of 4 in their bye.
func TestEachRuleOnOneNight(t *testing.T) {
	const setting, quin = `"entering_games": 3`, `{"bowler": "Quin", "games": [161, 169, 165]}`
	for name, c := range map[string]struct {
		edits []string
		want  string
	}{
		"as it is":            {nil, "Wrens 3-1 1279, Owls 2.5-1.5 1280, Larks 1.5-2.5 1272"},
		"a bye wins all":      {[]string{setting, `"unopposed": "all"`}, "Wrens 4-0 1279, Owls 2.5-1.5 1280, Larks 1.5-2.5 1272"},
		"a bye wins half":     {[]string{setting, `"unopposed": "half"`}, "Owls 2.5-1.5 1280, Wrens 2-2 1279, Larks 1.5-2.5 1272"},
		"a bye wins none":     {[]string{setting, `"unopposed": "none"`}, "Owls 2.5-1.5 1280, Larks 1.5-2.5 1272, Wrens 0-4 1279"},
		"a narrower margin":   {[]string{setting, `"earn_within": 1`}, "Owls 2.5-1.5 1280, Larks 1.5-2.5 1272, Wrens 1-3 1279"},
		"a stake left out":    {[]string{setting, `"points": {"game": 2}`}, "Wrens 4-2 1279, Owls 3-3 1280, Larks 3-3 1272"},
		"half points":         {[]string{setting, `"points": {"game": 0.5}`}, "Wrens 1-0.5 1279, Owls 0.75-0.75 1280, Larks 0.75-0.75 1272"},
		"a base of one's own": {[]string{`"entering": 150`, `"entering": 150, "base": 200`}, "Larks 4-0 1272, Wrens 3-1 1279, Owls 0-4 1226"},
		"an absentee with no average is a vacancy": {
			[]string{quin, `{"bowler": "Quin", "games": ["absent", "absent", "absent"]}`, setting, `"legal_lineup": 0`},
			"Owls 4-0 1280, Wrens 3-1 1279, Larks 0-4 1260",
		},
		"a series forfeited whole is earned": {
			[]string{quin, `{"vacant": true}`}, "Owls 4-0 1280, Wrens 3-1 1279, Larks 0-4 0",
		},
		"an earned series needs no forfeit of one's own": {
			[]string{"[190, 180, 220]", `[190, "absent", 220]`, "[130, 139, 150]", `[130, "absent", 150]`},
			"Owls 2.5-1.5 1280, Wrens 2-2 870, Larks 1.5-2.5 1272",
		},
		"a team that bowls ahead waits for the other": {
			[]string{`, "lineup": [` + quin + `, {"vacant": true}]`, ""}, "Wrens 3-1 1279, Owls 0-0 0, Larks 0-0 0",
		},
		"only finished games are decided": {
			[]string{"[190, 180, 220]", `[190, 180, "awaited"]`}, "Owls 2.5-1.5 1280, Larks 1.5-2.5 1272, Wrens 1-1 819",
		},
	} {
		var rows []string
		for _, row := range load(t, "small.json", c.edits...).Season().Standings() {
			rows = append(rows, fmt.Sprintf("%s %v-%v %d", row.Team, row.Won, row.Lost, row.Pins))
		}
		same(t, name, strings.Join(rows, ", "), c.want)
	}
}

func TestARatingSaysWhereItCameFrom(t *testing.T) {
	s := load(t, "small.json").Season()
	same(t, "Quin on the night", s.BowlerRecord("Quin").Outings[0].Line.Rating,
		league.Rating{Basis: league.FromNight, Games: 3, Pins: 495, Average: 165, Base: 220, Handicap: 49})
	same(t, "Odo", s.BowlerRecord("Odo").Rating,
		league.Rating{Basis: league.FromSeason, Games: 3, Pins: 455, Average: 151, Base: 220, Handicap: 62})
	same(t, "Pia", s.BowlerRecord("Pia").Rating,
		league.Rating{Basis: league.FromEntering, Games: 2, Pins: 360, Average: 181, Base: 220, Handicap: 35})
}

func TestHonours(t *testing.T) {
	s := load(t, "small.json", `"entering": 150`, `"entering": 150, "opening": {"games": 0, "pins": 0, "high_game": 250}`).Season()
	teams, bowlers := s.NightHonours()
	same(t, "team game", teams.Game, []league.Leader{{Name: "Wrens", Figure: 370}, {Name: "Owls", Figure: 331}, {Name: "Larks", Figure: 289}})
	same(t, "game", bowlers.Game, []league.Leader{{Name: "Rue", Figure: 220}, {Name: "Pia", Figure: 190}, {Name: "Quin", Figure: 169}})
	same(t, "series, which Pia did not bowl whole", bowlers.HandicapSeries, []league.Leader{{Name: "Odo", Figure: 644}, {Name: "Rue", Figure: 644}, {Name: "Quin", Figure: 642}})
	list := s.PrizeLists()[0]
	same(t, "an opening high", list.Game[0], league.Leader{Name: "Odo", Figure: 250})
	same(t, "averages", list.Average, []league.Leader{{Name: "Rue", Figure: 196}, {Name: "Pia", Figure: 180}, {Name: "Quin", Figure: 165}})
	same(t, "improved", list.Improvement, []league.Leader{{Name: "Odo", Figure: 1}})
}

func TestCompareNamesWhatACorrectionChanged(t *testing.T) {
	was := load(t, "small.json").Season()
	c := league.Compare(was, load(t, "small.json", "[160, 140, 155]", "[160, 140, 145]").Season())
	same(t, "results", c.Results, []league.ResultChange{
		{Week: 1, Team: "Owls", Opponent: "Larks", Was: league.Point * 5 / 2, Now: league.Point * 3 / 2},
		{Week: 1, Team: "Larks", Opponent: "Owls", Was: league.Point * 3 / 2, Now: league.Point * 5 / 2},
	})
	same(t, "standings and ratings", []int{len(c.Standings), len(c.Ratings)}, []int{2, 1})
	same(t, "no change", league.Compare(was, was).None(), true)
}

func TestAVacancyWinsNoHonours(t *testing.T) {
	_, bowlers := load(t, "small.json", `"percent": 90`, `"percent": 200`).Season().NightHonours()
	same(t, "handicap series", bowlers.HandicapSeries[0], league.Leader{Name: "Sol", Figure: 899})
}
