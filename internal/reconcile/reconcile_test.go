package reconcile_test

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/reconcile"
	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/sheet"
	"github.com/pinfall/pinfall/internal/sheet/formats"
	"github.com/pinfall/pinfall/internal/store/memory"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func allGames(a *app.App) (games []record.Game) {
	for g, err := range a.Games(context.Background(), record.Filter{}) {
		games = append(games, *must(g, err))
	}
	return games
}

// An importer brings files to one history, and checks each import against its preview.
type importer struct {
	*testing.T
	*app.App
	choices reconcile.Choices
	options sheet.Options
}

func newImporter(t *testing.T) *importer { return importerOn(t, memory.New()) }

func importerOn(t *testing.T, store app.Store) *importer {
	im := &importer{T: t, App: app.New(store), options: sheet.Options{Bowler: "Me"}}
	im.Formats = formats.All
	return im
}

func (im *importer) read(name, text string) *sheet.Reading {
	return must(im.ReadFile(im.Context(), name, strings.NewReader(text), im.options))
}

// bring imports some files at once. want is their new, changed and known games, then a part of each remark.
func (im *importer) bring(want string, texts ...string) int64 {
	im.Helper()
	var files []*sheet.Reading
	for _, text := range texts {
		name, body, named := strings.Cut(text, "::")
		if !named {
			name, body = record.NewID(), text
		}
		files = append(files, im.read(name, body))
	}
	shown := must(im.PlanImport(im.Context(), files, im.choices))
	done := must(im.Import(im.Context(), files, app.ImportOptions{Choices: im.choices, Shown: shown.Digest()}))
	counts, parts := fmt.Sprint(done.New, done.Changed, done.AlreadyThere), strings.Split(want, "; ")
	remarks := done.Files[len(files)-1].Remarks
	if edited := done.Files[len(files)-1].AllEdited; edited != "" {
		remarks = append(remarks, sheet.Remark{Text: edited})
	}
	same := counts == parts[0] && len(remarks) == len(parts)-1
	for i := 0; same && i < len(remarks); i++ {
		same = strings.Contains(remarks[i].Text, parts[i+1])
	}
	if !same {
		im.Fatalf("got %s %+v, want %s", counts, remarks, want)
	}
	return done.ID
}

// has compares the history with "Ann 150 160 Bo 170".
func (im *importer) has(want string) {
	im.Helper()
	var words []string
	last := ""
	for _, g := range allGames(im.App) {
		if g.Bowler.Name != last {
			words, last = append(words, g.Bowler.Name), g.Bowler.Name
		}
		words = append(words, fmt.Sprint(g.Total()))
	}
	if got := strings.Join(words, " "); got != want {
		im.Fatalf("the history is %s, want %s", got, want)
	}
}

func (im *importer) scoring(total int) record.Game {
	games := allGames(im.App)
	return games[slices.IndexFunc(games, func(g record.Game) bool { return g.Total() == total })]
}

func (im *importer) correct(total, to int) {
	must(im.ChangeGame(im.Context(), im.scoring(total).ID, func(g *record.Game) error { return g.SetTotal(to) }))
}
