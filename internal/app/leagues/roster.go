package leagues

import (
	"cmp"
	"context"
	"slices"

	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/league"
	"github.com/pinfall/pinfall/internal/record"
)

// A roster tells who a name on a score sheet is.
type roster struct {
	store  app.Reader
	league *League
	names  map[string]string // by key, and by themselves
}

func newRoster(r app.Reader, l *League) roster {
	names := make(map[string]string, len(l.Bowlers))
	for _, b := range l.Bowlers {
		names[record.Key(b.Name)] = b.Name
	}
	for _, b := range l.Bowlers { // two who were once told apart by an apostrophe
		names[b.Name] = b.Name
	}
	return roster{r, l, names}
}

// admit gives a name the league's spelling of that bowler, who may have been
// renamed since. Someone whom the league does not know joins it as a substitute.
func (r roster) admit(name *string) error {
	if spelt := cmp.Or(r.names[*name], r.names[record.Key(*name)]); spelt != "" || *name == "" {
		*name = spelt
		return nil
	}
	clean, err := record.CleanName(*name)
	if err != nil {
		return err
	}
	known, err := orNone(r.store.BowlerKeyed(record.Key(clean)))
	if err != nil {
		return err
	}
	present := record.Key(cmp.Or(known.Name, clean))
	switch member := r.league.Member(known.ID); {
	case member != nil:
		if present != record.Key(clean) && member.Member == "" { // with a number, it may be only another league's spelling
			r.league.known = append(r.league.known, Known{ID: known.ID, Typed: clean, Name: member.Name, OnRoster: true})
		}
		*name = member.Name
	case r.names[present] != "" && r.league.Bowler(r.names[present]).ID == 0: // admitted under their other name
		*name = r.names[present]
	case len(r.league.Bowlers) == league.MaxBowlers:
		return record.Invalidf("a league has at most %d bowlers", league.MaxBowlers)
	default:
		*name, r.league.Bowlers = clean, append(r.league.Bowlers, league.Bowler{Name: clean})
		r.names[present] = cmp.Or(r.names[present], clean)
	}
	r.names[record.Key(clean)] = *name
	return nil
}

// identifyRoster gives a league's new bowlers their ids, and the history any member number that was changed here.
func (l *League) identifyRoster(t *app.Tx, stored *League) error {
	numbers, names := map[int64]string{}, map[string]string{}
	for _, b := range stored.Bowlers {
		numbers[b.ID] = b.Member
	}
	for i := range l.Bowlers {
		b := &l.Bowlers[i]
		number, stays := numbers[b.ID]
		var err error
		switch {
		case stays && number == b.Member:
			continue
		case stays:
			err = t.SetMember(b.ID, b.Member)
		case b.ID == 0:
			err = l.identify(t, stored, b, names)
		}
		if err != nil {
			return err
		}
		now, err := t.Bowler(b.ID)
		if err != nil {
			return err
		}
		b.Member = now.Member
	}
	l.RenameBowlers(names)
	return nil
}

// identify finds who a new bowler is. One with a member number keeps the league's
// spelling. Any other is to have the history's, which is added to names.
func (l *League) identify(t *app.Tx, stored *League, b *league.Bowler, names map[string]string) error {
	named, err := orNone(t.BowlerKeyed(record.Key(b.Name)))
	if err != nil {
		return err
	}
	var found record.Bowler
	if l.Member(named.ID) != nil && stored.Member(named.ID) != nil && b.Member == "" { // added beside one who used to have the name
		found, err = t.SomeoneElse(b.Name)
	} else {
		found, err = t.Identify(record.Bowler{Name: b.Name, Member: b.Member})
	}
	if err != nil {
		return err
	}
	if twin := l.Member(found.ID); twin != nil {
		return record.Invalidf("%s and %s are one bowler, by a former name or their member number", b.Name, twin.Name)
	}
	if b.ID = found.ID; b.Member == "" && found.Name != b.Name && l.Bowler(found.Name) == nil || record.Key(found.Name) == record.Key(b.Name) {
		names[b.Name] = found.Name
	}
	if found.ID != named.ID && (b.Member == "" || named.ID == 0 && record.Key(found.Name) == record.Key(b.Name)) {
		return nil // nobody had the name or the number
	}
	known, err := l.lookElsewhere(t, t.Actor, found.ID, b.Name)
	known.Numbered = b.Member != "" && found.ID == named.ID && named.Member == ""
	known.Sure = b.Member != "" && !known.Numbered
	if known.Games+known.OtherGames > 0 || !known.sameName() && (t.Actor == nil || !known.Sure) { // a number must not tell whose it is
		l.known = append(l.known, known)
	}
	return err
}

// identifyTeams gives new teams ids that none had before the change, so that nothing of a team that left passes to them.
func identifyTeams(was, l *league.League) {
	var last int64
	for _, team := range slices.Concat(was.Teams, l.Teams) {
		last = max(last, team.ID)
	}
	for i := range l.Teams {
		if l.Teams[i].ID == 0 {
			last++
			l.Teams[i].ID = last
		}
	}
}

// Respell corrects the name of one of a league's bowlers, everywhere.
func (o Office) Respell(ctx context.Context, ref string, bowlerID int64, name string) error {
	return o.write(o.asSecretary(ctx, ref), func(t *app.Tx) error {
		l, err := o.keeper.find(t, ref)
		if err != nil {
			return err
		}
		if l.Member(bowlerID) == nil {
			return record.Stale("that bowler is no longer on this league's roster")
		}
		return t.Rename(bowlerID, name)
	})
}
