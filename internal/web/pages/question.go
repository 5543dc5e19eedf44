package pages

import (
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"github.com/pinfall/pinfall/internal/match"
	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/view"
)

// A question stops a form until it is answered.
type question struct{ view.Question }

func (q question) Error() string { return q.Why }

// ask returns a question whose last answer goes ahead, unless that is the answer
// that the form has. A program could not answer, so it is not asked.
func (r *Request) ask(heading, why, goAhead string, others ...view.Answer) error {
	key := record.IDFrom(why)
	if r.PostFormValue("once") == "" || slices.Contains(r.PostForm["sure"], key) {
		return nil
	}
	return question{view.Question{Heading: heading, Why: why, Answers: append(others, view.Answer{Label: goAhead, Name: "sure", Value: key})}}
}

func (r *Request) showQuestion(q question, back string) error {
	q.Sent, q.Back = maps.Clone(r.PostForm), back
	q.Sent.Del("once")
	return r.RenderAs(http.StatusConflict, view.Page{Title: q.Heading}, q.Question)
}

// subjectOf returns the page of the thing that a form's path is about, such as /bowlers/7 for /bowlers/7/doubts.
func subjectOf(path string) string {
	parts := strings.Split(path, "/")
	return strings.Join(parts[:min(len(parts), 3)], "/")
}

// askOfResults questions a command that would change a finished game, or end another team's.
func (r *Request) askOfResults(c match.Command, before, after *match.Match) error {
	upsets := before.Upsets(after)
	switch {
	case upsets != nil && c.Kind == match.Handicap:
		from := strconv.Itoa(slices.Max(upsets) + 1)
		return r.ask("Is the handicap from now on?", "It could count in games that are finished. "+view.Upsets(before, after),
			"In every game", view.Answer{Label: "From game " + from + " on", Name: "from", Value: from})
	case upsets != nil:
		return r.ask("Change a finished game?", view.Upsets(before, after), "Change it")
	}
	for side := 0; len(before.Sides) > 1 && side < len(before.Sides); side++ {
		if up := before.UpFor(side); up != nil && after.Current(side) > before.Current(side) {
			why := fmt.Sprintf("%s have not finished game %d. It would be cut short, with no winner.", before.Sides[side].Team, up.Number)
			return r.ask("Stop the game?", why, "Stop it and start the next")
		}
	}
	return nil
}

// askOfNamesake questions a substitute who may be someone on the bench under a shorter name.
func (r *Request) askOfNamesake(c match.Command, m *match.Match) error {
	g, _ := m.Game(c.GameID) // if it has gone, the command is refused
	if c.Kind != match.Substitute || g == nil {
		return nil
	}
	bowling := func(b record.Bowler) bool {
		return slices.ContainsFunc(m.Lineup(g.Side, g.Number), func(g *match.Game) bool {
			return slices.ContainsFunc(g.Order, func(member match.Member) bool { return member.Bowler == b })
		})
	}
	var answers []view.Answer
	for _, b := range slices.DeleteFunc(namesakes(c.In, m.Squad(g.Side)), bowling) {
		answers = append(answers, view.Answer{Label: b.Name, Name: "in", Value: b.Name})
	}
	if answers == nil {
		return nil
	}
	why := fmt.Sprintf("“%s” would be another bowler than %s.", c.In, answers[0].Label)
	return r.ask("Who comes in?", why, "Someone else", answers...)
}

// namesakes returns the bowlers who have a name as one word of their own, unless it is all of someone's.
func namesakes(name string, bowlers []record.Bowler) (found []record.Bowler) {
	key := record.Key(name)
	for _, b := range bowlers {
		if record.Key(b.Name) == key {
			return nil
		}
		if slices.Contains(strings.Fields(record.Key(b.Name)), key) {
			found = append(found, b)
		}
	}
	return found
}
