package pinfall

import (
	"errors"
	"testing"
)

func FuzzParse(f *testing.F) {
	for _, text := range []string{
		"X X X 72 (8)/ F9 X 7/ 9- XX8", "X (8){7-10}1{10} F/ 9-", `(2,5,7,"/",8,1,"X")`, "[[10,0],[7,3],[9,null]]",
		"9 0 8 1 19 0", "X 10 7/", "X|7/|9-|X|-8|8/|-6|X|X|X||81", "X X X X X X X X X SX71", "⑧1 “X” —8", "351 62X --X",
		"10,0|7,2\t5,1", "9 0 01",
		"XF H55 C/O/ 1023 112- hs2f5", "13{1}-{1}F2 S{1-4-5}/ --15", "15 13 2 5F 3 2", "[[15],[13,2],[5,3,2]]",
	} {
		for id := range uint8(len(ruleSets)) {
			f.Add(text, id, id%2 == 1)
		}
	}
	f.Fuzz(func(t *testing.T, text string, id uint8, ignoreExtra bool) {
		p := Parser{Rules: Rules{id % uint8(len(ruleSets))}, IgnoreExtra: ignoreExtra}
		g, err := p.Parse(text)
		if err != nil {
			slip, ok := errors.AsType[*Error](err)
			if !ok || slip.Offset < 0 || slip.Offset > len(text) || slip.Frame > framesPerGame {
				t.Fatalf("%q: bad error %#v", text, err)
			}
		}
		for _, written := range []string{g.String(), text} {
			slow := reader{game: p.Rules.NewGame(), text: written, ignoreExtra: ignoreExtra}
			if slip := slow.read(); (slip != nil || slow.game != g) && (err == nil || written != text) {
				t.Fatalf("%q is %q, but the reader makes %q of %q: %v", text, g, slow.game, written, slip)
			}
		}
		if again, err := p.Parse(g.String()); err != nil || again != g {
			t.Fatalf("%q prints as %q, which reads as %q: %v", text, g, again, err)
		}
		if thrown, err := g.ThrowFrame(text); err != nil && thrown != g || len(thrown.Frames()) > len(g.Frames())+1 {
			t.Fatalf("the frame %q after %q gives %q: %v", text, g, thrown, err)
		}
		if replaced, err := g.ReplaceFrame(1, text); len(g.Frames()) > 1 && len(replaced.Frames()) != len(g.Frames()) {
			t.Fatalf("%q as the first frame of %q gives %q: %v", text, g, replaced, err)
		}
		if thrown, err := g.Throw(text); err != nil && thrown != g || err == nil && thrown.Undo() != g {
			t.Fatalf("throwing %q at %q gives %q: %v", text, g, thrown, err)
		}
	})
}
