package web

import (
	"bytes"
	"fmt"
	"testing"

	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/bowltest"
	"github.com/pinfall/pinfall/internal/sheet"
)

func BenchmarkPages(b *testing.B) {
	for _, games := range []int{10_000, 100_000} {
		s := newSite(b, Config{})
		file, err := s.app.ReadFile(b.Context(), "history.csv", bytes.NewReader(bowltest.History(games)), sheet.Options{})
		if err == nil {
			_, err = s.app.Import(b.Context(), []*sheet.Reading{file}, app.ImportOptions{})
		}
		if err != nil {
			b.Fatal(err)
		}
		for name, path := range map[string]string{"bowler": "/bowlers/7", "all": "/bowlers"} {
			b.Run(fmt.Sprint(name, "/", games), func(b *testing.B) {
				for b.Loop() {
					s.expect(200, "Average", "GET "+path, "")
				}
				b.ReportMetric(b.Elapsed().Seconds()*1000/float64(b.N), "ms/page")
			})
		}
	}
}
