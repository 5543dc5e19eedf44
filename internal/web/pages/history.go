package pages

import "github.com/pinfall/pinfall/internal/web/route"

func (p *Pages) historyRoutes() []route.Route {
	return []route.Route{
		p.Show("GET /calculator", calculator).With(route.Public),
		p.Show("GET /bowlers", bowlerTable),
		p.Show("GET /bowlers/{id}", showBowler),
		p.Form("POST /bowlers/{id}", changeBowler, showBowler),
		p.Form("POST /bowlers/{id}/delete", deleteBowler, showBowler),
		p.Form("POST /bowlers/{id}/restore", putBackBowler, showDeleted),
		p.Form("POST /bowlers/{id}/doubts", settleDoubt, showBowler),
		p.Form("POST /bowlers/{id}/namesakes", addNamesake, showBowler),
		p.Show("GET /bowlers/{id}/charts/{chart}/{theme}", showChart),
		p.Show("GET /games/new", showAddScores),
		p.Form("POST /games/new", addScores, showAddScores),
		p.Show("GET /games/{id}", showGame),
		p.Form("POST /games/{id}", changeGame, showGame),
		p.Form("POST /games/{id}/credits", changeCredits, showGame),
		p.Form("POST /games/{id}/delete", deleteGame, showGame),
		p.Form("POST /games/{id}/restore", putBackGame, showDeleted),
		p.Show("GET /deleted", showDeleted),
	}
}
