package web

import "github.com/pinfall/pinfall/internal/web/route"

func (s *Server) pocketRoutes() []route.Route { return nil }
