package app_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"testing"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/bowltest"
	"github.com/pinfall/pinfall/internal/history"
	"github.com/pinfall/pinfall/internal/match"
	"github.com/pinfall/pinfall/internal/record"
)

// A meddler does one thing after another to a few matches and their history.
type meddler struct {
	*app.App
	ctx    context.Context
	rng    *rand.Rand
	export string
}

func pick[T any](rng *rand.Rand, from ...T) (one T) {
	if len(from) > 0 {
		one = from[rng.IntN(len(from))]
	}
	return one
}

func (d *meddler) name() string {
	return pick(d.rng, "Ann", "Bo", "Cy", "Di", "Rob", "rob", "Robert", "Eve", "Fay")
}

func (d *meddler) bowlerID() int64 {
	b, _ := d.BowlerNamed(d.ctx, d.name())
	return b.ID
}

func (d *meddler) matches() []*match.Match { return must(d.Matches(d.ctx, app.MatchSearch{}, 0, 100)) }

// meddle returns what it did, and whether that may change a match's balls.
func (d *meddler) meddle() (what string, mayMoveBalls bool, err error) {
	matches := d.matches()
	m := pick(d.rng, matches...)
	switch n := d.rng.IntN(40); {
	case len(matches) < 2:
		setup := match.Setup{Teams: []match.Roster{{Bowlers: match.Lineup(d.name(), d.name())}}}
		if n%2 == 0 {
			setup.Teams[0].Name, setup.Baker = "Owls", n%4 == 0
			setup.Teams = append(setup.Teams, match.Roster{Name: "Larks", Bowlers: match.Lineup(d.name(), d.name())})
		}
		_, err = d.StartMatch(d.ctx, setup)
		return "start", true, err
	case n < 2:
		_, err = d.MergeBowlers(d.ctx, d.bowlerID(), d.bowlerID())
		return "merge", false, err
	case n < 4:
		return "rename", false, d.RenameBowler(d.ctx, d.bowlerID(), d.name())
	case n == 4:
		return "delete a bowler", false, d.DeleteBowler(d.ctx, d.bowlerID())
	case n < 7:
		d.export = exported(d.App)
		return "export", false, nil
	case n < 10:
		importExport(d.App, d.export)
		return "import", false, nil
	case n < 12:
		_, err = d.UndoImport(d.ctx, pick(d.rng, must(d.Imports(d.ctx))...).ID)
		return "take back", false, err
	case n < 15:
		_, err = d.DeleteGame(d.ctx, pick(d.rng, allGames(d.App)...).ID)
		return "delete a game", true, err
	}
	c := match.Command{
		Kind:    pick(d.rng, append(match.Kinds(), match.Ball, match.Ball, match.Ball, match.Ball, match.Ball, match.Undo, match.Undo, match.Undo)...),
		Version: &m.Version, Team: pick(d.rng, m.Sides...).Team, Mark: pick(d.rng, "X", "7", "/", "2"), Frame: 1, Marks: new("9-"),
		Bowler: d.name(), In: d.name(), Handicap: new(20), On: new(false), Baker: pick(d.rng, nil, new(true), new(false)),
		Details: &record.Details{Event: d.name()},
	}
	if g := pick(d.rng, m.Games...); c.Kind != match.Ball && c.Kind != match.Undo && c.Kind != match.Redo && c.Kind != match.NextGame {
		c.GameID, c.Out = g.ID, g.Order[0].Name
	}
	if c.Kind == match.Absent {
		c.Score = new(100)
	}
	_, err = d.Do(d.ctx, m.ID, c)
	return fmt.Sprintf("%+v", c), true, err
}

// broken returns the first invariant of the package that does not hold.
func (d *meddler) broken() error {
	seats := map[string]bool{}
	for _, m := range d.matches() {
		places := map[[2]int64]string{}
		for i := range m.Games {
			g := &m.Games[i]
			stored, err := d.ToldGame(d.ctx, g.ID)
			want := m.Record(g)
			if seats[g.ID] = true; err != nil || history.Differing(&stored.Telling(history.Match, g.ID).Game, &want) != 0 {
				return fmt.Errorf("the history has %+v, %w; its match has %+v", stored, err, want)
			}
			bowlers := g.Throwers()
			for _, member := range g.Order {
				bowlers = append(bowlers, member.Bowler)
			}
			for _, b := range bowlers {
				place := [2]int64{int64(g.Number), b.ID}
				if now, _ := d.Bowler(d.ctx, b.ID); now != b || places[place] != "" && places[place] != g.ID {
					return fmt.Errorf("%#v is not as stored, or has two places in %+v", b, m.Games)
				}
				places[place] = g.ID
			}
		}
	}
	for _, g := range allGames(d.App) {
		if g.Source.Match != "" && !seats[must(d.ToldGame(d.ctx, g.ID)).By(history.Match).ID] {
			return fmt.Errorf("%+v is in no match", g)
		}
	}
	return nil
}

func (d *meddler) liveBalls() (balls []pinfall.Game) {
	for _, m := range d.matches() {
		for _, g := range m.Games {
			balls = append(balls, g.Balls)
		}
	}
	return balls
}

func TestHistoryAndMatchesNeverDamageEachOther(t *testing.T) {
	for seed := range uint64(6) {
		d, done := &meddler{App: open(t), ctx: t.Context(), rng: bowltest.Seeded(seed)}, 0
		for step := range 300 {
			before := d.liveBalls()
			what, mayMoveBalls, err := d.meddle()
			_, slip := errors.AsType[*pinfall.Error](err)
			_, invalid := errors.AsType[record.Invalid](err)
			_, stale := errors.AsType[record.Stale](err)
			switch {
			case err == nil:
				done++
			case !slip && !invalid && !stale && !errors.Is(err, app.ErrNotFound):
				t.Fatalf("seed %d, step %d: %s: %v", seed, step, what, err)
			}
			if (err != nil || !mayMoveBalls) && !reflect.DeepEqual(d.liveBalls(), before) {
				t.Fatalf("seed %d, step %d: %s changed a match's balls", seed, step, what)
			}
			if err := d.broken(); err != nil {
				t.Fatalf("seed %d, step %d: after %s: %v", seed, step, what, err)
			}
		}
		if done < 100 {
			t.Errorf("seed %d: only %d things were done", seed, done)
		}
	}
}
