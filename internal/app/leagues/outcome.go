package leagues

import (
	"context"
	"encoding/json"

	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/league"
	"github.com/pinfall/pinfall/internal/record"
)

// An Outcome is what a change to a league did, or would do.
type Outcome struct {
	ID string
	league.Changes
	Newcomers []string // bowlers whom the league did not know
}

// outcomes are the documents that hold each league's last, for the page that follows a form.
const outcomes = "league-outcome"

// Outcome returns a change's outcome if that is still the league's last, and otherwise an empty one.
func (o Office) Outcome(ctx context.Context, leagueID, id string) (Outcome, error) {
	body, err := orNone(app.Query(ctx, o.app, func(r app.Reader) ([]byte, error) { return r.Document(outcomes, leagueID) }))
	var last Outcome
	if body != nil {
		err = json.Unmarshal(body, &last)
	}
	if last.ID != id {
		return Outcome{}, err
	}
	return last, err
}

func putOutcome(t *app.Tx, leagueID string, outcome Outcome) error {
	body, err := json.Marshal(outcome)
	if err != nil {
		return err
	}
	return t.PutDocument(outcomes, leagueID, body)
}

func (l *League) outcome(edited *League) Outcome {
	outcome := Outcome{ID: record.NewID()[:12], Changes: league.Compare(l.Season(), edited.Season())}
	for _, b := range edited.Bowlers {
		if b.ID == 0 {
			outcome.Newcomers = append(outcome.Newcomers, b.Name)
		}
	}
	return outcome
}
