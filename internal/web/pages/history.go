package pages

import "github.com/pinfall/pinfall/internal/web/route"

func (p *Pages) historyRoutes() []route.Route {
	return []route.Route{
		p.Show("GET /calculator", calculator).With(route.Public),
		p.Show("GET /bowlers", bowlerTable),
		p.Show("GET /bowlers/{id}", showBowler),
		p.Form("POST /bowlers/{id}", changeBowler, showBowler),
		p.Show("GET /bowlers/{id}/charts/{chart}/{theme}", chart),
		p.Show("GET /games/new", showNewGames),
		p.Form("POST /games/new", addGames, showNewGames),
		p.Show("GET /games/{id}", showGame),
		p.Form("POST /games/{id}", changeGame, showGame),
		p.Form("POST /games/{id}/delete", deleteGame, showGame),
	}
}
