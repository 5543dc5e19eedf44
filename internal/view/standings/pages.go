package standings

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/pinfall/pinfall/internal/chart"
	"github.com/pinfall/pinfall/internal/league"
	"github.com/pinfall/pinfall/internal/view"
)

// A Page stands behind a name or a figure on the sheet.
type Page struct {
	Title, Subtitle string
	Facts           []Fact
	Workings        []string // how its figures come about
	Chart           chart.SVG
	Tables          []Table
}

// A Fact is a figure that is shown large.
type Fact struct {
	Name  string
	Value any
}

func facts(all ...Fact) []Fact {
	return slices.DeleteFunc(all, func(f Fact) bool { return f.Value == nil })
}

// TeamPage lays out a team's season.
func (l Layout) TeamPage(team *league.TeamRecord) Page {
	table := l.Standings()
	row := table[slices.IndexFunc(table, func(s league.Standing) bool { return s.Team == team.Name })]
	p := Page{
		Title: team.Name, Subtitle: l.WeekOfSeason(),
		Facts: facts(
			Fact{"Place", fmt.Sprintf("%d of %d", row.Place, len(table))}, Fact{"Won", row.Won}, Fact{"Lost", row.Lost}, Fact{"Pins", row.Pins},
			Fact{"Scratch pins", row.ScratchPins}, Fact{"High game", some(row.HighGame)}, Fact{"High series", some(row.HighSeries)},
		),
		Chart:  l.pointsChart(team),
		Tables: filled([]Table{l.teamWeeks(team), l.roster("Bowlers", l.Roster(team.Name, l.rosterWeek())), l.stillToBowl(team.Name)}),
	}
	if o := team.Opening; o != (league.TeamTotals{}) {
		p.Workings = []string{fmt.Sprintf("%s opened with %v won, %v lost, %d pins and %d scratch pins.", team.Name, o.Won, o.Lost, o.Pins, o.ScratchPins)}
	}
	return p
}

// pointsChart draws a team's points after each night, against those of whoever led then.
func (l Layout) pointsChart(team *league.TeamRecord) chart.SVG {
	won, most := map[string]league.Points{}, league.Points(0)
	for _, t := range l.Teams {
		won[t.Name], most = t.Opening.Won, max(most, t.Opening.Won)
	}
	labels, own, leader := []string{"Start"}, []float64{won[team.Name].Float()}, []float64{most.Float()}
	for _, night := range l.Nights {
		if !night.Scored() || night.RollOff {
			continue
		}
		for _, result := range night.Results {
			for _, card := range result.Cards {
				won[card.Team] += card.Won
				most = max(most, won[card.Team])
			}
		}
		labels, own, leader = append(labels, strconv.Itoa(night.Number)), append(own, won[team.Name].Float()), append(leader, most.Float())
	}
	if len(labels) == 1 {
		return ""
	}
	return chart.Chart{
		Title: "The points of " + team.Name + " after each week, and the leader's", Labels: labels, FromZero: true,
		Series: []chart.Series{{Values: leader}, {Values: own, Accent: true, Dots: true}},
	}.Lines()
}

func (l Layout) teamWeeks(team *league.TeamRecord) Table {
	t := Table{Title: "Week by week", Columns: slices.Concat(
		words("Week"), words("Against"), gameColumns(l.Games), minor(figures("Scratch")), figures("Total", "Won"), minor(figures("So far")),
	)}
	won := team.Opening.Won
	for _, o := range team.Outings {
		won += o.Card.Won
		t.add(l.match(o.Week.Number, o.Week.Number, o.Result.Lane), l.opponent(*o.Result.Match, team.Name), l.teamGames(&t, o.Result, o.Card), won)
	}
	return t
}

func (l Layout) stillToBowl(team string) Table {
	t := Table{Title: "Still to bowl", Columns: slices.Concat(words("Week"), words("Date"), words("Lanes"), words("Against"))}
	for _, w := range l.Calendar()[len(l.Nights):] {
		date := joined(ShortDay(w.Date), string(w.Status))
		if m, _ := w.Side(team); m != nil {
			t.add(w.Number, date, Lanes(m.Lane), l.opponent(*m, team))
		} else if w.PositionRound {
			t.add(w.Number, date, nil, Cell{Value: "Position round", Tone: Faint})
		}
	}
	return t
}

