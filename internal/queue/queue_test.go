package queue_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"path/filepath"
	"reflect"
	"strconv"
	"strings"
	"testing"

	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/match"
	"github.com/pinfall/pinfall/internal/queue"
	"github.com/pinfall/pinfall/internal/store/sqlite"
)

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// copied returns a value as it is after being stored or sent.
func copied[T any](t testing.TB, value T) (again T) {
	text, err := json.Marshal(value)
	check(t, err)
	check(t, json.Unmarshal(text, &again))
	return again
}

func newServer(t testing.TB) *app.App {
	db, err := sqlite.Open(t.Context(), filepath.Join(t.TempDir(), "a.db"))
	check(t, err)
	t.Cleanup(func() { _ = db.Close() })
	return app.New(db)
}

type phone struct {
	testing.TB
	queue.Queue
	server *app.App
	id     string
}

// twoPhones starts a match, and opens it on both.
func twoPhones(t testing.TB, server *app.App, teams ...match.Roster) (a, b *phone) {
	if teams == nil {
		teams = []match.Roster{{Bowlers: match.Lineup("Ann", "Bo")}}
	}
	m, err := server.StartMatch(t.Context(), match.Setup{Teams: teams})
	check(t, err)
	a, b = &phone{TB: t, server: server, id: m.ID}, &phone{TB: t, server: server, id: m.ID}
	a.sync()
	b.sync()
	return a, b
}

func (p *phone) deliver(push queue.Push) queue.Answer {
	answer, err := p.server.TakeTaps(p.Context(), p.id, copied(p, push))
	check(p, err)
	return copied(p, answer)
}

func (p *phone) sync() {
	for p.Hear(p.deliver(p.Push())) {
	}
}

func (p *phone) reload() {
	stored, err := p.JSON()
	check(p, err)
	was := copied(p, p.Queue)
	p.Queue = queue.Queue{Confirmed: copied(p, p.Confirmed)}
	check(p, json.Unmarshal(stored, &p.Queue))
	if p.Version != was.Version || len(p.Waiting)+len(was.Waiting) > 0 && !reflect.DeepEqual(p.Waiting, was.Waiting) {
		p.Fatalf("%+v was stored as %s", was, stored)
	}
}

// command reads a mark, a key, or one of "target", "join=Cy", "event=Cup", "place=Bowl" and "1=72", which corrects a frame of the first game.
func (p *phone) command(word string, side int) match.Command {
	m := p.Replay().Match
	up, details := m.UpFor(side), m.Details
	name, value, _ := strings.Cut(word, "=")
	switch name {
	case "undo":
		return match.Command{Kind: match.Undo, Step: m.Sides[side].Last.ID()}
	case "redo":
		return match.Command{Kind: match.Redo, Step: m.Sides[side].Undone.ID()}
	case "next":
		return match.Command{Kind: match.NextGame, Number: m.Current(side), Team: m.Sides[side].Team}
	case "target":
		return match.Command{Kind: match.Target, GameID: m.Games[0].ID, Target: new(m.Version%100 + 100)}
	case "join":
		return match.Command{Kind: match.Join, Bowler: value, Team: m.Sides[side].Team}
	case "event":
		details.Event = value
		return match.Command{Kind: match.Describe, Details: &details}
	case "place":
		details.Location = value
		return match.Command{Kind: match.Describe, Details: &details}
	}
	if frame, _ := strconv.Atoi(name); value != "" {
		return match.Command{Kind: match.Correct, GameID: m.Games[0].ID, Frame: frame, Marks: &value}
	}
	if up == nil {
		up = &m.Games[0]
	}
	if word == "skip" {
		return match.Command{Kind: match.Skip, GameID: up.ID}
	}
	return match.Command{Kind: match.Ball, GameID: up.ID, Ball: len(up.Balls.Rolls()) + 1, Mark: word}
}

