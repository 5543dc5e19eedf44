package pocket

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/match"
	"github.com/pinfall/pinfall/internal/store/memory"
)

func (p phone) ok(err error) {
	p.Helper()
	if err != nil {
		p.Fatal(err)
	}
}

func (p phone) readJSON(path string, into any) {
	text, err := os.ReadFile(path)
	p.ok(err)
	p.ok(json.Unmarshal(text, into))
}

// exports checks that the phone's games have every field and value of those in a file.
func (p phone) exports(path string) {
	p.Helper()
	var got, want struct{ Games []map[string]any }
	p.readJSON(path, &want)
	p.ok(json.Unmarshal(p.ask("GET", "/export?format=json", "").Body.Bytes(), &got))
	if len(got.Games) != len(want.Games) || len(want.Games) == 0 {
		p.Fatalf("%d games, and %s has %d", len(got.Games), path, len(want.Games))
	}
	for i, game := range want.Games {
		for name, value := range game {
			if !reflect.DeepEqual(got.Games[i][name], value) {
				p.Errorf("the %s of game %d is %v, and in %s it is %v", name, i+1, got.Games[i][name], path, value)
			}
		}
	}
}

// Each folder has the rows that a release left in IndexedDB, its export, and its
// export once every match had been undone and the import taken back. Never edit one.
func TestEveryStoredFormatOpensWhole(t *testing.T) {
	unsent := map[int]int{1: 9, 2: 4}
	for format := 1; format <= memory.Format; format++ {
		p, folder := phone{t, rows{}}, fmt.Sprint("testdata/format-", format)
		var stored []struct{ Table, Shelf, Key, Text string } // format 1's file calls a table a shelf
		p.readJSON(filepath.Join(folder, "rows.json"), &stored)
		for _, row := range stored {
			p.ok(p.disk.Save([]memory.Row{{Table: cmp.Or(row.Table, row.Shelf), Key: row.Key, Text: row.Text}}))
		}

		p.exports(filepath.Join(folder, "export.json"))
		if page := p.ask("GET", "/phone", "").Body.String(); !strings.Contains(page, fmt.Sprint(unsent[format], " games not sent")) || !strings.Contains(page, "last backup was made") {
			t.Errorf("%s has forgotten what is unsent, or its backup: %s", folder, page)
		}
		p.takeAllBack()
		p.exports(filepath.Join(folder, "undone.json"))
	}
}

func (p phone) takeAllBack() {
	a := app.New(memory.On(p.disk))
	matches, err := a.Matches(p.Context(), app.MatchSearch{}, 0, 10)
	p.ok(err)
	for _, m := range matches {
		for m.CanUndo() {
			m, err = a.Do(p.Context(), m.ID, match.Command{Kind: match.Undo, Version: &m.Version})
			p.ok(err)
		}
	}
	p.post("/imports/1/undo", "")
}
