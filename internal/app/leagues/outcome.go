package leagues

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"

	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/league"
	"github.com/pinfall/pinfall/internal/record"
)

// An Outcome is what a change to a league did, or would do.
type Outcome struct {
	ID string
	By Role
	league.Changes
	Newcomers  []string // bowlers whom the league did not know
	Gone       []string // and those whom it knows no longer
	Known      []Known
	Doubts     []Doubt // the first few
	MoreDoubts int
}

// A Doubt is a game that the change may have made count twice.
type Doubt struct {
	Bowler int64
	Text   string
}

// mostRemarks are enough to act on.
const mostRemarks = 20

// Remarks returns the doubts, and whom names were taken for, where there is no page to show them.
func (o Outcome) Remarks() (remarks []string) {
	for _, doubt := range o.Doubts {
		remarks = append(remarks, doubt.Text)
	}
	if o.MoreDoubts > 0 {
		remarks = append(remarks, fmt.Sprintf("and %d more may be counted twice", o.MoreDoubts))
	}
	plain := 0
	for _, known := range o.Known {
		if known.sameName() {
			plain++
		}
		if plain <= mostRemarks || !known.sameName() {
			remarks = append(remarks, known.String())
		}
	}
	if plain > mostRemarks {
		remarks = append(remarks, fmt.Sprintf("and %d more are taken for the bowlers who have their names", plain-mostRemarks))
	}
	return remarks
}

// outcomes are the documents that hold each league's last, for the page that follows a form.
const outcomes = "league-outcome"

// Outcome returns a change's outcome if that is still the league's last, and otherwise an
// empty one. It holds what its maker may know, so besides the owner only they are given it.
func (o Office) Outcome(ctx context.Context, leagueID, id string) (Outcome, error) {
	return app.Query(o.asCaptain(ctx, leagueID), o.app, func(r app.Reader) (last Outcome, _ error) {
		body, unread := orNone(r.Document(outcomes, leagueID))
		role, err := roleIn(r, app.Acting(ctx), leagueID)
		if err = cmp.Or(unread, err); body != nil && err == nil {
			err = json.Unmarshal(body, &last)
		}
		if last.ID != id || !role.Owner && !reflect.DeepEqual(role, last.By) {
			return Outcome{}, err
		}
		return last, err
	})
}

// keep adds what came of saving a league, and stores the outcome. Doubts tell of games outside it.
func (o *Outcome) keep(t *app.Tx, l *League) (err error) {
	if o.By, err = roleIn(t, t.Actor, l.ID); err != nil {
		return err
	}
	if o.Known = l.known; o.By.Owner {
		o.MoreDoubts = max(len(t.Doubts)-mostRemarks, 0)
		for _, doubt := range t.Doubts[:len(t.Doubts)-o.MoreDoubts] {
			o.Doubts = append(o.Doubts, Doubt{doubt[0].Bowler.ID, doubt.String()})
		}
	}
	body, err := json.Marshal(o)
	if err != nil {
		return err
	}
	return t.PutDocument(outcomes, l.ID, body)
}

func (l *League) outcome(edited *League) Outcome {
	outcome := Outcome{ID: record.NewID()[:12], Changes: league.Compare(l.Season(), edited.Season())}
	for _, b := range edited.Bowlers {
		if b.ID == 0 {
			outcome.Newcomers = append(outcome.Newcomers, b.Name)
		}
	}
	ids := slices.Sorted(maps.Values(edited.BowlerIDs()))
	for _, b := range l.Bowlers {
		if _, stays := slices.BinarySearch(ids, b.ID); !stays {
			outcome.Gone = append(outcome.Gone, b.Name)
		}
	}
	return outcome
}
