package api

import "github.com/pinfall/pinfall/internal/web/route"

func (a *API) pocketRoutes() []route.Route { return nil }
