package api

import "github.com/pinfall/pinfall/internal/web/route"

func (a *API) historyRoutes() []route.Route { return nil }
