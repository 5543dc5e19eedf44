package inbox_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/app/inbox"
	"github.com/pinfall/pinfall/internal/app/outbox"
	"github.com/pinfall/pinfall/internal/match"
	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/sheet"
	"github.com/pinfall/pinfall/internal/store/memory"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// A journey has a pocket at one end and its server at the other.
type journey struct {
	*testing.T
	pocket        outbox.Store
	phone, server *app.App
}

func newJourney(t *testing.T) journey { return journey{T: t, server: app.New(memory.New())}.newPhone() }

func (j journey) newPhone() journey {
	j.pocket = outbox.Store{Store: memory.New(), SendsHome: true}
	j.phone = j.pocket.NewApp()
	return j
}

// message returns the next one as the server would read it.
func (j journey) message() (arrived *outbox.Message) {
	text := must(json.Marshal(must(j.pocket.Next(j.Context()))))
	if len(text) > 64<<10 {
		j.Fatalf("a message of %d bytes is more than a server takes", len(text))
	}
	must(0, json.Unmarshal(text, &arrived))
	return arrived
}

func (j journey) deliver(m *outbox.Message) outbox.Answer {
	return must(inbox.Receive(j.Context(), j.server, *m))
}

func (j journey) sendAll() {
	for m := j.message(); m != nil; m = j.message() {
		must(0, j.pocket.Acknowledge(j.Context(), j.deliver(m)))
	}
}

func (j journey) status() outbox.Status { return must(j.pocket.Status(j.Context())) }

