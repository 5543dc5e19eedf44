package pinfall

// Parse reads a tenpin game, finished or not, in any notation:
//
//	10 7 3 9 0              single balls
//	X 7/ 9-                 frames
//	[[10,0],[7,3],[9,0]]    frames in brackets
//	10,0|7,3|9,0            frames between bars or tabs
//
// A finished game may end in its own total, as a card does.
//
// It does not allocate for a game in canonical form. After an error the game
// is legal, but how much of the text it holds is not defined.
func Parse(text string) (Game, error) { return Parser{}.Parse(text) }

// MustParse is like [Parse] but panics on an error. It is for games written in
// a program's source.
func MustParse(text string) Game {
	g, err := Parse(text)
	if err != nil {
		panic("pinfall: " + err.Error())
	}
	return g
}

// A Parser reads games with options. The zero value reads as [Parse] does.
type Parser struct {
	Rules           Rules
	RequireComplete bool // an unfinished game is an [Incomplete] error
	IgnoreExtra     bool // balls after the end are dropped, not a [GameOver] error
}

// Parse reads a game in any notation, as the function [Parse] does.
func (p Parser) Parse(text string) (Game, error) {
	g := p.Rules.NewGame()
	if p.Rules.deck() != tenPins || !g.readCanonical(text) {
		r := reader{game: p.Rules.NewGame(), text: text, ignoreExtra: p.IgnoreExtra}
		err := r.read()
		if g = r.game; err != nil {
			return p.readWithTotal(text, g, err.pointingToFivePin(p.Rules, text))
		}
	}
	if p.RequireComplete && g.at != finished {
		return g, g.unfinished().at(len(text))
	}
	return g, nil
}

// FromRolls reads a game from the pins that each ball knocked down.
func (p Parser) FromRolls(rolls []int) (Game, error) {
	r := reader{game: p.Rules.NewGame(), ignoreExtra: p.IgnoreExtra}
	for _, pins := range rolls {
		if err := r.throw(mark{pins: pins}, noOffset); err != nil {
			return r.game, err
		}
	}
	if p.RequireComplete && !r.game.Complete() {
		return r.game, r.game.unfinished()
	}
	return r.game, nil
}

func (g *Game) unfinished() *Error {
	return g.slip(Incomplete, "the game is unfinished: this ball is missing")
}
