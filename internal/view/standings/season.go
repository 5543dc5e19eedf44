package standings

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/pinfall/pinfall/internal/league"
	"github.com/pinfall/pinfall/internal/view"
)

// TitleInWords announces the champion, or calls for a roll-off. Until the season is over it says nothing.
func (l Layout) TitleInWords() string {
	switch title := l.Title(); {
	case title.Champion != "":
		return "Champion: " + title.Champion
	case title.RollOff() != nil:
		last := len(title.Contenders) - 1
		return fmt.Sprintf("A roll-off decides the title between %s and %s", strings.Join(title.Contenders[:last], ", "), title.Contenders[last])
	}
	return ""
}

func (l Layout) feat(f league.Feat) string {
	return map[league.Feat]string{
		league.PerfectGame:       "Perfect game",
		league.HighSeries:        fmt.Sprintf("%d series", l.Awards.Series),
		league.GameOverAverage:   fmt.Sprintf("Game %d over average", l.Awards.GameOver),
		league.SeriesOverAverage: fmt.Sprintf("Series %d over average", l.Awards.SeriesOver),
		league.Triplicate:        "Triplicate",
	}[f]
}

func (l Layout) nightsAwards() Table {
	week := l.Night().Number
	t := Table{Title: fmt.Sprintf("Week %d awards", week), Link: l.link("/awards"), Columns: slices.Concat(words("Bowler"), words("For"), figures("Score"))}
	for _, a := range l.AwardsWon() {
		if a.Week == week {
			t.add(l.bowler(a.Bowler), l.feat(a.Feat), strong(a.Score))
		}
	}
	return t
}

func (l Layout) awardsOf(b *league.BowlerRecord) Table {
	t := Table{Title: "Awards", Link: l.link("/awards"), Columns: slices.Concat(words("Week"), words("For"), figures("Score"))}
	for _, a := range l.AwardsOf(b) {
		t.add(a.Week, l.feat(a.Feat), strong(a.Score))
	}
	return t
}

// AwardsPage lays out the season's awards so far.
func (l Layout) AwardsPage() Page {
	t := Table{Title: "Week by week", Columns: slices.Concat(words("Week"), words("Bowler"), words("For"), figures("Score"))}
	for _, a := range l.AwardsWon() {
		t.add(a.Week, l.bowler(a.Bowler), l.feat(a.Feat), strong(a.Score))
	}
	t.note("An average here is pins over games before that week, once there are %s.", countGames(max(l.Awards.Games, 1)))
	p := Page{Title: "Awards", Subtitle: l.WeekOfSeason(), Tables: filled([]Table{t})}
	if len(t.Rows) == 0 {
		p.Workings = []string{"Nobody has won an award yet."}
	}
	return p
}

// FinalAverages lays out the report for an association. It has member numbers, so it is not for a public link.
func FinalAverages(s *league.Season) Table {
	t := Table{Title: "Averages so far", Columns: slices.Concat(words("Bowler"), words("Member"), figures("Games", "Pins", "Average"))}
	if s.Over() {
		t.Title = "Final averages"
	}
	for _, b := range s.FinalAverages() {
		t.add(b.Name, b.Member, b.Games, b.Pins, strong(b.Average()))
	}
	t.note("An average is pins over games, with any fraction dropped.")
	return t
}

// Span says where and when a season was bowled.
func Span(s *league.Season) string {
	var dates []string
	for _, night := range s.Nights {
		if night.Scored() && night.Date != "" {
			dates = append(dates, view.Day(night.Date))
		}
	}
	if len(dates) > 2 {
		dates = slices.Delete(dates, 1, len(dates)-1)
	}
	return joined(s.Location, strings.Join(dates, " to "))
}

var years = regexp.MustCompile(`\b(20\d\d)(?:([-–/])(\d\d))?\b`)

// NextName suggests a name for the season after one: with its years moved on, or else with the year in which it starts.
func NextName(name, start string) string {
	later := func(digits string) string {
		year, err := strconv.Atoi(digits)
		return view.Either(err == nil, strconv.Itoa(year+1), "")
	}
	next := years.ReplaceAllStringFunc(name, func(found string) string {
		parts := years.FindStringSubmatch(found)
		return later(parts[1]) + parts[2] + later(parts[3])
	})
	if next != name {
		return next
	}
	year, _, _ := strings.Cut(start, "-")
	return name + " " + cmp.Or(year, "again")
}

// Progress says how far a league has come, from its first week, its latest with scores and its last.
func Progress(first, latest, last int) string {
	switch {
	case last == 0:
		return "no schedule yet"
	case latest == 0:
		return fmt.Sprintf("starts with week %d of %d", first, last)
	}
	return fmt.Sprintf("week %d of %d bowled", latest, last)
}
