package pinfall_test

import (
	"database/sql"
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/bowltest"
)

func TestAllowed(t *testing.T) {
	for text, want := range map[string]string{
		"":                "- 1 2 3 4 5 6 7 8 9 X F (1) (2) (3) (4) (5) (6) (7) (8)",
		"7":               "- 1 2 3 / F",
		nineMisses + "XF": "- 1 2 3 4 5 6 7 8 9 / F",
		nineMisses + "81": "",
		"five-pin: 5":     "- 2 3 4 5 6 7 8 10 /",
		"five-pin: A":     "- 2 4 /",
		"five-pin: --":    "- 2 3 4 5 6 7 8 9 10 11 12 13 15 X",
		"duckpin: 62":     "- 1 2 X F",
	} {
		var g pinfall.Game
		if err := g.UnmarshalText([]byte(text)); err != nil {
			t.Fatal(err)
		}
		if got := strings.Join(g.Allowed(), " "); got != want {
			t.Errorf("after %q: %q, want %q", text, got, want)
		}
	}
}

func TestARefusedBallChangesNothing(t *testing.T) {
	g := pinfall.MustParse("X 7")
	for name, try := range map[string]func() (pinfall.Game, error){
		"too many pins": func() (pinfall.Game, error) { return g.Roll(4) },
		"negative":      func() (pinfall.Game, error) { return g.Roll(-1) },
		"no mark":       func() (pinfall.Game, error) { return g.Throw("") },
		"two marks":     func() (pinfall.Game, error) { return g.Throw("/X") },
		"long frame":    func() (pinfall.Game, error) { return g.RollFrame(1, 1) },
		"short frame":   func() (pinfall.Game, error) { return g.RollFrame() },
	} {
		if got, err := try(); err == nil || got != g {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
}

func TestMarshallingKeepsTheRules(t *testing.T) {
	for _, rules := range pinfall.AllRules() {
		g := bowltest.GameWithLeaves(bowltest.Seeded(6), rules).Undo()
		var fromText, fromJSON pinfall.Game
		text, _ := g.MarshalText()
		data, _ := json.Marshal(g)
		if err := fromText.UnmarshalText(text); err != nil || fromText != g {
			t.Errorf("%s reads as %q, %v", text, fromText, err)
		}
		if err := json.Unmarshal(data, &fromJSON); err != nil || fromJSON != g {
			t.Errorf("%s reads as %q, %v", data, fromJSON, err)
		}
	}
	for _, bad := range []string{`{"total":150}`, `{"rules":"lawn","marks":""}`, `{"marks":"56"}`} {
		if g := pinfall.MustParse("X"); json.Unmarshal([]byte(bad), &g) == nil || g.String() != "X" {
			t.Errorf("%s was accepted, or changed the game to %q", bad, g)
		}
	}
}

func TestSplits(t *testing.T) {
	for pins, want := range map[string]bool{
		"7-10": true, "3-10": true, "5-6": true, "2-3": true, "4-6-7-9-10": true,
		"2-8": false, "3-9": false, "2-4-5-8": false, "1-2-10": false, "10": false, "": false,
	} {
		if leave, err := pinfall.ParseLeave(pins); err != nil || leave.Split() != want || leave.String() != pins {
			t.Errorf("%q reads as %q, split %v, %v", pins, leave, leave.Split(), err)
		}
	}
}

func TestBoxesHoldTheLongestFrames(t *testing.T) {
	for rules, want := range map[pinfall.Rules][]int{
		pinfall.Tenpin: {2, 3}, pinfall.CurrentFrame: {2, 2}, pinfall.Duckpin: {3, 3},
	} {
		if got := rules.Boxes()[8:]; !slices.Equal(got, want) {
			t.Errorf("%v: the last frames have %v boxes, want %v", rules, got, want)
		}
	}
}

func TestFramesMarshal(t *testing.T) {
	data, err := json.Marshal(pinfall.MustParse("8{7-10}1").Frames())
	if want := `[{"number":1,"balls":["(8){7-10}","1"],"scored":true,"score":9,"running":9}]`; err != nil || string(data) != want {
		t.Errorf("got %s, %v", data, err)
	}
}

func TestFramesUnmarshalAsTheyWere(t *testing.T) {
	rng := bowltest.Seeded(7)
	for _, rules := range pinfall.AllRules() {
		for range 20 {
			g := bowltest.GameWithLeaves(rng, rules)
			for _, frames := range [][]pinfall.Frame{g.Frames(), g.Undo().Frames()} {
				var read []pinfall.Frame
				data, _ := json.Marshal(frames)
				if err := json.Unmarshal(data, &read); err != nil || !reflect.DeepEqual(read, frames) {
					t.Fatalf("%s reads as %v, %v", data, read, err)
				}
			}
		}
	}
	for _, bad := range []string{`{"balls":["7","4"]}`, `{"balls":["X","X","X","X"]}`, `{"number":11}`} {
		if err := json.Unmarshal([]byte(bad), new(pinfall.Frame)); err == nil {
			t.Errorf("%s was accepted", bad)
		}
	}
}

func TestAGameIsADatabaseValue(t *testing.T) {
	g := gameOf(t, "duckpin: 351 7/")
	value, err := g.Value()
	if err != nil || value != "duckpin: 351 7/" {
		t.Fatalf("%q, %v", value, err)
	}
	var read sql.Null[pinfall.Game]
	for _, stored := range []any{value, []byte("duckpin: 351 7/")} {
		if err := read.Scan(stored); err != nil || read.V != g {
			t.Errorf("%q scans as %q, %v", stored, read.V, err)
		}
	}
	if g.Scan(nil) == nil || g.Scan(int64(7)) == nil || g != read.V {
		t.Errorf("what is no text was scanned, as %q", g)
	}
}
