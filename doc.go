// Package pinfall scores games of bowling, finished or not, however they are
// written.
//
// [Score] totals a list of rolls. [Parse] reads score-card marks, rolls or
// frames into a [Game], which gives its frames, its total, the most it can
// still make, what may be thrown next and what it needs to reach a target.
// [Rules] selects no-tap, current-frame, duckpin, candlepin or five-pin scoring.
//
// Pins are always counted by their worth, which is one each except in five-pin.
//
// Every slip in a game is reported as an [*Error] that names the cause and,
// where it has one, the place. No input causes a panic, and everything is safe
// for concurrent use.
//
// To read the source, begin with rules_step.go, which is the whole law of
// scoring. The files named notation read text, and those named game change a game.
package pinfall