// BowlerPage lays out a bowler's season, with the games behind each average.
func (l Layout) BowlerPage(b *league.BowlerRecord) Page {
	t := Table{Title: "Week by week", Columns: slices.Concat(
		words("Week"), minor(words("For")), l.ratingColumns(), gameColumns(l.Games), minor(figures("Series")), figures("Games", "Pins"),
	)}
	games, pins := b.Opening.Games, b.Opening.Pins
	if games > 0 {
		t.add("Start", nil, make([]Cell, len(l.ratingColumns())+l.Games+1), games, pins)
	}
	for _, o := range b.Outings {
		for _, score := range o.Line.Games {
			if score.Kind == league.Bowled {
				games, pins = games+1, pins+score.Pins
			}
		}
		t.add(l.match(o.Week.Number, o.Week.Number, o.Result.Lane), l.team(o.Card.Team), l.rating(&t, o.Line.Rating), l.bowlerGames(&t, o), games, pins)
	}
	t.note("The %s used that night. Games and pins are the season's after it.", view.Either(l.OwnHandicaps(), "average and handicap are those", "average is that"))

	p := Page{
		Title: b.Name, Subtitle: joined(cmp.Or(b.TeamIn(l.rosterWeek()), view.Either(b.LeftBy(l.rosterWeek()), "Has left", "Substitute")), b.Division, l.WeekOfSeason()),
		Facts:    facts(Fact{"Games", b.Games}, Fact{"Pins", b.Pins}, Fact{"High game", some(b.HighGame)}, Fact{"High series", some(b.HighSeries)}),
		Workings: []string{RatingInWords(&l.Rules, b.Rating)},
		Tables:   filled([]Table{t, l.awardsOf(b)}),
	}
	if b.Rating.Known() && l.OwnHandicaps() {
		p.Facts = slices.Insert(p.Facts, 0, Fact{"Handicap", b.Rating.Handicap})
	}
	if b.Rating.Known() {
		p.Facts = slices.Insert(p.Facts, 0, Fact{"Average", b.Rating.Average})
	}
	return p
}

// MatchPage lays out one of the last night's matches as its score sheet, with all of its sums.
func (l Layout) MatchPage(result *league.Result) Page {
	night := l.Night()
	p := Page{Subtitle: joined(l.WeekOfSeason(), Day(night.Date), "Lanes "+Lanes(result.Lane))}
	p.Title = result.Cards[0].Team + " v " + cmp.Or(result.OpponentName(result.Cards[0]), "the bye")
	for _, card := range result.Cards {
		if result.Counts {
			p.Facts = append(p.Facts, Fact{card.Team, card.Won})
		}
		switch {
		case len(card.Lines) > 0:
			p.Tables = append(p.Tables, l.card(result, card))
		case result.Settled():
			p.Workings = append(p.Workings, joined(card.Team+" have no scores, and the points were set by hand", card.Note)+".")
		default:
			p.Workings = append(p.Workings, card.Team+" have no scores yet.")
		}
	}
	return p
}

func (l Layout) card(result *league.Result, card *league.Card) Table {
	t := Table{Title: card.Team, Link: l.team(card.Team).Link, Columns: slices.Concat(
		words("Bowler"), l.ratingColumns(), gameColumns(l.Games), figures("Series", "Won"),
	)}
	for i := range card.Lines {
		line := &card.Lines[i]
		name, won := Cell{Value: line.Name(), Tone: Faint}, Cell{}
		if !line.Vacant {
			name = l.bowler(line.Bowler)
		}
		if l.Points.BowlerGame+l.Points.BowlerSeries > 0 {
			won.Value = line.Won
		}
		t.add(name, l.rating(&t, line.Rating), l.bowlerGames(&t, league.Outing{Result: result, Card: card, Line: line}), won)
	}
	totals, gap := l.teamGames(&t, result, card), make([]Cell, len(l.ratingColumns()))
	if !l.Handicap.Scratch() {
		scratch, handicap := make([]Cell, l.Games), make([]Cell, l.Games)
		for i, game := range card.Games {
			if handicap[i].Value = game.Handicap; totals[i].Value != nil {
				scratch[i].Value = game.Scratch
			}
		}
		t.add("Scratch", gap, scratch, totals[l.Games]).Break = true
		t.add("Handicap", gap, handicap, card.Total()-card.Scratch())
	}
	t.add(strong("Total"), gap, slices.Delete(totals, l.Games, l.Games+1)).Break = true
	if card.Date != "" {
		t.note("Bowled on %s.", Day(card.Date))
	}
	t.Notes = append(t.Notes, cardInWords(&l.Rules, card, result.Opponent(card))...)
	return t
}
