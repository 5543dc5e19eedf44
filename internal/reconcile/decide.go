package reconcile

import (
	"fmt"
	"slices"
	"strings"

	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/sheet"
)

// decide settles what a row does to the game that it has been found to be.
func (f *matcher) decide(i int, policy Policy) error {
	o, is, was := &f.file.Outcomes[i], &f.facts[i], f.earlier[i]
	g, e := o.game, f.file.Games[i]
	if g.deleted {
		f.notef(e.Place, "%s was deleted in pinfall, and stays deleted", describe(new(e.Game())))
		return nil
	}
	disagrees := wholeScore(is.contradicts(g.facts))
	if was == nil {
		return f.noteDisagreement(i, disagrees&(score|bowler|date))
	}
	if behind, err := f.isBehind(i, disagrees); behind || err != nil {
		o.remember = false
		f.notef(e.Place, "%s is only the start of a game that has gone further in pinfall, which is left as it is", describe(new(e.Game())))
		return err
	}
	changed := changes(was.facts, is)
	o.remember = o.remember || changed != 0
	wanted := changed & changes(g.facts, is)
	overwritten := wanted & wholeScore(was.facts.contradicts(is))
	corrected := wholeScore(g.facts.differs(was.facts))
	if g.elsewhere {
		corrected = ^factSet(0)
	}
	if was.guessed && overwritten != 0 {
		stored, err := f.game(g)
		if err != nil {
			return err
		}
		if !f.isAsImported(&stored, was.sheet.format1) {
			corrected |= overwritten
		}
	}
	o.changes = wanted &^ corrected
	if kept := o.changes & overwritten; policy == Keep && kept != 0 {
		text, err := f.describeChange(i, kept)
		if err != nil {
			return err
		}
		f.notef(e.Place, "the row was edited (%s), and its game is kept as it was", text)
		o.changes, o.remember, disagrees = o.changes&^kept, false, disagrees&^kept
	}
	if err := f.noteDisagreement(i, disagrees&^o.changes&(score|bowler|date|wanted)); err != nil || o.changes == 0 {
		return err
	}
	text, err := f.describeChange(i, o.changes)
	o.State, o.Change = Changed, f.share(text)
	g.facts = new(g.facts.with(is, o.changes))
	return err
}

// isBehind reports whether a row has only its game's first balls, as in a backup made in mid-game.
func (f *matcher) isBehind(i int, disagrees factSet) (bool, error) {
	if disagrees&marks == 0 {
		return false, nil
	}
	row := f.file.Games[i].Game()
	if row.Complete() {
		return false, nil
	}
	stored, err := f.game(f.file.Outcomes[i].game)
	first, all := row.Balls.Rolls(), stored.Balls.Rolls()
	return len(first) < len(all) && slices.Equal(first, all[:len(first)]), err
}

func (f *matcher) noteDisagreement(i int, which factSet) error {
	if which == 0 {
		return nil
	}
	stored, err := f.game(f.file.Outcomes[i].game)
	e := f.file.Games[i]
	here, there := textsOf(new(e.Game())), textsOf(&stored)
	var parts []string
	for _, fact := range worthShowing(which, &there, &here) {
		parts = append(parts, fmt.Sprintf("the %s is %.60s here but %.60s in pinfall", label(fact), here[fact], there[fact]))
	}
	f.notef(e.Place, "the row and its game disagree: %s; the game is left as it is, since what was entered or corrected in pinfall is not overwritten", strings.Join(parts, ", "))
	return err
}

// describeChange looks the game up only if it loses something.
func (f *matcher) describeChange(i int, which factSet) (string, error) {
	g := f.file.Outcomes[i].game
	var before texts
	if which&g.facts.known() != 0 {
		stored, err := f.game(g)
		if err != nil {
			return "", err
		}
		before = textsOf(&stored)
	}
	after := textsOf(new(f.file.Games[i].Game()))
	var parts []string
	for _, fact := range worthShowing(which, &before, &after) {
		if before[fact] == "" {
			parts = append(parts, fmt.Sprintf("gains the %s %.60s", label(fact), after[fact]))
		} else {
			parts = append(parts, fmt.Sprintf("%s %.60s → %.60s", label(fact), before[fact], after[fact]))
		}
	}
	return strings.Join(strings.Fields(strings.Join(parts, ", ")), " "), nil
}

func worthShowing(which factSet, before, after *texts) (facts []fact) {
	for f := range fact(len(factNames)) {
		if which.has(f) && before[f] != after[f] && (after[f] != "" || f == creditsFact) {
			facts = append(facts, f)
		}
	}
	return facts
}

func label(f fact) string {
	switch f {
	case totalFact:
		return "score"
	case numberFact:
		return "game number"
	}
	return factNames[f]
}

// describe names a game in a note.
func describe(g *record.Game) string {
	text := fmt.Sprintf("%s's %d", g.Bowler.Name, g.Total())
	if g.Number > 0 {
		text += fmt.Sprintf(" in game %d", g.Number)
	}
	if g.Date != "" {
		return text + " of " + g.Date
	} else if g.Week > 0 {
		return text + fmt.Sprintf(" of week %d", g.Week)
	}
	return text
}

func (f *matcher) notef(at sheet.Place, format string, args ...any) {
	f.file.Remarks = append(f.file.Remarks, sheet.Remark{Place: at, Text: f.share(fmt.Sprintf(format, args...))})
}

// share keeps one copy of a text that a run of rows have.
func (f *matcher) share(text string) string {
	if text != f.lastText {
		f.lastText = text
	}
	return f.lastText
}

// noteVanished names the first few games whose rows have left the sheet.
func (f *matcher) noteVanished(rows []*row) error {
	const most = 20
	count := 0
	for _, r := range rows {
		if r.game.deleted {
			continue
		}
		if count++; count <= most {
			g, err := f.game(r.game)
			if err != nil {
				return err
			}
			f.notef(sheet.Place{}, "%s is no longer in the sheet; the game is kept", describe(&g))
		}
	}
	if count > most {
		f.notef(sheet.Place{}, "%d more games are no longer in the sheet, and are kept", count-most)
	}
	return nil
}

// noteClashes points out new games that have the bowler, date and number of another.
func (f *matcher) noteClashes() {
	slot := bowler | date | number | rules
	q, noted := f.queue(slot), map[sheet.Place]bool{}
	for _, g := range f.games {
		if g.deleted || f.taken(g) || g.facts.known()&date == 0 {
			continue
		}
		if i := q.take(g.facts, nil); i >= 0 && !noted[f.file.Games[i].Place] {
			e := f.file.Games[i]
			noted[e.Place] = true
			f.notef(e.Place, "%s is not the game that is stored for that bowler, day and number; both are kept, as two games", describe(new(e.Game())))
		}
	}
}
