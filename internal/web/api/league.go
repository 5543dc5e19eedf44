package api

import "github.com/pinfall/pinfall/internal/web/route"

func (a *API) leagueRoutes() []route.Route { return nil }
