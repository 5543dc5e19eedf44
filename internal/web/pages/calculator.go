package pages

import (
	"cmp"
	"net/http"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/view"
	"github.com/pinfall/pinfall/internal/web/route"
)

// calculator is a GET form, so its address holds the game and nothing is stored.
func calculator(r *Request) error {
	rules, err := route.ParseRules(r.FormValue("rules"))
	if err != nil {
		return err
	}
	r.Form.Set("rules", rules.String())
	c := view.NewCalculator(rules, r.Form)
	c.Address = r.Pages.Address
	page := view.Page{Title: "Calculator", Section: "calculator"}
	switch {
	case c.Slips > 0:
		return r.RenderAs(http.StatusUnprocessableEntity, page, c)
	case r.Form.Has("redraw"): // for other rules, with both forms as they were
	case r.Form.Has("game"):
		c.Result, r.Problem = calculate(r, rules)
	case r.Form.Has(view.CalculatorBox(1, 1)):
		c.Result = view.NewCalculation(c.Game, 0)
	}
	return r.Render(page, c)
}

func calculate(r *Request, rules pinfall.Rules) (*view.Calculation, error) {
	g, err := pinfall.Parser{Rules: rules}.Parse(r.FormValue("game"))
	if err == nil && g == rules.NewGame() {
		err = record.Invalid("there is no game here yet: type or paste its marks")
	}
	target, badTarget := r.Number("target")
	if err := cmp.Or(record.InField("game", err), badTarget); err != nil {
		return nil, err
	}
	return view.NewCalculation(g, target), nil
}