func (p *phone) tap(words string) {
	p.Helper()
	for word := range strings.FieldsSeq(words) {
		check(p, p.Add(p.command(word, 0)))
		_, err := p.JSON() // as a phone does, so that a reload meets what that leaves behind
		check(p, err)
	}
}

func marks(m *match.Match) string {
	var games []string
	for _, g := range m.Games {
		games = append(games, g.Balls.String())
	}
	return strings.TrimSpace(strings.Join(games, "|") + " " + m.Event + m.Location)
}

func (p *phone) conflict() string {
	switch c := p.Replay().Conflict; {
	case c == nil:
		return ""
	case c.Held:
		return fmt.Sprintf("%s %d is held", c.Card.Name, c.Frame)
	case c.Frame > 0:
		return fmt.Sprintf("%s %d", c.Card.Name, c.Frame)
	default:
		return c.Reason
	}
}

// agreed checks that nothing waits and that all have the same match, which it returns.
func agreed(phones ...*phone) *match.Match {
	for range 2 {
		for _, p := range phones {
			p.sync()
		}
	}
	m, err := phones[0].server.Match(phones[0].Context(), phones[0].id)
	check(phones[0], err)
	for _, p := range phones {
		if p.Helper(); len(p.Waiting) > 0 || queue.Digest(p.Replay().Match) != queue.Digest(m) {
			p.Fatalf("the server has %q, and a phone %q with %d taps waiting at %q", marks(m), marks(p.Replay().Match), len(p.Waiting), p.conflict())
		}
	}
	return m
}

