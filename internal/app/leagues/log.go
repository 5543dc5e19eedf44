package leagues

import (
	"context"
	"slices"
	"time"

	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/league"
)

// A LogEntry is what one change did to one week of a league, or with no week to the rest of it.
type LogEntry struct {
	Time  time.Time     `json:"time"`
	Who   string        `json:"who"`
	Week  int           `json:"week,omitzero"`
	Edits []league.Edit `json:"changes"`
}

// Log returns up to limit of a league's entries, newest first, after the first few. Week 0 selects all.
func (o Office) Log(ctx context.Context, ref string, week, skip, limit int) ([]LogEntry, error) {
	return app.Query(o.asSecretary(ctx, ref), o.app, func(r app.Reader) ([]LogEntry, error) {
		l, err := o.keeper.find(r, ref)
		if err != nil {
			return nil, err
		}
		return tables(r).LogEntries(l.ID, week, skip, limit)
	})
}

// logChange logs how a league differs from the one that was stored.
func (l *League) logChange(t *app.Tx, stored *League) error {
	if stored.ID == "" {
		return l.log(t, league.Edit{What: "League", Now: "made"})
	}
	edits := l.Edits(stored.League)
	if l.Secret != stored.Secret {
		edits = append(edits, league.Edit{What: "Link to the standings sheet", Now: "replaced"})
	}
	return l.log(t, edits...)
}

func (l *League) log(t *app.Tx, edits ...league.Edit) error {
	role, err := roleIn(t, t.Actor, l.ID)
	slices.SortStableFunc(edits, func(a, b league.Edit) int { return a.Week - b.Week })
	for err == nil && len(edits) > 0 {
		n := 1
		for n < len(edits) && edits[n].Week == edits[0].Week {
			n++
		}
		err = tables(t).AddLogEntry(l.ID, LogEntry{time.Now(), role.Title(l.League), edits[0].Week, edits[:n]})
		edits = edits[n:]
	}
	return err
}
