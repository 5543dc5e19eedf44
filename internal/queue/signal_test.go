package queue_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/bowltest"
	"github.com/pinfall/pinfall/internal/match"
)

// A network loses, delays, reorders and repeats what two phones send and are sent.
type network struct {
	*rand.Rand
	phones   []*phone
	offline  [2]bool
	underWay []func()
}

// run lets one thing happen, and returns the phone whose scorer acts next.
func (n *network) run() *phone {
	i := n.IntN(2)
	p := n.phones[i]
	switch chance := n.IntN(20); {
	case chance == 0:
		n.offline[i] = !n.offline[i]
	case chance == 1:
		p.reload()
	case chance < 12 && !n.offline[i]:
		push := copied(p, p.Push())
		n.underWay = append(n.underWay, func() {
			answer := p.deliver(push)
			n.underWay = append(n.underWay, func() { p.Hear(answer) })
		})
	}
	for len(n.underWay) > 0 && n.IntN(3) > 0 {
		i := n.IntN(len(n.underWay))
		message, fate := n.underWay[i], n.IntN(6)
		if fate > 0 { // or else it will come again
			n.underWay = slices.Delete(n.underWay, i, i+1)
		}
		if fate != 1 {
			message()
		}
	}
	return p
}

func (n *network) drain() {
	for ; len(n.underWay) > 0; n.underWay = n.underWay[1:] {
		n.underWay[0]()
	}
}

// Both scorers enter the balls that were really bowled, so there is never a conflict.
func TestTwoPhonesEnterEachBallOnce(t *testing.T) {
	server := newServer(t)
	for seed := range uint64(8) {
		a, b := twoPhones(t, server, match.Roster{Name: "Owls", Bowlers: match.Lineup("Ann", "Bo")}, match.Roster{Name: "Larks", Bowlers: match.Lineup("Cy")})
		n := &network{Rand: bowltest.Seeded(seed), phones: []*phone{a, b}}
		const games = 2
		var bowled []pinfall.Game // in the match's order
		var want []string
		for range 3 * games {
			bowled = append(bowled, bowltest.Game(n.Rand, pinfall.Rules{}))
			want = append(want, bowled[len(bowled)-1].String())
		}
		for over := false; !over; {
			p, side := n.run(), n.IntN(2)
			m := p.Replay().Match
			if p.conflict() != "" {
				t.Fatalf("seed %d: a conflict at %q in %q", seed, p.conflict(), marks(m))
			}
			var words []string
			switch up := m.UpFor(side); {
			case up == nil && m.Current(side) < games:
				words = []string{"next"}
			case up == nil:
				over = m.Up() == nil && m.Current(1-side) == games
			case n.IntN(10) == 0:
				words = [][]string{{"target"}, {"F", "undo"}, {"skip"}}[n.IntN(2+len(m.Lineup(side, up.Number))/2)]
			default:
				balls := slices.Collect(bowled[3*(up.Number-1)+2*side+up.Seat].Balls())
				words = []string{balls[len(up.Balls.Rolls())].String()}
			}
			for _, word := range words {
				if err := p.Add(p.command(word, side)); word != "skip" && word != "next" { // there may be nobody to skip to
					check(t, err)
				}
			}
		}
		n.drain()
		if got := marks(agreed(a, b)); got != strings.Join(want, "|") {
			t.Errorf("seed %d:\n got %s\nwant %s", seed, got, strings.Join(want, "|"))
		}
	}
}

// The scorers do anything at all, and settle each conflict either way.
func TestTwoPhonesEndInAgreement(t *testing.T) {
	server := newServer(t)
	words := strings.Fields("X X X 7 7 2 2 1 / / - F undo undo redo skip next target join=Cy 1=72 2=X event=Cup place=Bowl")
	for seed := range uint64(12) {
		a, b := twoPhones(t, server)
		n := &network{Rand: bowltest.Seeded(seed), phones: []*phone{a, b}}
		choose := func(p *phone) { check(t, p.Choose(p.Replay().Conflict.Command.Tap, n.IntN(2) == 0)) }
		for range 150 {
			p := n.run()
			if p.conflict() != "" && n.IntN(2) == 0 {
				choose(p)
				continue
			}
			before := marks(p.Replay().Match)
			if err := p.Add(p.command(words[n.IntN(len(words))], 0)); err != nil && marks(p.Replay().Match) != before {
				t.Fatalf("seed %d: %v, and yet %q became %q", seed, err, before, marks(p.Replay().Match))
			}
			shown := marks(p.Replay().Match)
			if p.reload(); marks(p.Replay().Match) != shown {
				t.Fatalf("seed %d: a reload turned %q into %q", seed, shown, marks(p.Replay().Match))
			}
		}
		n.drain()
		for _, p := range n.phones {
			for p.sync(); p.conflict() != ""; p.sync() {
				choose(p)
			}
		}
		agreed(a, b)
	}
}
