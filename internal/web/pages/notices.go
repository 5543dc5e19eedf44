package pages

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/view"
	"github.com/pinfall/pinfall/internal/web/route"
)

// acquaintance returns a bowler's figures under every rule set, but for some games.
func (r *Request) acquaintance(b record.Bowler, but ...string) (view.Acquaintance, error) {
	a, pins := view.Acquaintance{Bowler: b}, 0
	for g, err := range r.App.Games(r.Context(), record.Filter{BowlerID: b.ID}) {
		if err != nil {
			return a, err
		}
		if g.Complete() && !g.Shared() && !slices.Contains(but, g.ID) {
			a.Games, pins = a.Games+1, pins+g.Total()
		}
	}
	a.Average = pins / max(a.Games, 1)
	return a, nil
}

// askOfFormerNames questions each name that is no longer anyone's, and makes a bowler of one that is someone else.
func (r *Request) askOfFormerNames(names ...string) error {
	for _, name := range names {
		b, err := app.OrNone(r.App.BowlerNamed(r.Context(), name))
		switch {
		case err != nil:
		case b.ID == 0 || record.Key(b.Name) == record.Key(name):
		case slices.Contains(r.PostForm["someone_else"], name):
			_, err = r.App.AddNamesake(r.Context(), name)
		default:
			var known view.Acquaintance
			if known, err = r.acquaintance(b); err == nil {
				err = r.ask("Which "+name+"?", fmt.Sprintf("“%s” is a former name of %s (%s).", name, b.Name, known.Record()),
					b.Name, view.Answer{Label: "Someone else", Name: "someone_else", Value: name})
			}
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// noteAdded says whom the games that the address names were taken for, and returns them.
func (r *Request) noteAdded(n *view.Notices) (games []record.Game, _ error) {
	ids := strings.Fields(r.URL.Query().Get("added"))
	for _, id := range ids[:min(len(ids), mostNoted)] {
		g, err := r.App.Game(r.Context(), id)
		if errors.Is(err, app.ErrNotFound) {
			continue
		} else if err != nil {
			return nil, err
		}
		i := slices.IndexFunc(n.TakenFor, func(t view.TakenFor) bool { return t.ID == g.Bowler.ID })
		if i < 0 {
			i, n.TakenFor = len(n.TakenFor), append(n.TakenFor, view.TakenFor{Acquaintance: view.Acquaintance{Bowler: g.Bowler}})
		}
		games, n.TakenFor[i].GameIDs = append(games, g), append(n.TakenFor[i].GameIDs, g.ID)
	}
	var err error
	for i := 0; err == nil && i < len(n.TakenFor); i++ {
		t := &n.TakenFor[i]
		t.Acquaintance, err = r.acquaintance(t.Bowler, t.GameIDs...)
	}
	n.TakenFor = slices.DeleteFunc(n.TakenFor, func(t view.TakenFor) bool { return t.Games == 0 })
	return games, err
}

// mostNoted games keep an address short enough for any proxy.
const mostNoted = 72

func addedQuery(games []record.Game) url.Values {
	query := url.Values{"rules": {games[0].Balls.Rules().String()}, "saved": {strconv.Itoa(len(games))}}
	if len(games) <= mostNoted {
		ids := make([]string, len(games))
		for i := range games {
			ids[i] = games[i].ID
		}
		query.Set("added", strings.Join(ids, " "))
	}
	return query
}

func addNamesake(r *Request) (string, error) {
	id, err := route.PathNumber(r.Request)
	if err != nil {
		return "", err
	}
	b, err := r.App.Bowler(r.Context(), id)
	if err == nil {
		b, err = r.App.AddNamesake(r.Context(), b.Name, strings.Fields(r.PostFormValue("games"))...)
	}
	return view.BowlerPath(b.ID, nil), err
}

func settleDoubt(r *Request) (string, error) {
	var v app.Verdict
	v.Stands, v.Other, _ = strings.Cut(r.PostFormValue("games"), " ")
	if v.Two = r.PostFormValue("stands") == "both"; r.PostFormValue("stands") == v.Other {
		v.Stands, v.Other = v.Other, v.Stands
	}
	stands, noFirst := r.App.Game(r.Context(), v.Stands)
	other, noSecond := r.App.Game(r.Context(), v.Other)
	if err := cmp.Or(noFirst, noSecond); err != nil {
		return "", err
	}
	v.ChangeLeague = r.PostFormValue("once") != "" // whoever can be asked will be
	err := r.askOfGame(&other, func() error { return r.App.SettleDoubt(r.Context(), v) })
	settled := view.Either(v.Two, "two", "one")
	if id := r.PostFormValue("match"); id != "" {
		return view.SheetPath(url.PathEscape(id), 0) + "?settled=" + settled, err
	}
	return view.BowlerPath(stands.Bowler.ID, url.Values{"rules": {stands.Balls.Rules().String()}, "settled": {settled}}), err
}
