package reconcile

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/sheet"
)

// A Journal is what one import said, for later ones to know its sheet by and for taking it back.
// It leaves out the rows that are as they were, so a sheet's journals are no longer than the sheet.
// It is a stored format: parts of CSV, each with a header.
type Journal = iter.Seq2[[]byte, error]

// The kinds of entry in a journal.
const (
	rowEntry      = "row"      // what a row says
	exportedEntry = "exported" // the same, of a row that gives its game's id
	guessedEntry  = "guessed"  // the same, going by its game, since format 1 kept no rows
	goneEntry     = "gone"     // the row has left its sheet
	restEntry     = "rest"     // the sheet's other rows are all there, as they were
	beforeEntry   = "before"   // only in format 2: a game before the import changed it
)

type entry struct {
	kind, sheet, id string
	origin          string // only in format 2: the earlier import that added the game
	words
}

func (e *entry) isRow() bool {
	return e.kind == rowEntry || e.kind == exportedEntry || e.kind == guessedEntry
}

// words are a game as a journal has it.
type words struct {
	bowler, member, number, total, marks, rules, credits, team string
	record.Details
}

var entryNames = []string{"entry", "sheet", "id", "import", "bowler", "member", "game", "total", "marks", "rules", "credits", "team"}

// cells follow entryNames. The details come after them.
func (e *entry) cells() [12]*string {
	return [...]*string{&e.kind, &e.sheet, &e.id, &e.origin, &e.bowler, &e.member, &e.number, &e.total, &e.marks, &e.rules, &e.credits, &e.team}
}

func header() []string {
	names := slices.Clone(entryNames)
	for _, f := range record.Fields {
		names = append(names, f.Name)
	}
	return names
}

func wordsOf(g *record.Game) words {
	w := words{
		bowler: g.Bowler.Name, member: g.Bowler.Member, total: strconv.Itoa(g.Total()), marks: g.Balls.String(),
		rules: g.Balls.Rules().String(), credits: sheet.CreditsText(g.Credits), team: g.Team, Details: g.Details,
	}
	if g.Number != 0 {
		w.number = strconv.Itoa(g.Number)
	}
	return w
}

// game is the reverse of [wordsOf]. Its bowlers have no ids.
func (w *words) game() (g record.Game, err error) {
	var parser pinfall.Parser
	if parser.Rules, err = pinfall.ParseRules(w.rules); err != nil {
		return g, err
	}
	g = record.Game{Bowler: record.Bowler{Name: w.bowler, Member: w.member}, Team: w.team, Details: w.Details, TotalOnly: w.marks == ""}
	g.Number, _ = strconv.Atoi(w.number) // a blank is none
	if w.credits != "" {
		names, _ := csv.NewReader(strings.NewReader(w.credits)).Read() // as it was written
		for _, name := range names {
			g.Credits = append(g.Credits, record.Bowler{Name: name})
		}
	}
	if g.Balls, err = parser.Parse(w.marks); err == nil && g.TotalOnly {
		g.Recorded, err = strconv.Atoi(w.total)
	}
	return g, err
}

// A journalWriter hands a journal over a part at a time.
type journalWriter struct {
	keep  func(part []byte) error
	part  bytes.Buffer
	csv   *csv.Writer // nil until a part has begun
	cells []string
}

func (w *journalWriter) write(e *entry) error {
	const partSize = 256 << 10
	if w.csv == nil {
		w.csv = csv.NewWriter(&w.part)
		_ = w.csv.Write(header()) // a buffer takes anything
	}
	w.cells = w.cells[:0]
	for _, cell := range e.cells() {
		w.cells = append(w.cells, *cell)
	}
	for _, f := range record.Fields {
		w.cells = append(w.cells, f.Get(&e.Details))
	}
	if err := w.csv.Write(w.cells); err != nil || w.part.Len() < partSize {
		return err
	}
	return w.flush()
}

func (w *journalWriter) flush() error {
	if w.csv == nil {
		return nil
	}
	w.csv.Flush()
	w.csv = nil
	defer w.part.Reset()
	return w.keep(bytes.Clone(w.part.Bytes()))
}

// readJournal visits each entry, which is reused.
func readJournal(journal Journal, visit func(*entry)) error {
	for part, err := range journal {
		if err != nil {
			return err
		}
		if err := readPart(part, visit); !errors.Is(err, io.EOF) {
			return fmt.Errorf("the record of an earlier import is damaged: %s", err.Error())
		}
	}
	return nil
}

func readPart(part []byte, visit func(*entry)) error {
	in := csv.NewReader(bytes.NewReader(part))
	names, err := in.Read()
	in.ReuseRecord = true
	e, all := new(entry), header()
	places, cells := make([]int, len(names)), e.cells()
	for i, name := range names {
		places[i] = slices.Index(all, name)
	}
	for err == nil {
		var texts []string
		if texts, err = in.Read(); err != nil {
			break
		}
		for i, place := range places {
			if place >= len(cells) {
				record.Fields[place-len(cells)].Restore(&e.Details, texts[i])
			} else if place >= 0 {
				*cells[place] = texts[i]
			}
		}
		visit(e)
	}
	return err
}