func (j journey) games(a *app.App) (games []record.Game) {
	for g, err := range a.Games(j.Context(), record.Filter{}) {
		games = append(games, *must(g, err))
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

// serverHas sends everything, and compares the server's games with "Ann 150 oily; Bo 160".
func (j journey) serverHas(want string) {
	j.Helper()
	j.sendAll()
	var got []string
	for _, g := range j.games(j.server) {
		got = append(got, strings.TrimSpace(fmt.Sprint(g.Bowler, " ", g.Total(), " ", g.Notes)))
	}
	if got := strings.Join(got, "; "); got != want {
		j.Fatalf("the server has %q, want %q", got, want)
	}
}

func (j journey) isTold(want string) {
	j.Helper()
	if waiting := must(j.pocket.Waiting(j.Context(), 10)); len(waiting) == 0 || !strings.Contains(waiting[0].Differs, want) {
		j.Fatalf("the phone is told %+v, want %q", waiting, want)
	}
	if must(0, j.pocket.Dismiss(j.Context())); j.status().Differing != 0 {
		j.Fatal("it is still shown")
	}
}

func (j journey) add(a *app.App, name string, total int) record.Game {
	return must(a.AddGames(j.Context(), record.Game{Bowler: record.Bowler{Name: name}, TotalOnly: true, Recorded: total}))[0]
}

func (j journey) retotal(a *app.App, g record.Game, total int) {
	must(a.ChangeGame(j.Context(), g.ID, func(g *record.Game) error { return g.SetTotal(total) }))
}

func (j journey) note(a *app.App, g record.Game, notes string) {
	must(a.ChangeGame(j.Context(), g.ID, func(g *record.Game) error { g.Notes = notes; return nil }))
}

func (j journey) start(a *app.App, baker bool, bowlers ...string) *match.Match {
	return must(a.StartMatch(j.Context(), match.Setup{Baker: baker, Teams: []match.Roster{{Name: "Owls", Bowlers: match.Lineup(bowlers...)}}}))
}

func (j journey) do(a *app.App, m *match.Match, command match.Command) error {
	command.Version = &must(a.Match(j.Context(), m.ID)).Version
	_, err := a.Do(j.Context(), m.ID, command)
	return err
}

func (j journey) strikes(a *app.App, m *match.Match, count int) {
	for range count {
		must(0, j.do(a, m, match.Command{Kind: match.Ball, Mark: "X"}))
	}
}

func (j journey) export(a *app.App) string {
	var file bytes.Buffer
	must(0, must(a.Export(j.Context(), must(a.Formats.Named("csv")), record.Filter{}))(&file))
	return file.String()
}

func (j journey) bring(a *app.App, file string) (importID int64) {
	reading := must(a.ReadFile(j.Context(), "games.csv", strings.NewReader(file), sheet.Options{}))
	return must(a.Import(j.Context(), []*sheet.Reading{reading}, app.ImportOptions{})).ID
}

func TestGamesGetHomeOnceThoughMessagesAreLostLateAndRepeated(t *testing.T) {
	for seed := range uint64(10) {
		j, random := newJourney(t), rand.New(rand.NewPCG(seed, 0))
		matches := []*match.Match{j.start(j.phone, false, "Ann", "Bo"), j.start(j.phone, true, "Ann", "Bo")}
		var messages []*outbox.Message
		var answers []outbox.Answer
		for turn := range 200 {
			games := j.games(j.phone)
			if len(games) == 0 {
				games = append(games, j.add(j.phone, "Cy", 100))
			}
			g, m := games[random.IntN(len(games))], matches[random.IntN(2)]
			// What the app refuses, such as a ball in a finished game, is part of the test.
			switch random.IntN(13) {
			case 0:
				j.add(j.phone, "Cy", random.IntN(301))
			case 1:
				j.note(j.phone, g, fmt.Sprint(turn))
			case 2:
				if g.Source.Match == "" {
					must(j.phone.DeleteGame(t.Context(), g.ID))
				}
			case 3:
				must(0, j.phone.RenameBowler(t.Context(), g.Bowler.ID, fmt.Sprint("Bowler ", turn)))
			case 4:
				_ = j.do(j.phone, m, match.Command{Kind: match.Undo})
			case 5, 6, 7:
				_ = j.do(j.phone, m, match.Command{Kind: match.Ball, Mark: "4"})
			case 8, 9:
				if m := j.message(); m != nil {
					messages = append(messages, m)
				}
			case 10:
				if messages != nil {
					answers = append(answers, j.deliver(messages[random.IntN(len(messages))]))
				}
			case 11:
				if answers != nil {
					must(0, j.pocket.Acknowledge(t.Context(), answers[random.IntN(len(answers))]))
				}
			case 12:
				if deletions := must(j.phone.Deletions(t.Context())); deletions != nil {
					must(j.phone.PutBackGame(t.Context(), deletions[0].Games[0].ID))
				}
			}
		}
		j.sendAll()
		for _, m := range messages {
			j.deliver(m)
		}
		j.agree()
	}
}

func TestALongHistoryGoesHomeInOrderAndInParts(t *testing.T) {
	j, file := newJourney(t), "Bowler,Score,Notes\n"
	for i := range 400 {
		file += fmt.Sprintf("Ann,%d,%s\n", i%300+1, strings.Repeat("<", record.MaxNotes*(i%50/49)))
	}
	importID := j.bring(j.phone, file)
	for range 5 {
		j.strikes(j.phone, j.start(j.phone, false, "Bo"), 12)
	}
	j.sendAll()
	j.agree()
	if !slices.EqualFunc(j.games(j.phone), j.games(j.server), func(a, b record.Game) bool { return a.ID == b.ID }) {
		t.Error("the games arrived in another order")
	}
	must(j.phone.UndoImport(t.Context(), importID))
	j.serverHas("Bo 300; Bo 300; Bo 300; Bo 300; Bo 300")
}

func TestAChangeReplacesOnlyItsOwnField(t *testing.T) {
	j := newJourney(t)
	g := j.add(j.phone, "Ann", 150)
	j.sendAll()
	j.retotal(j.server, g, 160)
	j.note(j.phone, g, "oily")
	j.serverHas("Ann 160 oily")
	j.isTold("the server has the score 160")
	j.retotal(j.phone, g, 170)
	j.serverHas("Ann 170 oily")
}

func TestANewNameIsTheSameBowlerAndNothingElse(t *testing.T) {
	j := newJourney(t)
	corrected, deleted := j.add(j.phone, "Sam", 150), j.add(j.phone, "Sam", 151)
	j.add(j.server, "Sam", 152)
	j.sendAll()
	j.retotal(j.server, corrected, 160)
	must(j.server.DeleteGame(t.Context(), deleted.ID))
	if must(0, j.phone.RenameBowler(t.Context(), corrected.Bowler.ID, "Samuel")); j.status().UnsentNames != 1 {
		t.Error("the name does not wait")
	}
	j.serverHas("Samuel 152; Samuel 160")

	must(app.Update(t.Context(), j.phone, func(t *app.Tx) (record.Bowler, error) { return t.SomeoneElse("Sam") }))
	j.add(j.phone, "Sam", 99)
	j.serverHas("Samuel 152; Samuel 160; Sam 99")
}

func TestARepeatDoesNotBringBackWhatTheServerDeleted(t *testing.T) {
	j := newJourney(t)
	g := j.add(j.phone, "Ann", 150)
	j.deliver(j.message())
	must(j.server.DeleteGame(t.Context(), g.ID))
	j.serverHas("")
	j.note(j.phone, g, "oily")
	j.serverHas("")
	j.isTold("deleted on the server")
}

func TestTheServersExportChangesNothingThere(t *testing.T) {
	j := newJourney(t)
	sent := j.add(j.phone, "Ann", 140)
	j.sendAll()
	corrected, deleted, m := j.add(j.server, "Ann", 150), j.add(j.server, "Ann", 151), j.start(j.server, false, "Bo")
	j.strikes(j.server, m, 12)
	export := j.export(j.server)
	j.retotal(j.server, corrected, 160)
	j.retotal(j.server, sent, 141)
	must(j.server.DeleteGame(t.Context(), deleted.ID))
	must(0, j.server.DeleteMatch(t.Context(), m.ID))

	for _, j := range []journey{j, j.newPhone()} {
		importID := j.bring(j.phone, export)
		j.serverHas("Ann 141; Ann 160")
		must(j.phone.UndoImport(t.Context(), importID))
		j.serverHas("Ann 141; Ann 160")
	}
	j.bring(j.phone, export)
	j.note(j.phone, corrected, "oily")
	j.serverHas("Ann 141; Ann 160 oily")
}

func TestARestoredPhoneSendsWhatTheServerLacks(t *testing.T) {
	j := newJourney(t)
	corrected, overtaken, m := j.add(j.phone, "Ann", 150), j.add(j.phone, "Ann", 151), j.start(j.phone, false, "Bo")
	j.strikes(j.phone, m, 2)
	j.sendAll()
	j.note(j.server, corrected, "oily")
	j.retotal(j.phone, overtaken, 152)
	older := j.export(j.phone)
	j.retotal(j.phone, overtaken, 153)
	j.sendAll()
	j.retotal(j.phone, corrected, 160)
	j.strikes(j.phone, m, 10)
	j.add(j.phone, "Cy", 99)
	backup := j.export(j.phone)

	j = j.newPhone()
	j.bring(j.phone, older)
	j.serverHas("Ann 150 oily; Ann 153; Bo 30")
	j.bring(j.phone, backup)
	j.serverHas("Ann 160 oily; Ann 153; Bo 300; Cy 99")
	for range 2 {
		must(j.phone.DeleteGame(t.Context(), overtaken.ID))
		j.serverHas("Ann 160 oily; Bo 300; Cy 99")
		j.bring(j.phone, backup)
		if j.sendAll(); len(j.games(j.phone)) != 4 || len(j.games(j.server)) != 4 {
			t.Fatal("the backup did not bring the game back")
		}
	}
}

func TestOneSpreadsheetOnBothIsOneHistory(t *testing.T) {
	const file = "Bowler,Date,Score\nAnn,2026-03-14,150\nAnn,2026-03-14,150\n"
	j := newJourney(t)
	j.bring(j.server, file)
	importID := j.bring(j.phone, file)
	j.serverHas("Ann 150; Ann 150")
	must(j.phone.UndoImport(t.Context(), importID))
	j.serverHas("Ann 150; Ann 150")
}

func TestAMatchOfTheServersIsChangedOnlyThere(t *testing.T) {
	j := newJourney(t)
	j.strikes(j.server, j.start(j.server, false, "Ann"), 12)
	j.bring(j.phone, j.export(j.server))
	j.retotal(j.phone, j.games(j.phone)[0], 290)
	j.serverHas("Ann 300")
	j.isTold("belongs to a match")
	must(j.phone.DeleteGame(t.Context(), j.games(j.phone)[0].ID))
	j.serverHas("Ann 300")
	j.isTold("the server keeps Ann's 300")
}

func TestAPhoneThatHasNotUpdatedCanSend(t *testing.T) {
	j := newJourney(t)
	own := j.add(j.server, "Bo", 100)
	for revision, step := range []struct{ id, change, want string }{
		{"a", `"game":{"bowler":"Ann","rules":"tenpin","total":150}`, "Bo 100; Ann 150"},
		{"a", `"game":{"bowler":"Ann","rules":"tenpin","total":160}`, "Bo 100; Ann 160"},
		{"b", `"copy":true,"game":{"bowler":"Cy","rules":"tenpin","marks":"X"}`, "Bo 100; Ann 160; Cy 10"},
		{own.ID, `"copy":true,"game":{"bowler":"Bo","rules":"tenpin","total":90}`, "Bo 100; Ann 160; Cy 10"},
		{own.ID, `"copy":true,"game":null`, "Bo 100; Ann 160; Cy 10"},
		{"b", `"copy":true,"game":null`, "Bo 100; Ann 160"},
		{"a", `"game":null`, "Bo 100"},
	} {
		var m outbox.Message
		must(0, json.Unmarshal(fmt.Appendf(nil, `{"pocket":"pppppppppppppppp","games":[{"id":"%026s","revision":%d,%s}]}`, step.id, revision+1, step.change), &m))
		j.deliver(&m)
		j.serverHas(step.want)
	}
}

func TestUnfitGamesAreRefusedOneByOne(t *testing.T) {
	j := newJourney(t)
	for why, game := range map[string]outbox.Game{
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
		answer := j.deliver(&outbox.Message{Pocket: record.NewID(), Games: []outbox.Change{{ID: record.NewID(), Revision: 1, Game: &game}}})
		if !strings.Contains(answer.Games[0].Differs, why) || len(j.games(j.server)) != 0 {
			t.Errorf("%s: %+v", why, answer)
		}
	}
}

func TestAPocketKnowsOfItsBackupAndItsMatch(t *testing.T) {
	j := newJourney(t)
	m := j.start(j.phone, true, "Ann", "Bo")
	if s := j.status(); !s.Bowling || s.NeedsBackup || s.Unsent != 0 {
		t.Errorf("before the first ball: %+v", s)
	}
	j.strikes(j.phone, m, 12)
	if s := j.status(); s.Bowling || !s.NeedsBackup || s.Unsent != 1 {
		t.Errorf("after the last: %+v", s)
	}
	must(0, j.pocket.NoteBackup(t.Context()))
	if s := j.status(); s.NeedsBackup || s.BackedUp.IsZero() {
		t.Errorf("after a backup: %+v", s)
	}
}
