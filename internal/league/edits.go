package league

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
)

// An Edit is one thing about a league that was changed, in words.
type Edit struct {
	Week int    `json:"-"` // that it belongs to, if any
	What string `json:"what"`
	Was  string `json:"was"`
	Now  string `json:"now"`
}

// Edits returns all that differs from an earlier state of a stored league. It goes
// by what the league's file holds, so that no new setting can be left out.
func (l *League) Edits(was *League) []Edit {
	now := latest{teams: map[int64]string{}, bowlers: map[int64]string{}}
	for _, state := range []*League{was, l} {
		for _, team := range state.Teams {
			now.teams[team.ID] = team.Name
		}
		for _, b := range state.Bowlers {
			now.bowlers[b.ID] = b.Name
		}
	}
	return compareFacts(was.factsBeside(l, now), l.factsBeside(was, now))
}

// latest are the names of teams and bowlers, by id. Both states are told in them, so that a new name is one edit and not one a week.
type latest struct{ teams, bowlers map[int64]string }

// A fact is an [Edit] with only its Now. Its key is the same in any state of the league.
type fact struct {
	key string
	Edit
}

func compareFacts(was, now []fact) (edits []Edit) {
	old := map[string]string{}
	for _, f := range was {
		old[f.key] = f.Now
	}
	for _, f := range now {
		if f.Was = old[f.key]; f.Was != f.Now {
			edits = append(edits, f.Edit)
		}
		delete(old, f.key)
	}
	for _, f := range was {
		if old[f.key] != "" {
			edits = append(edits, Edit{Week: f.Week, What: f.What, Was: f.Now})
		}
	}
	return edits
}

// A teller lists the facts of one state.
type teller struct {
	now                latest
	teamIDs, bowlerIDs map[string]int64
	facts              []fact
}

func (t *teller) team(name string) string   { return t.now.teams[t.teamIDs[name]] }
func (t *teller) bowler(name string) string { return t.now.bowlers[t.bowlerIDs[name]] }

func (t *teller) tell(week int, key, what, value string) {
	t.facts = append(t.facts, fact{fmt.Sprint(week, " ", key), Edit{Week: week, What: what, Now: value}})
}

// factsBeside passes over the parts that are the same in another state, which at a ball is nearly all.
func (l *League) factsBeside(other *League, now latest) []fact {
	t := &teller{now: now, teamIDs: l.TeamIDs(), bowlerIDs: l.BowlerIDs()}
	if own := l.settings(); !reflect.DeepEqual(own, other.settings()) {
		own.Champion = t.team(own.Champion)
		t.tellFields(0, "", "", own.file())
	}
	for i, team := range l.Teams {
		if i >= len(other.Teams) || team != other.Teams[i] {
			t.tell(0, fmt.Sprint("team ", team.ID), now.teams[team.ID]+": number", fmt.Sprint(i+1))
			t.tellFields(0, fmt.Sprint("team ", team.ID, " "), now.teams[team.ID]+": ", team.file())
		}
	}
	for i, b := range l.Bowlers {
		if i >= len(other.Bowlers) || !reflect.DeepEqual(&l.Bowlers[i], &other.Bowlers[i]) {
			b.Team, b.Earlier = t.team(b.Team), cloneEach(b.Earlier, func(s *Spell) { s.Team = t.team(s.Team) })
			t.tellFields(0, fmt.Sprint("bowler ", b.ID, " "), now.bowlers[b.ID]+": ", b.file())
		}
	}
	if !slices.Equal(l.Payments, other.Payments) {
		t.tellPayments(l.Payments)
	}
	changed := l.ChangedWeeks(other)
	for _, w := range l.Weeks {
		if changed(w.Number) {
			t.tellWeek(w)
		}
	}
	return t.facts
}

func (l *League) settings() *League {
	rest := *l
	rest.Teams, rest.Bowlers, rest.Weeks, rest.Payments = nil, nil, nil, nil
	return &rest
}

func (t *teller) tellPayments(payments []Payment) {
	alike := map[string]int{}
	for _, p := range payments {
		paid := strings.TrimSpace(p.Amount.String() + " " + p.Note)
		key := fmt.Sprint("paid ", t.bowlerIDs[p.Bowler], " ", p.Week, " ", paid)
		alike[key]++
		t.tell(p.Week, fmt.Sprint(alike[key], key), t.bowler(p.Bowler)+": payment", paid)
	}
}

func (t *teller) tellWeek(w Week) {
	for _, m := range w.Matches {
		lanes := fmt.Sprintf("Lanes %d–%d", m.Lane, m.Lane+1)
		t.tell(w.Number, lanes, lanes, strings.Join(each(m.Sides, func(s Side) string { return t.team(s.Team) }), " v "))
		for _, side := range m.Sides {
			t.tellSide(w.Number, side)
		}
		if m.Live != "" {
			t.tell(w.Number, lanes+" live", lanes+": scored", "live")
		}
		if m.Scored() {
			t.tell(w.Number, lanes+" scores", lanes+": scores", map[bool]string{true: "confirmed", false: cmp.Or(string(m.Review), "coming in")}[m.Closed()])
		}
	}
	w.Matches = nil
	t.tellFields(w.Number, "", "", w.file())
}

func (t *teller) tellSide(week int, side Side) {
	key, team := fmt.Sprint("side ", t.teamIDs[side.Team], " "), t.team(side.Team)
	for _, e := range side.Lineup {
		games := strings.Join(each(e.Games, func(s Score) string { return cmp.Or(s.String(), "…") }), " ")
		what := fmt.Sprintf("%s %d: %s", team, e.Position, cmp.Or(t.bowler(e.Bowler), "nobody"))
		t.tell(week, fmt.Sprint(key, e.Position, " ", t.bowlerIDs[e.Bowler]), what, cmp.Or(games, "vacant"))
	}
	side.Team, side.Lineup = "", nil
	t.tellFields(week, key, team+": ", side.file())
}

// tellFields tells each field of a part of the league's file, under its name there.
func (t *teller) tellFields(week int, key, whose string, part any) {
	data, _ := json.Marshal(part) // which has nothing that can fail
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	var fields any
	_ = decoder.Decode(&fields)
	flatten(nil, fields, func(name, value string) { t.tell(week, key+name, whose+name, value) })
}

// amounts are the names of the fields that hold cents.
var amounts = []string{"fee", "lineage", "per_point", "amount", "prize", "fund"}

func flatten(path []string, value any, take func(name, value string)) {
	name := strings.ReplaceAll(strings.Join(path, " "), "_", " ")
	switch value := value.(type) {
	case nil:
	case map[string]any:
		for _, field := range slices.Sorted(maps.Keys(value)) {
			flatten(append(path, field), value[field], take)
		}
	case []any:
		for i, item := range value {
			flatten(append(path, fmt.Sprint(i+1)), item, take)
		}
	case json.Number:
		if cents, err := value.Int64(); err == nil && slices.Contains(amounts, path[len(path)-1]) {
			value = json.Number(Cents(cents).String())
		}
		take(name, value.String())
	case bool:
		take(name, map[bool]string{true: "yes", false: "no"}[value])
	default:
		take(name, fmt.Sprint(value))
	}
}
