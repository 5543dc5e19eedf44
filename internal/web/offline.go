package web

import "github.com/pinfall/pinfall/internal/web/route"

func (s *Server) offlineRoutes() []route.Route { return nil }
