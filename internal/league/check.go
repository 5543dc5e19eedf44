package league

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/pinfall/pinfall/internal/record"
)

// Check refuses a league that breaks its own rules, naming the week, team and
// bowler at fault. It also tidies names, puts weeks and matches in order, and
// numbers positions.
func (l *League) Check() error {
	return l.check(checker.checkWeeks, checker.checkSplits, checker.checkChampion, checker.checkMoney)
}

// CheckWeek is Check for a league whose money and other weeks are as they were when it was last checked.
func (l *League) CheckWeek(w *Week) error {
	return l.check(func(c checker) error { return in(fmt.Sprint("week ", w.Number), c.checkWeek(w)) })
}

func (l *League) check(rest ...func(checker) error) error {
	c := checker{League: l, keys: record.Keys{}, teams: newNames(), bowlers: newNames()}
	first := []func(checker) error{checker.checkHeading, checker.checkRules, checker.checkTeams, checker.checkBowlers}
	for _, check := range append(first, rest...) {
		if err := check(c); err != nil {
			return err
		}
	}
	return nil
}

type checker struct {
	*League
	keys           record.Keys
	teams, bowlers names
}

// names are those of one kind that a league has.
type names struct {
	spelt map[string]bool
	byKey map[string]string
}

func newNames() names { return names{map[string]bool{}, map[string]string{}} }

// in says where an error is, if there is one.
func in(where string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", where, err)
}

func cleanName(what string, name *string) error {
	clean, err := record.CleanText(what+"'s name", *name)
	if err != nil {
		return err
	}
	if *name = clean; clean == "" {
		return record.Invalidf("a %s needs a name", what)
	}
	return nil
}

// enrol tidies a name and adds it to those of its kind. One that the history
// has already told apart need only be spelt otherwise than the rest.
func (c checker) enrol(what string, name *string, among names, toldApart bool) error {
	if err := cleanName(what, name); err != nil {
		return err
	}
	key := c.keys.Of(*name)
	if _, taken := among.byKey[key]; taken && !toldApart || among.spelt[*name] {
		return record.Invalidf("the league has two %ss called %s", what, *name)
	}
	among.byKey[key], among.spelt[*name] = *name, true
	return nil
}

// resolve gives a reference the spelling of what it refers to.
func (c checker) resolve(what string, name *string, among names) error {
	if among.spelt[*name] {
		return nil
	}
	known, found := among.byKey[c.keys.Of(*name)]
	if !found {
		return record.Invalidf("the league has no %s called %.60q", what, *name)
	}
	*name = known
	return nil
}

func (c checker) checkHeading() (err error) {
	if err := cleanName("league", &c.Name); err != nil {
		return record.InField("name", err)
	}
	if c.Follows, err = record.CleanText("season before", c.Follows); err != nil {
		return err
	}
	c.Location, err = record.CleanText("centre", c.Location)
	return record.InField("location", err)
}

func (c checker) checkRules() error { return c.Rules.Check() }

func (c checker) checkChampion() error {
	if c.Champion == "" {
		return nil
	}
	return record.InField("champion", in("champion", c.resolve("team", &c.Champion, c.teams)))
}

func (c checker) checkTeams() error {
	if err := within("teams", "the number of teams", len(c.Teams), 1, MaxTeams); err != nil {
		return err
	}
	for i := range c.Teams {
		t := &c.Teams[i]
		if err := c.enrol("team", &t.Name, c.teams, false); err != nil {
			return record.InField("teams", err)
		}
		if err := cmp.Or(
			within("pins", "the opening pins", t.Opening.Pins, 0, record.MaxNumber),
			within("scratch_pins", "the opening scratch pins", t.Opening.ScratchPins, 0, record.MaxNumber),
			t.Opening.check(MaxTeamSize*c.Perfect()),
		); err != nil {
			return in(t.Name, err)
		}
	}
	return nil
}

// check is given the most that one game can make.
func (h Highs) check(game int) error {
	return cmp.Or(
		within("high_game", "the high game", h.HighGame, 0, game),
		within("high_series", "the high series", h.HighSeries, 0, MaxGames*game),
		within("high_handicap_game", "the high game with handicap", h.HighHandicapGame, 0, 2*game),
		within("high_handicap_series", "the high series with handicap", h.HighHandicapSeries, 0, 2*MaxGames*game),
	)
}

func (c checker) checkBowlers() error {
	if err := within("bowlers", "the number of bowlers", len(c.Bowlers), 0, MaxBowlers); err != nil {
		return err
	}
	for i := range c.Bowlers {
		b := &c.Bowlers[i]
		if err := c.enrol("bowler", &b.Name, c.bowlers, b.ID != 0); err != nil {
			return record.InField("bowlers", err)
		}
		var badMember, badDivision error
		b.Division, badDivision = record.CleanText("division", b.Division)
		b.Left = b.Left && b.Team == ""
		b.Member, badMember = record.CleanText("member number", b.Member)
		if err := cmp.Or(
			record.InField("member", badMember),
			record.InField("division", badDivision),
			c.checkSpells(b),
			optionalWithin("entering", "the entering average", b.Entering, 0, c.Perfect()),
			optionalWithin("base", "the base", b.Base, 1, c.Perfect()),
			within("games", "the number of opening games", b.Opening.Games, 0, 100_000),
			within("pins", fmt.Sprintf("the pins of %d opening games", b.Opening.Games), b.Opening.Pins, 0, b.Opening.Games*c.Perfect()),
			b.Opening.check(c.Perfect()),
		); err != nil {
			return in(b.Name, err)
		}
	}
	return nil
}

// CheckOpening refuses opening figures that make no bowler's average, as when one is missing or the two are swapped.
// It is for figures that are being entered, so that a league which has such ones can still be put right.
func (r *Rules) CheckOpening(b *Bowler) error {
	const leastAverage = 10
	switch o := b.Opening; {
	case o.Games > 0 && o.Pins == 0:
		return record.InField("pins", record.Invalidf("%s has %d opening games and no pins: give both, or neither", b.Name, o.Games))
	case o.Games == 0 && o.Pins > 0:
		return record.InField("games", record.Invalidf("%s has %d opening pins and no games: give both, or neither", b.Name, o.Pins))
	case o.Games > 0 && (o.Average() < leastAverage || o.Average() > r.Perfect()):
		return record.InField("pins", record.Invalidf("%s would have %d pins in %d games, an average of %d", b.Name, o.Pins, o.Games, o.Average()))
	}
	return nil
}

func (c checker) checkSpells(b *Bowler) error {
	teams, last := []*string{&b.Team}, 0
	for i := range b.Earlier {
		if err := within("earlier", "the last week with an earlier team", b.Earlier[i].Until, last+1, MaxWeeks); err != nil {
			return err
		}
		teams, last = append(teams, &b.Earlier[i].Team), b.Earlier[i].Until
	}
	for _, team := range teams {
		if *team == "" {
			continue
		}
		if err := c.resolve("team", team, c.teams); err != nil {
			return record.InField("team", err)
		}
	}
	return nil
}

func (c checker) checkSplits() error {
	slices.Sort(c.Splits)
	c.Splits = slices.Compact(c.Splits)
	for _, week := range c.Splits {
		if err := within("splits", "the first week of a new part", week, 2, c.LastWeek()); err != nil {
			return err
		}
	}
	return nil
}
