package promises

import (
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
)

// mayImport lists, for each package, all that it may import from outside the
// standard library. A package of ours is named by its folder below internal, and
// the root by a dot. Each line names only packages above it, so imports point one way.
const mayImport = `
.
calibrate
chart
e2e
phone/bridge
phone/module
promises
bowltest               .
phone/module/generate  phone/module
record                 . golang.org/x/text
history                . record
league                 . record
match                  . record
sheet                  . record golang.org/x/text
stats                  . record
forecast               . match
league/leaguetest      league
league/board           record league match
league/scorefile       record league sheet
queue                  . record match
reconcile              . history record sheet golang.org/x/text
sheet/jsonfile         . record sheet golang.org/x/text
sheet/pinpal           . record sheet modernc.org/sqlite
sheet/text             . record sheet golang.org/x/text
sheet/xlsx             record sheet github.com/xuri/excelize/v2
view                   . history chart forecast record match sheet stats reconcile github.com/a-h/templ
view/standings         chart league view
app                    . history record match sheet stats queue reconcile sheet/jsonfile sheet/text
app/leagues            . history record league match sheet league/board league/scorefile app
app/access             record app app/leagues
app/outbox             . history record match sheet app
app/inbox              history record app app/outbox
leaguebook             league sheet view/standings github.com/xuri/excelize/v2
sheet/formats          sheet sheet/jsonfile sheet/pinpal sheet/text sheet/xlsx
phone/site             view
store/decoded          match
store/memory           history record match app store/decoded
store/sqlite           . history record match league app app/leagues store/decoded modernc.org/sqlite
store/storetest        . history record match app
view/secretary         record league view/standings view github.com/a-h/templ github.com/piglig/go-qr
web/route              . record match stats app
wire                   . history forecast record league app/leagues match sheet reconcile view
web/api                . history record league app/leagues match sheet stats app leaguebook view web/route wire app/inbox app/outbox
web/pages              . history chart record match sheet stats reconcile app view web/route
phone/lane             . phone/bridge record match queue app view store/memory web/route web/pages github.com/a-h/templ
phone/pocket           phone/bridge app app/outbox view store/memory web/route web/pages github.com/a-h/templ
web/follow             record match app view web/route wire web/api web/pages github.com/piglig/go-qr github.com/a-h/templ
web/pages/leagues      record league app/leagues sheet view/standings app leaguebook view view/secretary web/route web/pages
cmd/pinfall-wasm       phone/bridge phone/lane phone/pocket
web                    record match queue app view phone/site web/route web/api web/pages web/follow web/pages/leagues github.com/klauspost/compress/gzhttp app/access app/leagues view/secretary
cli                    . record league app/leagues sheet stats reconcile view/standings app leaguebook sheet/formats view phone/site store/sqlite wire web charm.land/lipgloss/v2 github.com/piglig/go-qr github.com/schollz/progressbar/v3 github.com/spf13/cobra github.com/spf13/pflag golang.org/x/term web/route
cmd/pinfall            cli
`

func TestEachPackageImportsOnlyWhatItMay(t *testing.T) {
	allowed := map[string][]string{}
	for line := range strings.Lines(strings.TrimSpace(mayImport)) {
		words := strings.Fields(line)
		for i, word := range words {
			if _, above := allowed[word]; i > 0 && !above && !strings.Contains(strings.Split(word, "/")[0], ".") {
				t.Errorf("%s names %s, which is not above it", words[0], word)
			}
		}
		if len(words) > 0 {
			allowed[words[0]] = words[1:]
		}
	}
	for _, system := range [][]string{nil, wasm} {
		for name, imports := range list(system, `{{join .Imports " "}}`, module+"/...") {
			may, listed := allowed[name]
			for _, imported := range imports {
				under := func(prefix string) bool {
					return imported == prefix || strings.Contains(prefix, ".") && strings.HasPrefix(imported, prefix+"/")
				}
				if listed && !strings.HasPrefix(imported, "std:") && !slices.ContainsFunc(may, under) {
					t.Errorf("%s imports %s", name, imported)
				}
			}
			if !listed {
				t.Errorf("%s has no line; it imports %v", name, imports)
			}
		}
	}
}

func TestSomePackagesNeverReachOthers(t *testing.T) {
	for name, banned := range map[string][]string{
		"internal/view":    {"std:database/sql"},
		"internal/app":     {"std:net/http", "std:database/sql"},
		"internal/match":   {"std:net/http", "std:database/sql"},
		"internal/league":  {"std:net/http", "std:database/sql"},
		"cmd/pinfall-wasm": {"modernc.org/sqlite", "github.com/xuri/excelize/v2", "league"},
	} {
		for _, reached := range list(wasm, `{{join .Deps " "}}`, module+"/"+name) {
			for _, other := range banned {
				if len(reached) == 0 || slices.Contains(reached, other) {
					t.Errorf("%s reaches %s", name, other)
				}
			}
		}
	}
}

var wasm = []string{"GOOS=wasip1", "GOARCH=wasm"}

// list returns what go list says of each package, with short names.
func list(environment []string, format, pattern string) map[string][]string {
	cmd := exec.Command("go", "list", "-e", "-f", "{{.ImportPath}} "+format, pattern)
	cmd.Env = append(os.Environ(), environment...)
	packages := map[string][]string{}
	for line := range strings.Lines(string(must(cmd.Output()))) {
		names := strings.Fields(line)
		for i, name := range names {
			switch first, _, _ := strings.Cut(name, "/"); {
			case name == module:
				names[i] = "."
			case !strings.Contains(first, "."):
				names[i] = "std:" + name
			default:
				names[i] = strings.TrimPrefix(strings.TrimPrefix(name, module+"/"), "internal/")
			}
		}
		packages[names[0]] = names[1:]
	}
	return packages
}
