package app_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/match"
	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/store/memory"
)

// A journey has a pocket at one end and its server at the other.
type journey struct {
	*testing.T
	pocket        app.Pocket
	phone, server *app.App
}

func newJourney(t *testing.T) journey {
	pocket := app.Pocket{Store: memory.New(), SendsHome: true}
	return journey{t, pocket, app.New(pocket), app.New(memory.New())}
}

func (j journey) ok(_ any, err error) {
	j.Helper()
	if err != nil {
		j.Fatal(err)
	}
}

// parcel returns the next parcel as the server would read it.
func (j journey) parcel() (arrived app.Parcel) {
	parcel, err := j.pocket.Parcel(j.Context())
	j.ok(nil, err)
	text, _ := json.Marshal(parcel)
	if len(text) > 64<<10 {
		j.Fatalf("a parcel of %d bytes is more than a server takes", len(text))
	}
	j.ok(nil, json.Unmarshal(text, &arrived))
	return arrived
}

func (j journey) deliver(parcel app.Parcel) app.Receipt {
	receipt, err := j.server.Receive(j.Context(), parcel)
	j.ok(nil, err)
	return receipt
}

func (j journey) sendAll() {
	for parcel := j.parcel(); len(parcel.Games) > 0; parcel = j.parcel() {
		j.ok(nil, j.pocket.Acknowledge(j.Context(), j.deliver(parcel)))
	}
}

func (j journey) status() app.PocketStatus {
	status, err := j.pocket.Status(j.Context())
	j.ok(nil, err)
	return status
}

func (j journey) games(a *app.App) (games []record.Game) {
	for g, err := range a.Games(j.Context(), record.Filter{}) {
		j.ok(nil, err)
		games = append(games, *g)
	}
	return games
}

func (j journey) agree() {
	j.Helper()
	list := func(a *app.App) (lines []string) {
		for _, g := range j.games(a) {
			lines = append(lines, fmt.Sprintln(g.ID, g.Bowler, g.Details, g.Number, g.Team, g.Balls.Rules(), g.Balls, g.Total(), g.Credits))
		}
		return slices.Sorted(slices.Values(lines))
	}
	if phone, server := list(j.phone), list(j.server); !slices.Equal(phone, server) || len(phone) == 0 {
		j.Fatalf("the phone has\n%s\nand the server\n%s", phone, server)
	}
}

func (j journey) add(a *app.App, name string, total int) record.Game {
	games, err := a.AddGames(j.Context(), record.Game{Bowler: record.Bowler{Name: name}, TotalOnly: true, Recorded: total})
	j.ok(nil, err)
	return games[0]
}

func (j journey) start(a *app.App, baker bool) *match.Match {
	m, err := a.StartMatch(j.Context(), match.Setup{Baker: baker, Teams: []match.Team{{Name: "Owls", Bowlers: match.Lineup("Ann", "Bo")}}})
	j.ok(nil, err)
	return m
}

func (j journey) do(a *app.App, m *match.Match, command match.Command) (err error) {
	now, err := a.Match(j.Context(), m.ID)
	if err == nil {
		command.Version = &now.Version
		_, err = a.Do(j.Context(), m.ID, command)
	}
	return err
}

// copyIn puts games on the phone as an import does.
func (j journey) copyIn(games ...record.Game) (importID int64) {
	j.ok(nil, j.pocket.Write(j.Context(), func(w app.Writer) error {
		i, ann := app.Import{Files: "games.csv"}, record.Bowler{Name: "Ann"}
		j.ok(nil, w.AddImport(&i))
		j.ok(nil, w.PutBowler(&ann))
		for _, g := range games {
			g.Bowler, g.Source, importID = ann, record.Source{Import: i.ID}, i.ID
			j.ok(nil, w.PutGame(&g))
		}
		return nil
	}))
	return importID
}

func TestGamesGetHomeOnceThoughParcelsAreLostLateAndRepeated(t *testing.T) {
	for seed := range uint64(10) {
		j, random := newJourney(t), rand.New(rand.NewPCG(seed, 0))
		matches := []*match.Match{j.start(j.phone, false), j.start(j.phone, true)}
		var parcels []app.Parcel
		var receipts []app.Receipt
		for turn := range 200 {
			games := j.games(j.phone)
			if len(games) == 0 {
				games = append(games, j.add(j.phone, "Cy", 100))
			}
			g, m := games[random.IntN(len(games))], matches[random.IntN(2)]
			// What the app refuses, such as a ball in a finished game, is part of the test.
			switch random.IntN(12) {
			case 0:
				j.add(j.phone, "Cy", random.IntN(301))
			case 1:
				_, _ = j.phone.ChangeGame(t.Context(), g.ID, func(g *record.Game) error { g.Notes = fmt.Sprint(turn); return nil })
			case 2:
				if g.Source.Match == "" {
					j.ok(j.phone.DeleteGame(t.Context(), g.ID))
				}
			case 3:
				j.ok(nil, j.phone.RenameBowler(t.Context(), g.Bowler.ID, fmt.Sprint("Bowler ", turn)))
			case 4:
				_ = j.do(j.phone, m, match.Command{Kind: match.Undo})
			case 5, 6, 7:
				_ = j.do(j.phone, m, match.Command{Kind: match.Ball, Mark: "4"})
			case 8, 9:
				parcels = append(parcels, j.parcel())
			case 10:
				if parcels != nil {
					receipts = append(receipts, j.deliver(parcels[random.IntN(len(parcels))]))
				}
			case 11:
				if receipts != nil {
					j.ok(nil, j.pocket.Acknowledge(t.Context(), receipts[random.IntN(len(receipts))]))
				}
			}
		}
		j.sendAll()
		for _, parcel := range parcels {
			j.deliver(parcel)
		}
		j.agree()
	}
}

