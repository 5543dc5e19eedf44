// Package leagues has the secretary's pages and the public standings sheet. The pocket app has neither.
package leagues

import (
	"github.com/pinfall/pinfall/internal/web/pages"
	"github.com/pinfall/pinfall/internal/web/route"
)

// Routes returns the pages of leagues.
func Routes(*pages.Pages) []route.Route { return nil }
