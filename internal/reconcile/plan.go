// Package reconcile works out what importing some files would do to a history: which rows are
// new games, which are games that it has, and which were edited since their sheet was last imported.
package reconcile

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/sheet"
)

// A Policy says what an edited row does.
type Policy string

// The policies. The empty one is Update.
const (
	Update Policy = "update" // it changes its game
	Keep   Policy = "keep"   // its game stays as it is
	Add    Policy = "add"    // it is another game
)

// ParsePolicy reads the name of a policy, or nothing.
func ParsePolicy(text string) (Policy, error) {
	policy := Policy(strings.ToLower(text))
	if policy != "" && policy != Update && policy != Keep && policy != Add {
		return "", record.Invalidf("an edited row cannot %.40q: choose update, keep or add", text)
	}
	return policy, nil
}

// A Plan is all that an import would do. It is what a preview shows and what the import then does.
type Plan struct {
	Counts
	Unfinished int // among the new games
	Refused    int
	Bowlers    []*Bowler
	Files      []*File

	idPrefix string
	links    bool // some row is a game that was typed or bowled here
}

// Counts are of games.
type Counts struct {
	New          int `json:"new"`
	Changed      int `json:"changed"`
	AlreadyThere int `json:"already_there"`
}

// A File is a reading with what becomes of each of its games.
type File struct {
	*sheet.Reading
	Outcomes []Outcome      // one for each of the Games
	Remarks  []sheet.Remark // on how it stands to the history

	first    int // its first game's place among those of all the files
	sheet    *knownSheet
	vanished []*row
}

// A State says what a row is to the history.
type State uint8

// The states.
const (
	New State = iota
	Changed
	Known
)

// An Outcome is what becomes of one game of a file.
type Outcome struct {
	Change string // in words
	State  State

	remember bool
	changes  factSet
	game     *game       // nil for a new one, unless later rows have to find it
	sheet    *knownSheet // that remembers the row, if not the file's
}

// NewPlan matches each file in turn against the history and the files before it.
func NewPlan(history History, readings []*sheet.Reading, policy Policy) (*Plan, error) {
	facts := sync.OnceValue(func() [][]fingerprint { return fingerprints(readings, history.Names) })
	if len(history.Imports) > 0 {
		go facts() // they will be wanted, and another core can make them meanwhile
	}
	m, err := recall(history, slices.ContainsFunc(readings, hasIDs))
	if err != nil {
		return nil, err
	}
	p, games := &Plan{idPrefix: record.NewID()[:20]}, 0
	for i, reading := range readings {
		file := &File{Reading: reading, Outcomes: make([]Outcome, len(reading.Games)), first: games}
		p.Files, games = append(p.Files, file), games+len(reading.Games)
		f := matcher{memory: m, file: file, number: i + 1, censuses: map[factSet]census{}, queues: map[factSet]*queue{}}
		moreFollow := i+1 < len(readings)
		if len(m.games) > 0 || moreFollow {
			f.compare(facts()[i], policy)
		}
		if err := f.plan(p, policy, moreFollow); err != nil {
			return nil, err
		}
	}
	p.count(m.prints)
	return p, nil
}

func hasIDs(r *sheet.Reading) bool {
	return slices.ContainsFunc(r.Games, func(e *sheet.Entry) bool { return e.ID != "" })
}

// fingerprints returns those of each file's games.
func fingerprints(readings []*sheet.Reading, names Names) [][]fingerprint {
	all, prints := make([][]fingerprint, len(readings)), fingerprinter{names, record.Keys{}}
	var g record.Game
	for file, reading := range readings {
		all[file] = make([]fingerprint, len(reading.Games))
		for i, e := range reading.Games {
			g = e.Game()
			all[file][i] = prints.ofGame(&g)
		}
	}
	return all
}

// compare finds the game that each row is, if it is one.
func (f *matcher) compare(facts []fingerprint, policy Policy) {
	f.facts, f.earlier = facts, make([]*row, len(facts))
	for i := range facts {
		f.known |= facts[i].known()
	}
	f.file.vanished = f.match(policy)
	f.noteClashes()
}

func (f *matcher) plan(p *Plan, policy Policy, moreFollow bool) error {
	file := f.file
	if file.sheet == nil {
		file.sheet = f.sheetNamed(record.NewID()[:10])
	}
	exported := map[string]bool{}
	for i, e := range file.Games {
		o := &file.Outcomes[i]
		switch {
		case o.game != nil:
			p.links = p.links || o.remember && o.game.source == 0 && f.earlier[i] == nil
			if err := f.decide(i, policy); err != nil {
				return err
			}
		case exported[e.ID]: // the same row twice
			o.State = Known
		case e.ID != "":
			o.remember, exported[e.ID] = true, true
		default:
			o.remember = true
		}
	}
	if moreFollow {
		f.anticipate(p)
	}
	return f.noteVanished(file.vanished)
}

// anticipate lets later files find what this one will add.
func (f *matcher) anticipate(p *Plan) {
	for i, e := range f.file.Games {
		o := &f.file.Outcomes[i]
		if o.State == New {
			o.game = f.add(&game{id: p.newID(f.file, i), facts: &f.facts[i], source: thisImport, entry: e})
		}
		if o.remember {
			f.file.sheetOf(o).remember(o.game, &f.facts[i], thisImport).exported = e.ID != ""
		}
	}
	for _, r := range f.file.vanished {
		r.gone = true
	}
}

func (f *File) sheetOf(o *Outcome) *knownSheet {
	if o.sheet != nil {
		return o.sheet
	}
	return f.sheet
}

// newID returns ids that come in order, which a database indexes far faster than scattered ones.
func (p *Plan) newID(f *File, i int) string {
	if id := f.Games[i].ID; id != "" {
		return id
	}
	const alphabet = "234567abcdefghijklmnopqrstuvwxyz"
	var count [6]byte
	for place, n := len(count)-1, f.first+i; place >= 0; place, n = place-1, n/len(alphabet) {
		count[place] = alphabet[n%len(alphabet)]
	}
	return p.idPrefix + string(count[:])
}

// Stores reports whether the import has anything to keep.
func (p *Plan) Stores() bool { return p.New+p.Changed > 0 || p.links }

// Digest is the same for two plans only if they do the same.
func (p *Plan) Digest() string {
	sum := sha256.New()
	var g record.Game
	for _, f := range p.Files {
		fmt.Fprintln(sum, f.Refused)
		for i, o := range f.Outcomes {
			if o.State != Known {
				g = f.Games[i].Game()
				facts := textsOf(&g)
				_, _ = sum.Write([]byte(o.Change + "\x00" + strings.Join(facts[:], "\x00")))
			}
		}
	}
	return hex.EncodeToString(sum.Sum(nil)[:12])
}
