package app

import (
	"encoding/json"
	"strings"

	"github.com/pinfall/pinfall/internal/history"
	"github.com/pinfall/pinfall/internal/reconcile"
	"github.com/pinfall/pinfall/internal/record"
)

// Upgrade gives their sources to games that were stored before a game could have several.
// It joins, drops and changes none. A store calls it once, with all its bowlers.
func Upgrade(w Writer, everyone []record.Bowler) error {
	t := newTx(noLeagues{})
	t.Writer = w
	if err := t.rekeyFormerNames(); err != nil {
		return err
	}
	phones, err := t.phonesOfGames()
	if err != nil {
		return err
	}
	writer, err := t.importWriter()
	if err != nil {
		return err
	}
	people := newRehearsal(t) // a journal may name someone who was deleted
	writer.Identify = func(b record.Bowler) (record.Bowler, error) { return identify(people, b) }
	files, err := reconcile.NewUpgrade(writer)
	for i := 0; err == nil && i < len(everyone); i++ {
		err = t.upgradeGames(everyone[i], phones, files)
	}
	if err != nil {
		return err
	}
	return files.Finish()
}

func (t *Tx) rekeyFormerNames() error {
	names, err := t.FormerNames()
	for key, id := range names {
		if _, taken := names[record.Key(key)]; !taken && err == nil {
			err = t.PutFormerName(record.Key(key), id)
		}
	}
	return err
}

// phonesOfGames returns the phone that brought each game, by the game's id.
func (t *Tx) phonesOfGames() (map[string]string, error) {
	const kind = "arrival"
	phones := map[string]string{}
	ids, err := t.Documents(kind)
	for _, id := range ids {
		var arrival struct{ Brought bool }
		body, err := t.Document(kind, id)
		if err != nil {
			return nil, err
		}
		if phone, game, _ := strings.Cut(id, "/"); json.Unmarshal(body, &arrival) == nil && arrival.Brought {
			phones[game] = phone
		}
	}
	return phones, err
}

func (t *Tx) upgradeGames(b record.Bowler, phones map[string]string, files *reconcile.Upgrade) error {
	games, err := collectTold(t.Told(history.Query{BowlerID: b.ID}))
	if err != nil {
		return err
	}
	for i := range games {
		g := games[i].Game
		said, corrected := g, history.Parts(0)
		switch s := g.Source; {
		case s.Match != "":
		case s.League != "": // which knew only a total, whatever its game had from elsewhere
			said.Balls, said.TotalOnly, said.Recorded = g.Balls.Rules().NewGame(), true, g.Total()
			said.Ball, said.Pattern, said.Lane, said.Notes = "", "", "", ""
			if corrected = history.Differing(&said, &g); corrected != 0 {
				corrected |= history.Score
			}
		case s.Import != 0:
			if said, corrected, err = files.Told(&g); err != nil {
				return err
			}
		default:
			said.Source.Phone = phones[g.ID]
		}
		games[i] = history.Corrected(g, said, corrected)
	}
	history.KeepApart(games)
	for i := range games {
		if g := &games[i]; !g.IsAlone() || g.Source.Sheet != "" || g.Source.Phone != "" {
			if err := t.PutGame(g); err != nil {
				return err
			}
		}
	}
	return nil
}
