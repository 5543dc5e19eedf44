package app

import (
	"cmp"

	"github.com/pinfall/pinfall/internal/league"
	"github.com/pinfall/pinfall/internal/record"
)

// A roster tells who a name on a score sheet is.
type roster struct {
	store  Reader
	league *league.League
	names  map[string]string // by key
}

func newRoster(r Reader, l *league.League) roster {
	names := make(map[string]string, len(l.Bowlers))
	for _, b := range l.Bowlers {
		names[record.Key(b.Name)] = b.Name
	}
	return roster{r, l, names}
}

// admit gives a name the league's spelling of that bowler, who may have been
// renamed since. Someone whom the league does not know joins it as a substitute.
func (r roster) admit(name *string) error {
	if member, found := r.names[record.Key(*name)]; found || *name == "" {
		*name = member
		return nil
	}
	clean, badName := record.CleanName(*name)
	known, err := orNone(bowlerNamed(r.store, clean))
	if err := cmp.Or(badName, err); err != nil {
		return err
	}
	*name = cmp.Or(known.Name, clean)
	switch key := record.Key(*name); {
	case r.names[key] != "":
	case len(r.names) == league.MaxBowlers:
		return record.Invalidf("a league has at most %d bowlers", league.MaxBowlers)
	default:
		r.names[key], r.league.Bowlers = *name, append(r.league.Bowlers, league.Bowler{Name: *name})
	}
	return nil
}

// identifyRoster gives a league's new bowlers their ids, and their names as the history has them.
func (t *tx) identifyRoster(l *League) error {
	names := map[string]string{}
	for i := range l.Bowlers {
		b := &l.Bowlers[i]
		if b.ID != 0 {
			continue
		}
		known, err := t.Identify(record.Bowler{Name: b.Name})
		if err != nil {
			return err
		}
		if twin := l.Member(known.ID); twin != nil {
			return record.Invalidf("%s and %s are one bowler, who was renamed", b.Name, twin.Name)
		}
		b.ID, names[b.Name] = known.ID, known.Name
	}
	l.RenameBowlers(names)
	return nil
}
