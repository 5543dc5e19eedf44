package pages

import (
	"errors"
	"fmt"
	"net/http"
	"net/url"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/view"
	"github.com/pinfall/pinfall/internal/web/route"
)

type calculatorView struct {
	Rules  pinfall.Rules
	Frames []calculatorFrame
	Result *calculatorResult
}

type calculatorFrame struct {
	Number int
	Fields []view.Field
}

type calculatorResult struct {
	Card               view.Card
	Marks, Need        string
	ShareURL, SavePath string
}

// calculator is a GET form, so its address holds the game and nothing is stored.
func calculator(r *Request) error {
	rules, err := route.ParseRules(r.FormValue("rules"))
	if err != nil {
		return err
	}
	p, v := view.Page{Name: "calculator", Title: "Calculator", Section: "calculator"}, calculatorView{Rules: rules}
	r.Form.Set("rules", rules.String())
	g, slips := v.readFrames(r)
	target, badTarget := r.Number("target")
	switch {
	case r.Form.Has("game"):
		g, err = pinfall.Parser{Rules: rules}.Parse(r.FormValue("game"))
		if r.Problem = record.InField("game", err); err == nil {
			r.Problem = badTarget
		}
		if r.Problem == nil {
			v.Result = newResult(r, g, target)
		}
	case slips > 0:
		p.View = v
		return r.RenderAs(http.StatusUnprocessableEntity, p)
	case r.Form.Has(v.Frames[0].Fields[0].Name) && !r.Form.Has("redraw"):
		v.Result = newResult(r, g, 0)
	}
	p.View = v
	return r.Render(p)
}

func newResult(r *Request, g pinfall.Game, target int) *calculatorResult {
	query := url.Values{"game": {g.String()}, "rules": {g.Rules().String()}}
	result := &calculatorResult{Card: view.NewCard("Score", g), Marks: g.String()}
	result.SavePath = "/games/new?" + url.Values{"marks": query["game"], "rules": query["rules"]}.Encode()
	if target > 0 {
		result.Need = view.TargetLine(g, target)
		query.Set("target", fmt.Sprint(target))
	}
	result.ShareURL = r.Pages.Address + "/calculator?" + query.Encode()
	return result
}

// readFrames reads the table of fields. A slip counts as a miss so that the others are found too.
func (v *calculatorView) readFrames(r *Request) (g pinfall.Game, slips int) {
	g = v.Rules.NewGame()
	boxes := v.Rules.Boxes()
	for i, count := range boxes {
		frame := calculatorFrame{Number: i + 1}
		for ball := range count {
			f := view.Field{Label: fmt.Sprintf("Frame %d, ball %d", i+1, ball+1), Name: fmt.Sprintf("f%db%d", i+1, ball+1)}
			if ball >= boxes[0] {
				f.Label, f.Type = fmt.Sprintf("Frame %d, bonus ball", i+1), "bonus"
			}
			f.Value = r.FormValue(f.Name)
			pins, err := r.Number(f.Name)
			if err == nil {
				g, err = rollInFrame(g, frame.Number, pins, f.Type == "bonus")
			}
			if slip, ok := errors.AsType[*pinfall.Error](err); ok {
				err = record.Invalid(slip.Reason)
			}
			if err != nil {
				f.Problem, slips = f.Label+": "+err.Error()+".", slips+1
				g, _ = rollInFrame(g, frame.Number, 0, false)
			}
			frame.Fields = append(frame.Fields, f)
		}
		// Without JavaScript, a form drawn for other rules may send a ball that these have no field for.
		if extra, _ := r.Number(fmt.Sprintf("f%db%d", i+1, count+1)); extra > 0 {
			frame.Fields[count-1].Problem = fmt.Sprintf("Frame %d: in %s it has no ball %d.", i+1, v.Rules, count+1)
			slips++
		}
		v.Frames = append(v.Frames, frame)
	}
	return g, slips
}

// rollInFrame lets a field that its frame does not use hold 0.
func rollInFrame(g pinfall.Game, frame, pins int, bonus bool) (pinfall.Game, error) {
	switch {
	case g.Next().Frame == frame && !g.Complete():
		return g.Roll(pins)
	case pins == 0:
		return g, nil
	case bonus:
		return g, record.Invalid("it is earned only by a strike or a spare")
	}
	return g, record.Invalid("the rack is already cleared, so leave this blank")
}
