package web

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/match"
	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/store"
)

// seriesGames are the games that the form for totals has a field for.
var seriesGames = []int{1, 2, 3, 4, 5, 6}

func (s *Server) newGamesPage(w http.ResponseWriter, r *http.Request) error {
	r.Form.Set("date", today())
	return s.showNewGames(w, r, nil)
}

func (s *Server) showNewGames(w http.ResponseWriter, r *http.Request, problem error) error {
	known, err := s.store.Bowlers(r.Context())
	if err != nil {
		return err
	}
	p := page{Name: "newgames", Title: "Add scores", Section: "bowlers", Problem: problem}
	p.View = struct {
		Known  []match.Bowler
		Series []int
	}{known, seriesGames}
	return s.render(w, r, p)
}

func readDetails(r *http.Request, g *record.Game) error {
	var badName, badEvent, badLocation error
	g.Bowler.Name, badName = record.CleanName(r.PostFormValue("bowler"))
	g.Event, badEvent = record.CleanText("event", r.PostFormValue("event"))
	g.Location, badLocation = record.CleanText("location", r.PostFormValue("location"))
	g.Date = r.PostFormValue("date")
	return cmp.Or(inField("bowler", badName), inField("date", record.CheckDate(g.Date)),
		inField("event", badEvent), inField("location", badLocation))
}

func readMarks(r *http.Request, g *record.Game) error {
	balls, err := pinfall.Parser{Rules: g.Balls.Rules()}.Parse(r.PostFormValue("marks"))
	if g.Balls = balls; err == nil && len(balls.Rolls()) == 0 {
		err = record.Invalid("a game needs at least one ball")
	}
	return inField("marks", err)
}

func readTotal(r *http.Request, name string, g *record.Game) error {
	total, err := strconv.Atoi(strings.TrimSpace(r.PostFormValue(name)))
	if err != nil {
		return inField(name, record.Invalidf("a score is a whole number from 0 to %d", record.MaxTotal))
	}
	return inField(name, g.SetTotal(total))
}

// readNewGames reads a series of totals, or one game's marks from the calculator.
func readNewGames(r *http.Request) (games []record.Game, _ error) {
	rules, err := parseRules(r.PostFormValue("rules"))
	g := record.Game{Balls: rules.NewGame()}
	if err := cmp.Or(inField("rules", err), readDetails(r, &g)); err != nil {
		return nil, err
	}
	if r.PostForm.Has("marks") {
		err := readMarks(r, &g)
		return []record.Game{g}, err
	}
	for _, number := range seriesGames {
		name := fmt.Sprint("score", number)
		if strings.TrimSpace(r.PostFormValue(name)) == "" {
			continue
		}
		if err := readTotal(r, name, &g); err != nil {
			return nil, err
		}
		g.Number = number
		games = append(games, g)
	}
	if games == nil {
		return nil, inField("score1", record.Invalid("enter at least one score"))
	}
	return games, nil
}

func (s *Server) addGames(w http.ResponseWriter, r *http.Request) error {
	games, err := readNewGames(r)
	if err != nil {
		return s.showNewGames(w, r, err)
	}
	bowlerID, err := s.store.SaveGames(r.Context(), games...)
	if err != nil {
		return s.showNewGames(w, r, err)
	}
	return seeHistory(w, r, bowlerID, games[0])
}

func seeHistory(w http.ResponseWriter, r *http.Request, bowlerID int64, g record.Game) error {
	return seeOther(w, r, bowlerPath(bowlerID, url.Values{"rules": {g.Balls.Rules().String()}}))
}

func (s *Server) gamePage(w http.ResponseWriter, r *http.Request) error {
	g, err := s.store.Game(r.Context(), r.PathValue("id"))
	if err != nil {
		return err
	}
	form := url.Values{
		"bowler": {g.Bowler.Name}, "date": {g.Date}, "event": {g.Event}, "location": {g.Location},
		"marks": {g.Balls.String()}, "was": {g.Balls.String()}, "score": {strconv.Itoa(g.Total())},
	}
	if g.Number > 0 {
		form.Set("game", strconv.Itoa(g.Number))
	}
	return s.showGame(w, r, g, form, nil)
}

func (s *Server) showGame(w http.ResponseWriter, r *http.Request, g store.Game, form url.Values, problem error) error {
	title := fmt.Sprintf("%s, %s", g.Bowler.Name, day(g.Date))
	return s.render(w, r, page{Name: "game", Title: title, Section: "bowlers", Form: form, Problem: problem, View: struct {
		store.Game
		Card card
	}{g, newCard(g.Bowler.Name, g.Balls)}})
}

func (s *Server) changeGame(w http.ResponseWriter, r *http.Request) error {
	was, err := s.store.Game(r.Context(), r.PathValue("id"))
	if err != nil {
		return err
	}
	g := was
	if g.TotalOnly {
		err = readTotal(r, "score", &g.Game)
	} else {
		err = readMarks(r, &g.Game)
	}
	switch {
	case err != nil:
	case g.MatchID != "":
		err = s.changeInMatch(r, g, func(m *match.Match) error {
			if now, err := m.Game(g.ID); err == nil && now.Balls.String() != r.PostFormValue("was") {
				return refusal{http.StatusConflict, "stale", "the game has gone on since this page was loaded: load it again"}
			}
			return m.Replace(g.ID, g.Balls)
		})
	default:
		g.Number, err = formNumber(r, "game")
		if err = cmp.Or(readDetails(r, &g.Game), err); err == nil {
			g.BowlerID, err = s.store.SaveGames(r.Context(), g.Game)
		}
	}
	if err != nil {
		return s.showGame(w, r, was, r.PostForm, err)
	}
	return seeHistory(w, r, g.BowlerID, g.Game)
}

// changeInMatch changes a live game as an action, so that open pages follow and it can be undone.
func (s *Server) changeInMatch(r *http.Request, g store.Game, change func(*match.Match) error) error {
	_, err := s.store.Act(r.Context(), g.MatchID, store.Guard{}, change)
	if err == nil {
		s.announce(g.MatchID)
	}
	return err
}

func (s *Server) deleteGame(w http.ResponseWriter, r *http.Request) error {
	g, err := s.store.Game(r.Context(), r.PathValue("id"))
	if err != nil {
		return err
	}
	if g.MatchID == "" {
		err = s.store.DeleteGame(r.Context(), g.ID)
	} else if err = s.changeInMatch(r, g, func(m *match.Match) error { return m.Remove(g.ID) }); errors.Is(err, match.ErrOnlyGame) {
		err = s.removeMatch(r.Context(), g.MatchID)
	}
	if err != nil {
		return err
	}
	return seeHistory(w, r, g.BowlerID, g.Game)
}