func TestALongHistoryGoesHomeInParcels(t *testing.T) {
	j := newJourney(t)
	games := make([]record.Game, 400)
	for i := range games {
		games[i] = record.Game{ID: record.NewID(), TotalOnly: true}
		games[i].Notes = strings.Repeat("<", record.MaxNotes*(i%50/49))
	}
	importID := j.copyIn(games...)
	j.sendAll()
	j.agree()

	j.ok(nil, j.pocket.Write(t.Context(), func(w app.Writer) error { return w.DeleteImport(importID) }))
	if j.sendAll(); len(j.games(j.server)) != 0 {
		t.Error("an import that was taken back is still on the server")
	}
}

func TestARepeatDoesNotBringBackWhatTheServerDeleted(t *testing.T) {
	j := newJourney(t)
	g := j.add(j.phone, "Ann", 150)
	j.deliver(j.parcel())
	j.ok(j.server.DeleteGame(t.Context(), g.ID))
	if j.sendAll(); len(j.games(j.server)) != 0 {
		t.Error("the game came back")
	}
}

func TestCopiesOfTheServersGamesDoNotHarmThem(t *testing.T) {
	j := newJourney(t)
	old := j.add(j.server, "Ann", 150)
	j.ok(j.server.ChangeGame(t.Context(), old.ID, func(g *record.Game) error { return g.SetTotal(160) }))
	importID := j.copyIn(old)
	j.sendAll()
	j.ok(nil, j.pocket.Write(t.Context(), func(w app.Writer) error { return w.DeleteImport(importID) }))
	j.sendAll()
	if games := j.games(j.server); len(games) != 1 || games[0].Total() != 160 {
		t.Errorf("the server has %+v", games)
	}
}

func TestARefusalIsShownUntilItIsDismissed(t *testing.T) {
	j := newJourney(t)
	j.ok(nil, j.do(j.server, j.start(j.server, false), match.Command{Kind: match.Ball, Mark: "X"}))
	live := j.games(j.server)[0]
	j.copyIn(live)
	j.ok(j.phone.DeleteGame(t.Context(), live.ID))
	j.add(j.phone, "Cy", 150)
	j.sendAll()
	waiting, err := j.pocket.Waiting(t.Context(), 10)
	if len(waiting) != 1 || !strings.Contains(waiting[0].Refused, "belongs to a match") || len(j.games(j.server)) != 2 {
		t.Errorf("waiting: %+v, %v; the server has %+v", waiting, err, j.games(j.server))
	}
	if j.ok(nil, j.pocket.DismissRefusals(t.Context())); j.status().Refused != 0 {
		t.Error("it is still shown")
	}
}

func TestUnfitGamesAreRefusedOneByOne(t *testing.T) {
	j := newJourney(t)
	for why, game := range map[string]app.PostedGame{
		"needs a name":     {Marks: "X"},
		"marks or a total": {Bowler: "Ann"},
		"either marks":     {Bowler: "Ann", Marks: "X", Total: new(10)},
		"0 to 300":         {Bowler: "Ann", Total: new(301)},
		"frame 1":          {Bowler: "Ann", Marks: "85"},
		"credits for 1":    {Bowler: "Ann", Marks: "X X", Credits: []string{"Ann"}},
		"not a date":       {Bowler: "Ann", Marks: "X", Details: record.Details{Date: "today"}},
		"the number -1":    {Bowler: "Ann", Marks: "X", Number: -1},
	} {
		game.Rules = pinfall.Rules{}.String()
		receipt := j.deliver(app.Parcel{Pocket: record.NewID(), Games: []app.Dispatch{{ID: record.NewID(), Revision: 1, Game: &game}}})
		if !strings.Contains(receipt.Games[0].Refused, why) || len(j.games(j.server)) != 0 {
			t.Errorf("%s: %+v", why, receipt)
		}
	}
}

func TestAPocketKnowsOfItsBackupAndItsMatch(t *testing.T) {
	j := newJourney(t)
	m := j.start(j.phone, true)
	if s := j.status(); !s.Bowling || s.NeedsBackup || s.Unsent != 0 {
		t.Errorf("before the first ball: %+v", s)
	}
	for range 12 {
		j.ok(nil, j.do(j.phone, m, match.Command{Kind: match.Ball, Mark: "X"}))
	}
	if s := j.status(); s.Bowling || !s.NeedsBackup || s.Unsent != 1 {
		t.Errorf("after the last: %+v", s)
	}
	j.ok(nil, j.pocket.NoteBackup(t.Context()))
	if s := j.status(); s.NeedsBackup || s.BackedUp.IsZero() {
		t.Errorf("after a backup: %+v", s)
	}
}