func TestAnotherPhoneGetsInFirst(t *testing.T) {
	server := newServer(t)
	for _, c := range []struct {
		name, both, theirs, mine string
		settle                   []string // each conflict, and then "mine", "theirs" or the taps that answer it
		want                     string
	}{
		{"a target", "", "target", "7 2 X", nil, "72|X"},
		{"other details", "", "event=Cup", "place=Bowl 7 place=Alley", nil, "7| CupAlley"},
		{"details changed and changed back", "", "", "event=Cup event=", nil, "|"},
		{"another bowler", "", "skip X", "7 2", nil, "72|X"},
		{"an earlier frame", "X X", "1=81", "7 2", nil, "81 72|X"},
		{"the same balls", "", "7 2 X", "(7) 2 X 9", nil, "72 9|X"},
		{"more of the same balls", "", "7 2 X", "7", nil, "72|X"},
		{"a slip that was undone", "", "7", "8 undo 7 2", nil, "72|"},
		{"a slip that was put back", "", "7", "7 undo redo 2", nil, "72|"},
		{"the same slip", "", "7", "7 undo 8", []string{"Ann 1", "mine"}, "8|"},
		{"undo after a target", "7 2 X", "target", "undo undo 1", nil, "71|"},
		{"the same undo", "7 2", "undo 1", "undo 1 X", nil, "71|X"},
		{"the same skip", "", "skip", "skip X", nil, "|X"},
		{"the same next game", "X X", "next", "next 7", nil, "X|X|7|"},
		{"the next game", "X 7", "next X", "2", nil, "X|72|X|"},
		{"the same newcomer", "X X", "join=Cy", "join=cy 7 2", nil, "X|X|72"},

		{"a frame, for mine", "", "8 1 X", "7 2 X 9 /", []string{"Ann 1", "mine"}, "72 9/|X"},
		{"a frame, for theirs", "", "8 1 X", "7 2 X 9 /", []string{"Ann 1", "theirs"}, "81 9/|X"},
		{"two frames", "", "8 1 4 4", "X 7 2 9", []string{"Ann 1", "theirs", "Bo 1", "mine"}, "81 9|72"},
		{"an unfinished frame, for mine", "", "8", "X X 9", []string{"Ann 1", "mine"}, "X 9|X"},
		{"an unfinished frame, for theirs", "", "8", "X X 9 / X", []string{"Ann 1", "theirs", "Ann 1 is held", "1"}, "81 9/|X X"},
		{"an unfinished frame, given up", "", "8", "X X 9 /", []string{"Ann 1", "theirs", "Ann 1 is held", "theirs"}, "8|X"},
		{"a ball that they undid", "7 2 X", "undo undo", "9 /", []string{"Ann 1", "mine"}, "72 9/|"},
		{"a frame that mine is short of", "", "8 1 X X", "7", []string{"Ann 1", "mine"}, "81 X|X"},
		{"two corrections", "X X X", "1=81", "1=72", []string{"Ann 1", "mine"}, "72 X|X"},
		{"a game that has gone", "X", "next", "7 2", []string{"that game is no longer in the match", "theirs"}, "X||"},
	} {
		t.Run(c.name, func(t *testing.T) {
			p, other := twoPhones(t, server)
			other.tap(c.both)
			agreed(other, p)
			other.tap(c.theirs)
			other.sync()
			p.tap(c.mine)
			for i := 0; i < len(c.settle); i += 2 {
				p.sync()
				if p.reload(); p.conflict() != c.settle[i] {
					t.Fatalf("the conflict is %q, not %q", p.conflict(), c.settle[i])
				}
				if answer := c.settle[i+1]; answer == "mine" || answer == "theirs" {
					check(t, p.Choose(p.Replay().Conflict.Command.Tap, answer == "mine"))
				} else {
					p.tap(answer)
				}
			}
			if got := marks(agreed(p, other)); got != c.want {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}

func TestARefusedTapChangesNothing(t *testing.T) {
	p, other := twoPhones(t, newServer(t))
	p.tap("8")
	if err := p.Add(p.command("5", 0)); err == nil || len(p.Waiting) != 1 {
		t.Errorf("8 then 5: %v, with %d waiting", err, len(p.Waiting))
	}
	other.tap("7")
	other.sync()
	p.sync()
	if err := p.Add(p.command("1", 0)); !errors.Is(err, queue.ErrUndecided) {
		t.Errorf("a tap in a conflict: %v", err)
	}
	if err := p.Choose("another tap", true); !errors.Is(err, queue.ErrDecided) {
		t.Errorf("a choice for another tap: %v", err)
	}
}

func TestWhatOnlyTheServerRefusesHoldsUpNothingBeforeIt(t *testing.T) {
	p, _ := twoPhones(t, newServer(t))
	check(t, p.server.RenameBowler(t.Context(), p.Confirmed.Match.Games[0].Bowler().ID, "Anna"))
	p.sync()
	p.tap("7 join=Ann 2") // the phone does not know that this is a former name
	if p.sync(); !strings.Contains(p.conflict(), "already") || marks(p.Confirmed.Match) != "7|" {
		t.Fatalf("%q at %q", marks(p.Confirmed.Match), p.conflict())
	}
	check(t, p.Choose(p.Replay().Conflict.Command.Tap, false))
	if got := marks(agreed(p)); got != "72|" {
		t.Error(got)
	}
}

func TestALostAnswerIsMadeGoodHoweverMuchHappensNext(t *testing.T) {
	p, other := twoPhones(t, newServer(t))
	p.tap("7 2")
	p.deliver(p.Push())
	other.sync()
	other.tap("undo undo" + strings.Repeat(" target", 150))
	other.sync()
	if got := marks(agreed(p, other)); got != "|" {
		t.Errorf("balls that were undone came back: %q", got)
	}
}

func TestASkipThatTheServerRefusesLocksNothing(t *testing.T) {
	p, _ := twoPhones(t, newServer(t))
	p.tap("skip 7 2")
	p.Hear(queue.Answer{To: p.Push().Digest, Refusal: &queue.Refusal{Tap: p.Waiting[0].Command.Tap, Reason: "Ann is absent"}})
	if got := marks(agreed(p)); got != "|72" {
		t.Error(got)
	}
}
