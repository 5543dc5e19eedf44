// Package inbox takes a phone's games into a server's history. Package outbox is the phone's end.
package inbox

import (
	"cmp"
	"context"
	"fmt"
	"regexp"
	"strings"

	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/app/outbox"
	"github.com/pinfall/pinfall/internal/history"
	"github.com/pinfall/pinfall/internal/record"
)

// lastHeard holds the last that each pocket has said of each game, by their two ids.
const lastHeard = app.Documents[heard]("arrival")

type heard struct {
	Revision int64  `json:"revision"`
	Differs  string `json:"refused,omitzero"`
}

var validID = regexp.MustCompile(`^[a-z0-9]{16,64}$`) // of a pocket, or of one of its games

// Receive takes a pocket's message. A change that is repeated, or overtaken by
// a later one, does nothing. One that is refused holds up no other.
func Receive(ctx context.Context, a *app.App, message outbox.Message) (outbox.Answer, error) {
	if !validID.MatchString(message.Pocket) {
		return outbox.Answer{}, record.InField("pocket", record.Invalid("a message needs its pocket's id"))
	}
	return app.Update(ctx, a, func(t *app.Tx) (outbox.Answer, error) {
		answer := outbox.Answer{Revision: message.Revision, Games: []outbox.Received{}}
		bowlers, err := meet(t, &message)
		if err != nil {
			return answer, err
		}
		for _, c := range message.Games {
			if !validID.MatchString(c.ID) || c.Revision < 1 {
				return answer, record.InField("games", record.Invalid("each game needs an id, and a revision from 1"))
			}
			key := message.Pocket + "/" + c.ID
			last, err := lastHeard.GetOrNone(t, key)
			if err == nil && c.Revision > last.Revision {
				last.Revision = c.Revision
				if last.Differs, err = (delivery{t, message.Pocket, bowlers, c}).take(); err == nil {
					err = lastHeard.Put(t, key, last)
				}
			}
			if err != nil {
				return answer, err
			}
			answer.Games = append(answer.Games, outbox.Received{ID: c.ID, Revision: c.Revision, Differs: last.Differs})
		}
		return answer, nil
	})
}

// A delivery is one change, being taken.
type delivery struct {
	t       *app.Tx
	pocket  string
	bowlers map[string]int64 // the server's, by the phone's names
	outbox.Change
}

// take returns how the server then differs from the phone, if it does.
func (d delivery) take() (differs string, _ error) {
	var game *record.Game
	if d.Game != nil {
		g, unfit := d.Game.Read()
		if unfit != nil {
			return unfit.Error(), nil //nolint:nilerr // the phone is told, and the other games go on
		}
		g.ID, g.Source, game = d.ID, record.Source{Phone: d.pocket}, &g
	}
	if err := d.addBackup(); err != nil {
		return "", err
	}
	err := d.t.Edit(func(draft *history.Draft) (err error) {
		differs, err = d.tell(draft, game)
		return err
	})
	if err != nil || differs != "" {
		return differs, err
	}
	return d.compare(game)
}

// addBackup counts as changed what an earlier pocket never sent.
func (d *delivery) addBackup() error {
	unsent := outbox.ParseUnsent(d.Backup)
	if !validID.MatchString(unsent.Pocket) {
		return nil
	}
	key := unsent.Pocket + "/" + d.ID
	if last, err := lastHeard.GetOrNone(d.t, key); err != nil || unsent.Revision <= last.Revision {
		return err
	}
	if d.Changed != nil && unsent.Changed != nil {
		unsent.Changed = append(unsent.Changed, d.Changed...)
	}
	d.Changed = unsent.Changed
	return lastHeard.Put(d.t, key, heard{Revision: unsent.Revision})
}

func (d delivery) tell(draft *history.Draft, game *record.Game) (refusal string, _ error) {
	stored := draft.Game(d.ID)
	said, told := draft.Said(history.Phone, d.ID)
	changed := history.Named(d.Changed...)
	if d.Changed == nil {
		changed = history.All
	}
	// Then it only repeats an export, and says nothing of a game that the server has or had.
	if repeats := d.Changed != nil && len(d.Changed) == 0 || d.Copy && said.Source.Phone != d.pocket; repeats {
		if dropped, err := d.t.Dropped(d.ID); dropped || err != nil || stored != nil {
			return "", err
		}
	}
	if game == nil {
		draft.Withdraw(history.Phone, d.ID)
		return "", nil
	}
	if err := d.identify(game); err != nil {
		return "", err
	}
	var official *history.Telling
	if stored != nil {
		official = cmp.Or(stored.Telling(history.Match, d.ID), stored.Telling(history.League, d.ID))
	}
	switch {
	case stored == nil, !told && official == nil && changed == history.All:
		draft.Tell(*game)
	case told:
		changed &= history.Differing(&said, game)
		history.Copy(&said, game, changed)
		draft.Uncorrect(stored, changed)
		draft.Tell(said)
	case official != nil && changed&history.Differing(&official.Game, game)&history.Known(&official.Game) != 0:
		return "on the server this game belongs to a match or a league: change it there", nil
	default: // the game is the server's own, so this corrects it
		draft.Correct(stored, game, changed&history.Differing(&stored.Game, game))
	}
	return "", nil
}

func (d delivery) identify(g *record.Game) error {
	g.Bowler.ID = d.bowlers[g.Bowler.Name]
	for i := range g.Credits {
		g.Credits[i].ID = d.bowlers[g.Credits[i].Name]
	}
	return d.t.CheckGame(g)
}

// compare says how the server's game differs from the phone's, where the phone knows anything.
func (d delivery) compare(game *record.Game) (string, error) {
	g, err := app.OrNone(app.FindGame(d.t, d.ID))
	switch there := g != nil && g.Deleted.IsZero(); {
	case err != nil || !there && (game == nil || d.Copy):
		return "", err
	case !there:
		return "it was deleted on the server, and stays deleted there", nil
	case game == nil && !d.Copy:
		return fmt.Sprintf("the server keeps %s, which it also has from elsewhere", history.Describe(&g.Game)), nil
	case game == nil:
		return "", nil
	}
	game.Bowler.ID = cmp.Or(game.Bowler.ID, d.bowlers[game.Bowler.Name])
	var parts []string
	for _, diff := range history.Differences(&g.Game, game, history.News(&g.Game, game)&^history.Named("event")) {
		parts = append(parts, fmt.Sprintf("the %s %.60s", diff.Label, cmp.Or(diff.Was, "left blank")))
	}
	if parts != nil {
		return "the server has " + strings.Join(parts, " and "), nil
	}
	doubts, err := app.DoubtsOver(d.t, g.Game)
	if len(doubts) == 0 {
		return "", err
	}
	return "on the server, " + doubts[0].String(), err
}
