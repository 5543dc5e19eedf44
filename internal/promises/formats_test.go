package promises

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// holds reports whether got has every field and value that want has.
func holds(got, want any) bool {
	switch want := want.(type) {
	case map[string]any:
		fields, ok := got.(map[string]any)
		for name, value := range want {
			field, has := fields[name]
			ok = ok && has && (name == "needs" || holds(field, value)) // the wording of needs is not promised
		}
		return ok
	case []any:
		items, ok := got.([]any)
		ok = ok && len(items) == len(want)
		for i := 0; ok && i < len(want); i++ {
			ok = holds(items[i], want[i])
		}
		return ok
	}
	return got == want
}

// expect compares a stream of JSON values with those in a file.
func expect(t *testing.T, got, path string) {
	t.Helper()
	values := func(text string) (all []any) {
		for decoder := json.NewDecoder(strings.NewReader(text)); decoder.More(); {
			var value any
			must(0, decoder.Decode(&value))
			all = append(all, value)
		}
		return all
	}
	if want := values(string(must(os.ReadFile(path)))); len(want) == 0 || !holds(values(got), want) {
		t.Errorf("this lacks something of %s:\n%s", path, got)
	}
}

func TestEveryStoredFormatOpensWhole(t *testing.T) {
	folders := must(filepath.Glob("testdata/format-*"))
	if len(folders) == 0 {
		t.Fatal("no fixtures")
	}
	for _, folder := range folders {
		t.Run(filepath.Base(folder), func(t *testing.T) {
			t.Setenv("PINFALL_KEY", "")
			in := func(name string) string { return filepath.Join(folder, name) }
			db := copyOf(t, folder)

			expect(t, pinfall(t, "export", "--db", db, "--format", "json"), in("export.json"))
			expect(t, pinfall(t, "stats", "--db", db, "--format", "json", "--handicap", "90/220"), in("stats.json"))
			expect(t, pinfall(t, "score", "--file", in("league.csv"), "--format", "json", "--target", "200"), in("score.json"))
			for _, name := range []string{"export.csv", "export.xlsx", "export.json"} {
				fresh := filepath.Join(t.TempDir(), "fresh.db")
				pinfall(t, "import", "--db", fresh, in(name))
				expect(t, pinfall(t, "export", "--db", fresh, "--format", "json"), in("export.json"))
			}
			if out := pinfall(t, "import", "--db", db, in("league.csv")); !strings.HasPrefix(out, "0 games added") {
				t.Errorf("the file that was imported is not known again: %s", out)
			}
			if filepath.Base(folder) != "format-1" {
				checkWhatFormatTwoAdded(t, db, in)
			}
			checkMatches(t, db, in)
			if out := pinfall(t, "import", "--db", copyOf(t, folder), "--undo", "1"); out != "Took back 6 games.\n" {
				t.Error(out)
			}
		})
	}
}

// checkWhatFormatTwoAdded reads the league, and knows a sheet by its remembered column and its earlier edit.
func checkWhatFormatTwoAdded(t *testing.T, db string, in func(string) string) {
	expect(t, pinfall(t, "league", "standings", "--db", db, "Doubles", "--format", "json"), in("standings.json"))
	if out := pinfall(t, "import", "--db", db, in("sheet.csv")); !strings.HasPrefix(out, "0 games added (0 unfinished), 6 already there") {
		t.Errorf("the sheet is not known again: %s", out)
	}
	pinfall(t, "import", "--db", db, "--undo", "3")
	if out := pinfall(t, "export", "--db", db, "--bowler", "Ivy"); !strings.Contains(out, ",61,") {
		t.Errorf("the edit is not taken back: %s", out)
	}
}

// checkMatches uses the stored key to read the matches, repeat a tap and undo.
func checkMatches(t *testing.T, path string, in func(string) string) {
	ask := serve(t, path, "the key of the fixture").ask
	list := ask("GET", "/matches", "")
	expect(t, list, in("matches.json"))

	var read struct{ Matches []struct{ ID string } }
	must(0, json.Unmarshal([]byte(list), &read))
	id := "/matches/" + read.Matches[0].ID
	answer := ask("POST", id+"/balls", `{"version":1,"mark":"X","tap":"first"}`)
	for strings.Contains(answer, `"can_undo":true`) {
		var m struct{ Version json.Number }
		must(0, json.Unmarshal([]byte(answer), &m))
		answer = ask("POST", id+"/undo", `{"version":`+m.Version.String()+`}`)
	}
	expect(t, answer, in("undone.json"))
}
