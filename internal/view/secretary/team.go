package secretary

import "github.com/pinfall/pinfall/internal/league"

// A High is one of the opening highs, which teams and bowlers both have.
type High struct {
	Name, Label string
	In          func(*league.Highs) *int
}

// Highs are all of them.
var Highs = []High{
	{"high_game", "High game", func(h *league.Highs) *int { return &h.HighGame }},
	{"high_series", "High series", func(h *league.Highs) *int { return &h.HighSeries }},
	{"high_handicap_game", "High game with handicap", func(h *league.Highs) *int { return &h.HighHandicapGame }},
	{"high_handicap_series", "High series with handicap", func(h *league.Highs) *int { return &h.HighHandicapSeries }},
}
