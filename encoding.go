package pinfall

import (
	"database/sql/driver"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
)

// MarshalText returns the name of the rule set.
func (r Rules) MarshalText() ([]byte, error) { return []byte(r.String()), nil }

// UnmarshalText reads a name as [ParseRules] does.
func (r *Rules) UnmarshalText(text []byte) error {
	parsed, err := ParseRules(string(text))
	if err == nil {
		*r = parsed
	}
	return err
}

// MarshalText returns the pins as [Leave.String] does.
func (l Leave) MarshalText() ([]byte, error) { return l.appendPins(nil), nil }

// UnmarshalText reads pins as [ParseLeave] does.
func (l *Leave) UnmarshalText(text []byte) error {
	parsed, err := ParseLeave(string(text))
	if err == nil {
		*l = parsed
	}
	return err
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
	parsed, err := p.Parse(marks)
	if err == nil {
		*g = parsed
	}
	return err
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
	parsed, err := Parser{Rules: read.Rules}.Parse(*read.Marks)
	if err == nil {
		*g = parsed
	}
	return err
}

// UnmarshalJSON reads a frame as it is marshalled, under whatever rules it was bowled.
func (f *Frame) UnmarshalJSON(data []byte) error {
	type fields Frame // without this method
	var read *struct {
		fields
		Balls []string `json:"balls"`
	}
	if err := json.Unmarshal(data, &read); err != nil || read == nil {
		return err
	}
	if read.Number < 0 || read.Number > framesPerGame {
		return newError(BadFrame, "there is no frame %d", read.Number)
	}
	frame := Frame(read.fields)
	g, err := throwLoneFrame(frame.Rules.deck(), read.Balls)
	if err != nil {
		return err
	}
	for ball := range g.Balls() {
		if ball.Frame() == framesPerGame {
			ball.frame = uint8(frame.Number)
			frame.Balls = append(frame.Balls, ball)
		}
	}
	*f = frame
	return nil
}

// throwLoneFrame throws marks as a tenth of three balls, where any frame at that deck can stand.
func throwLoneFrame(d deck, marks []string) (Game, error) {
	g := Duckpin.NewGame()
	if d == fivePins {
		g = FivePin.NewGame()
	}
	for range framesPerGame - 1 {
		g.add(packedBall(d.worth()))
	}
	for _, mark := range marks {
		var err error
		if g, err = g.Throw(mark); err != nil {
			slip, _ := errors.AsType[*Error](err)
			return g, newError(slip.Code, "the frame %.60q: %s", marks, slip.Reason)
		}
	}
	return g, nil
}

// Value stores the game in a database as the text of [Game.MarshalText].
func (g Game) Value() (driver.Value, error) {
	text, err := g.MarshalText()
	return string(text), err
}

// Scan reads a game from a database as [Game.UnmarshalText] does. For a column
// that may be NULL, scan into a sql.Null[Game].
func (g *Game) Scan(value any) error {
	switch text := value.(type) {
	case string:
		return g.UnmarshalText([]byte(text))
	case []byte:
		return g.UnmarshalText(text)
	}
	return fmt.Errorf("a game is stored as text, not as %T", value)
}
