package league

import (
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

	"github.com/pinfall/pinfall/internal/record"
)

// A Score is what an entry has for one game.
type Score struct {
	Kind Kind
	Pins int // of a game that is Bowled or Shared
}

// A Kind is what became of a game.
type Kind uint8

// The kinds of score.
const (
	SatOut  Kind = iota // another entry holds the position
	Bowled              // the one kind that counts in an average
	Shared              // begun by this bowler and finished by a substitute
	Absent              // scored from the bowler's average
	Vacant              // scored as the league's vacancy
	Awaited             // the bowler's, with no score yet
	unreadable
)

// Pins returns the score of a game that was bowled.
func Pins(pins int) Score { return Score{Bowled, pins} }

// Present reports whether somebody really bowls the game.
func (s Score) Present() bool { return s.Kind == Bowled || s.Kind == Shared || s.Kind == Awaited }

// ParseScore reads a game as a secretary types it: 150, a for absent, v for
// vacant, a dash for sat out, s150 for shared, and nothing for not yet bowled.
func ParseScore(text string) (Score, error) {
	kind, digits := Bowled, strings.ToLower(strings.TrimSpace(text))
	switch digits {
	case "":
		return Score{Kind: Awaited}, nil
	case "-":
		return Score{Kind: SatOut}, nil
	}
	switch record.AbsenceCalled(digits) {
	case record.Absent:
		return Score{Kind: Absent}, nil
	case record.Vacant:
		return Score{Kind: Vacant}, nil
	}
	if rest, shared := strings.CutPrefix(digits, "s"); shared {
		kind, digits = Shared, rest
	}
	pins, err := strconv.Atoi(digits)
	if err != nil || pins < 0 || pins > record.MaxTotal {
		return Score{}, record.Invalidf("%.20q is not a score from 0 to %d, a for absent or v for vacant", text, record.MaxTotal)
	}
	return Score{kind, pins}, nil
}

// String returns the score as [ParseScore] reads it.
func (s Score) String() string {
	switch s.Kind {
	case Bowled:
		return strconv.Itoa(s.Pins)
	case Shared:
		return "s" + strconv.Itoa(s.Pins)
	}
	return [...]string{SatOut: "-", Absent: "a", Vacant: "v", Awaited: "", unreadable: "?"}[s.Kind]
}

// MarshalJSON writes a number, a word, null for a game sat out, or {"shared":150}.
func (s Score) MarshalJSON() ([]byte, error) {
	switch s.Kind {
	case Bowled:
		return strconv.AppendInt(nil, int64(s.Pins), 10), nil
	case Shared:
		return fmt.Appendf(nil, `{"shared":%d}`, s.Pins), nil
	}
	return []byte([...]string{SatOut: "null", Absent: `"absent"`, Vacant: `"vacant"`, Awaited: `"awaited"`, unreadable: `"?"`}[s.Kind]), nil
}

// UnmarshalJSON never fails. It leaves what is no score to [League.Check], which can say whose it is.
func (s *Score) UnmarshalJSON(data []byte) error {
	switch string(data) {
	case "null":
		*s = Score{Kind: SatOut}
	case `"absent"`:
		*s = Score{Kind: Absent}
	case `"vacant"`:
		*s = Score{Kind: Vacant}
	case `"awaited"`:
		*s = Score{Kind: Awaited}
	default:
		*s = scoreWithPins(data)
	}
	return nil
}

func scoreWithPins(data []byte) Score {
	if pins, err := strconv.Atoi(string(data)); err == nil {
		return Pins(pins)
	}
	var game struct{ Shared *int }
	if json.Unmarshal(data, &game) == nil && game.Shared != nil {
		return Score{Shared, *game.Shared}
	}
	return Score{Kind: unreadable}
}
