package pages

import (
	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/stats"
	"github.com/pinfall/pinfall/internal/view"
	"github.com/pinfall/pinfall/internal/web/route"
)

// readFilter reads what an address says to narrow statistics and exports.
func readFilter(r *Request) (record.Filter, *stats.Handicap, error) {
	return route.ReadFilter(r.URL.Query())
}

func bowlerTable(r *Request) error {
	filter, handicap, badFilter := readFilter(r)
	roster, err := r.App.Roster(r.Context(), filter, handicap)
	if err != nil {
		return err
	}
	table := view.NewBowlerTable(roster, r.URL)
	if r.Problem = badFilter; badFilter != nil {
		table = &view.BowlerTable{Filters: table.Filters}
	}
	added, err := r.noteAdded(&table.Notices)
	if err == nil {
		table.Notices.Doubts, err = r.App.DoubtsOver(r.Context(), added...)
	}
	if err != nil {
		return err
	}
	return r.Render(view.Page{Title: "Bowlers", Section: "bowlers"}, table)
}
