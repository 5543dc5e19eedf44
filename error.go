package pinfall

import (
	"fmt"
	"strconv"
)

// A Code is the kind of an [Error]. Later releases may add codes.
type Code string

// The kinds of slip.
const (
	BadMark       Code = "bad_mark"       // not a mark, or a mark that cannot stand there
	TooManyPins   Code = "too_many_pins"  // more than are standing
	BadFrame      Code = "bad_frame"      // a written frame lacks a ball or has one too many
	GameOver      Code = "game_over"      // a ball after the end
	Incomplete    Code = "incomplete"     // a finished game was required
	Ambiguous     Code = "ambiguous"      // the text has two readings
	TotalMismatch Code = "total_mismatch" // a recorded total differs from the balls
)

// An Error is a slip in a game. Find it with [errors.As].
type Error struct {
	Code   Code   `json:"code"`
	Frame  int    `json:"frame"`  // from 1, or 0 if the slip is in no one frame
	Ball   int    `json:"ball"`   // within the frame from 1, or 0 if the slip is in no one ball
	Offset int    `json:"offset"` // bytes before the slip in the text that was read, or -1 without text
	Reason string `json:"reason"` // the cause in a bowler's words, without the place
}

// Error returns the place and the cause, such as
// "frame 3, ball 2: 6 pins knocked down, but only 5 were standing".
func (e *Error) Error() string {
	switch {
	case e.Ball > 0:
		return fmt.Sprintf("frame %d, ball %d: %s", e.Frame, e.Ball, e.Reason)
	case e.Frame > 0:
		return fmt.Sprintf("frame %d: %s", e.Frame, e.Reason)
	}
	return e.Reason
}

// noOffset is the Offset of a slip that was found in no text.
const noOffset = -1

func newError(code Code, format string, args ...any) *Error {
	return &Error{Code: code, Offset: noOffset, Reason: fmt.Sprintf(format, args...)}
}

// frameError blames a whole frame, counted from 0.
func frameError(frame int, reason string) *Error {
	return &Error{Code: BadFrame, Frame: frame + 1, Offset: noOffset, Reason: reason}
}

// slip blames the ball that g would take next.
func (g *Game) slip(code Code, format string, args ...any) *Error {
	err := newError(code, format, args...)
	turn := g.Next()
	err.Frame, err.Ball = turn.Frame, turn.Ball
	return err
}

func (e *Error) at(offset int) *Error {
	e.Offset = offset
	return e
}

// amount puts a count into words. Where pins differ in worth, it is not a number of them.
func (d deck) amount(n int) string {
	if d.even() {
		return countOfPins(n)
	}
	return strconv.Itoa(n) + " points"
}

func countOfPins(n int) string {
	if n == 1 {
		return "1 pin"
	}
	return strconv.Itoa(n) + " pins"
}
