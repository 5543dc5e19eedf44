package web

import (
	"encoding/json"
	"testing"

	"github.com/pinfall/pinfall/internal/view"
	"github.com/pinfall/pinfall/internal/wire"
)

// BenchmarkSpectators draws what one ball sends to all who watch, halfway through a game.
func BenchmarkSpectators(b *testing.B) {
	s := newSite(b, Config{})
	for name, setup := range map[string]string{
		"four":      `{"bowlers":["Ann","Bo","Cy","Di"]}`,
		"two teams": `{"teams":[{"name":"Owls","bowlers":["A","B","C","D","E"]},{"name":"Hawks","bowlers":["F","G","H","I","J"]}]}`,
	} {
		started := s.start(setup)
		for _, g := range started.Games {
			s.order(started, "rewrite", `{"game_id":%q,"marks":"X 7/ 9- X 81"}`, g.ID)
		}
		m, err := s.app.Match(b.Context(), started.ID)
		if err != nil {
			b.Fatal(err)
		}
		for feed, draw := range map[string]func() ([]byte, error){
			"screen": func() ([]byte, error) { return view.Site{}.Render(view.NewScreen(m, nil).Part()) },
			"json":   func() ([]byte, error) { return json.Marshal(wire.NewWatched(m)) },
		} {
			b.Run(name+"/"+feed, func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					if _, err := draw(); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
