package leagues

import (
	"cmp"
	"slices"

	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/league"
	"github.com/pinfall/pinfall/internal/record"
)

// A roster tells who a name on a score sheet is.
type roster struct {
	store  app.Reader
	league *league.League
	names  map[string]string // by key, and by themselves
}

func newRoster(r app.Reader, l *league.League) roster {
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
	*name = cmp.Or(known.Name, clean)
	switch key, member := record.Key(*name), r.league.Member(known.ID); {
	case member != nil:
		*name = member.Name
	case r.names[key] != "":
	case len(r.league.Bowlers) == league.MaxBowlers:
		return record.Invalidf("a league has at most %d bowlers", league.MaxBowlers)
	default:
		r.names[key], r.league.Bowlers = *name, append(r.league.Bowlers, league.Bowler{Name: *name})
	}
	return nil
}

// identifyRoster gives a league's new bowlers their ids. One who is known by their
// member number keeps the league's spelling, and any other gets the history's.
func identifyRoster(t *app.Tx, l *league.League) error {
	names := map[string]string{}
	for i := range l.Bowlers {
		b := &l.Bowlers[i]
		if b.ID != 0 {
			continue
		}
		known, err := t.Identify(record.Bowler{Name: b.Name, Member: b.Member})
		if err != nil {
			return err
		}
		if twin := l.Member(known.ID); twin != nil {
			return record.Invalidf("%s and %s are one bowler, by a former name or their member number", b.Name, twin.Name)
		}
		if b.Member == "" && known.Name != b.Name {
			names[b.Name] = known.Name
		}
		b.ID, b.Member = known.ID, known.Member
	}
	l.RenameBowlers(names)
	return nil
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
