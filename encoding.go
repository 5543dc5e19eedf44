package pinfall

import (
	"encoding/json"
	"errors"
	"strings"
)

// MarshalText returns the name of the rule set.
func (r Rules) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// UnmarshalText reads a name as [ParseRules] does.
func (r *Rules) UnmarshalText(text []byte) error {
	return assign(r)(ParseRules(string(text)))
}

// MarshalText returns the pins as [Leave.String] does.
func (l Leave) MarshalText() ([]byte, error) { return l.appendPins(nil), nil }

// UnmarshalText reads pins as [ParseLeave] does.
func (l *Leave) UnmarshalText(text []byte) error {
	return assign(l)(ParseLeave(string(text)))
}

// MarshalText returns the ball as [Ball.String] does.
func (b Ball) MarshalText() ([]byte, error) { return b.appendMarks(nil), nil }

// AppendText appends what [Game.MarshalText] returns.
func (g Game) AppendText(text []byte) ([]byte, error) {
	if g.rules != (Rules{}) {
		text = append(append(text, g.rules.String()...), ": "...)
	}
	return g.appendMarks(text), nil
}

// MarshalText returns the canonical form, after the name of the rules unless
// they are tenpin: "X 7/", or "duckpin: 351 7/".
func (g Game) MarshalText() ([]byte, error) { return g.AppendText(nil) }

// UnmarshalText reads what [Game.MarshalText] writes, in any notation.
func (g *Game) UnmarshalText(text []byte) error {
	var p Parser
	marks := string(text)
	if name, rest, found := strings.Cut(marks, ":"); found {
		if err := p.Rules.UnmarshalText([]byte(name)); err != nil {
			return err
		}
		marks = rest
	}
	return assign(g)(p.Parse(marks))
}

type gameJSON struct {
	Rules Rules   `json:"rules"`
	Marks *string `json:"marks"`
}

// MarshalJSON returns an object such as {"rules":"tenpin","marks":"X 7/"}.
func (g Game) MarshalJSON() ([]byte, error) {
	return json.Marshal(gameJSON{g.rules, new(g.String())})
}

// UnmarshalJSON reads what [Game.MarshalJSON] writes. It ignores other fields,
// so it also reads the output of pinfall score and of the HTTP API.
func (g *Game) UnmarshalJSON(data []byte) error {
	var read *gameJSON
	if err := json.Unmarshal(data, &read); err != nil || read == nil {
		return err
	}
	if read.Marks == nil {
		return errors.New(`a game needs its "marks"`)
	}
	return assign(g)(Parser{Rules: read.Rules}.Parse(*read.Marks))
}

// assign stores a result only when it came without an error.
func assign[T any](to *T) func(T, error) error {
	return func(value T, err error) error {
		if err == nil {
			*to = value
		}
		return err
	}
}
