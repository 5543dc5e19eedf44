package pinfall

import (
	"strconv"
	"strings"
	"unicode"
)

// readWithTotal reads a text that has failed as balls alone, if it is a finished
// game and then a total. Otherwise it returns what the failed reading did.
func (p Parser) readWithTotal(text string, failed Game, slip error) (Game, error) {
	balls, total, offset := cutTotal(text)
	fresh := p.Rules.NewGame()
	if total <= fresh.Next().Standing || total > fresh.Max() { // the first would be a ball too many
		return failed, slip
	}
	r := reader{game: fresh, text: balls}
	if err := r.read(); err != nil || !r.game.Complete() {
		return failed, slip
	}
	switch {
	case total == r.game.Total():
		return r.game, nil
	case mayBeFrame(p.Rules, strconv.Itoa(total)): // and so a frame too many
		return failed, slip
	}
	return r.game, r.game.mismatch(total).at(offset)
}

// mayBeFrame reports whether a number could have been meant as one frame. Every
// five-pin total is as short as one, so there its balls must be possible too.
func mayBeFrame(rules Rules, digits string) bool {
	if rules.deck() == tenPins {
		return len(digits) <= rules.set().balls
	}
	r := reader{game: rules.NewGame()}
	return r.readLoneFrame(digits) == nil && r.game.position().fresh()
}

// cutTotal takes a number off the end of a text, as in "… X 9/8 = 187". The total is 0 if there is none.
func cutTotal(text string) (balls string, total, offset int) {
	isGap := func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",|=:", r) }
	text = strings.TrimRightFunc(text, isGap)
	before := strings.TrimRightFunc(text, isDigit)
	if balls = strings.TrimRightFunc(before, isGap); balls == before {
		return text, 0, 0
	}
	if word := len(balls) - len("total"); word > 0 && strings.EqualFold(balls[word:], "total") {
		balls = balls[:word]
	}
	total, _ = strconv.Atoi(text[len(before):]) // none is 0, and too many digits are more than any game
	return balls, total, len(before)
}
