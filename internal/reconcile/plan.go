// Package reconcile turns files into tellings for the history. It finds which rows of a sheet
// were there last time, and so keeps each row's id through its edits, and it keeps
// the journals by which an import is taken back. Which tellings are one game is for [history].
package reconcile

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"strings"

	"github.com/pinfall/pinfall/internal/history"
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

// Choices are what a person can ask of an import.
type Choices struct {
	Edited    Policy
	BringBack bool // the games that were deleted in pinfall
}

// A Plan is all that an import would do. It is what a preview shows and what the import then does.
type Plan struct {
	Counts
	Unfinished int // among the new games
	Refused    int
	Bowlers    []*Bowler
	Files      []*File

	idPrefix string
	nights   [][]place // the rows that meet other tellings, and so need a draft
	tells    bool      // something that it did not before, though no game may change for that
}

// Counts are of games.
type Counts struct {
	New          int `json:"new"`
	Changed      int `json:"changed"`
	AlreadyThere int `json:"already_there"`
	StayDeleted  int `json:"stay_deleted"`
}

// A File is a reading with what becomes of each of its games.
type File struct {
	*sheet.Reading
	Outcomes []Outcome      // one for each of the Games
	Remarks  []sheet.Remark // on how it stands to the history
	// AllEdited says so if it is an earlier sheet with every name or date changed, which its user may not expect.
	AllEdited string

	first    int // its first game's place among those of all the files
	sheet    *knownSheet
	vanished []*row
	repeats  []*knownSheet // all of whose other rows it has
	lastText string
}

// Sheet returns the name by which a [Recogniser] will know the file.
func (f *File) Sheet() string { return f.sheet.name }

// A State says what a row is to the history.
type State uint8

// The states.
const (
	New State = iota
	Changed
	Known
	Deleted // in pinfall, and staying so
)

// An Outcome is what becomes of one game of a file.
type Outcome struct {
	Change string // in words
	row    *row   // that it was last time
	says   history.Parts
	State  State

	edited, renamed bool // since last time
	drafted         bool // it is among the plan's nights
	remember        bool
	putBack         bool
}

// A place is a row of a file.
type place struct {
	*File
	i int
}

func (at place) outcome() *Outcome { return &at.Outcomes[at.i] }

func (at place) sheetName() string {
	if r := at.outcome().row; r != nil {
		return r.sheet.name
	}
	return at.sheet.name
}

// places yields every row.
func (p *Plan) places(yield func(place) bool) {
	for _, f := range p.Files {
		for i := range f.Games {
			if !yield(place{f, i}) {
				return
			}
		}
	}
}

// NewPlan matches each file in turn against the known sheets and the files before it,
// and then tries what they all say on the history.
func NewPlan(stored Stored, readings []*sheet.Reading, choices Choices) (*Plan, error) {
	m := newMemory(stored)
	if err := m.recall(); err != nil {
		return nil, err
	}
	if err := m.survey(readings); err != nil {
		return nil, err
	}
	p, games := &Plan{idPrefix: record.NewID()[:20]}, 0
	for i, reading := range readings {
		file := &File{Reading: reading, Outcomes: make([]Outcome, len(reading.Games)), first: games}
		p.Files, games = append(p.Files, file), games+len(reading.Games)
		f := matcher{memory: m, file: file, number: i + 1, tallies: map[factSet]tally{}, queues: map[factSet]*queue{}}
		f.plan(p, choices.Edited, i+1 < len(readings))
	}
	if err := p.try(m, choices); err != nil {
		return nil, err
	}
	p.count(m)
	return p, m.err
}

func (f *matcher) plan(p *Plan, policy Policy, moreFollow bool) {
	if len(f.sheets) > 0 || moreFollow {
		f.takeFingerprints()
		f.match(policy)
	}
	for _, r := range f.file.vanished {
		r.gone = true
	}
	f.findRepeats()
	f.file.sheet = cmp.Or(f.file.sheet, &knownSheet{name: record.NewID()[:10]})
	exported := map[string]bool{}
	for i, e := range f.file.Games {
		switch o := &f.file.Outcomes[i]; {
		case exported[e.ID]: // the same row twice
			*o = Outcome{State: Known}
		case o.row == nil:
			o.remember, o.says = true, history.All
		}
		if e.ID != "" {
			exported[e.ID] = true
		}
	}
	if moreFollow {
		f.anticipate(p)
	}
}

func (f *matcher) takeFingerprints() {
	f.facts = make([]fingerprint, len(f.file.Games))
	for i, e := range f.file.Games {
		f.facts[i] = f.fingerprint(wordsOf(new(e.Game())))
	}
}

// findRepeats sees to it that the journal has every row of the file: by a word for a whole sheet, or else one by one.
func (f *matcher) findRepeats() {
	paired := map[*knownSheet]int{}
	for _, o := range f.file.Outcomes {
		if o.row != nil && !o.row.gone {
			paired[o.row.sheet]++
		}
	}
	repeated := map[*knownSheet]bool{}
	for _, s := range f.sheets {
		rows := 0
		for _, r := range s.rows {
			if !r.gone {
				rows++
			}
		}
		if repeated[s] = rows > 0 && paired[s] == rows; repeated[s] {
			f.file.repeats = append(f.file.repeats, s)
		}
	}
	for i := range f.file.Outcomes {
		if o := &f.file.Outcomes[i]; o.row != nil && !repeated[o.row.sheet] {
			o.remember = true
		}
	}
}

// anticipate lets later files find what this one will say.
func (f *matcher) anticipate(p *Plan) {
	f.file.sheet = f.sheetNamed(f.file.sheet.name)
	for i, e := range f.file.Games {
		if at := (place{f.file, i}); at.outcome().remember {
			r := f.remember(f.named[at.sheetName()], p.idOf(at), f.facts[i], 0)
			r.bowler, r.exported, r.guessed, r.planned = e.Bowler, e.ID != "", false, cmp.Or(r.planned, &at)
		}
	}
}

// idOf gives new rows ids that come in order, which a database indexes far faster than scattered ones.
func (p *Plan) idOf(at place) string {
	if r := at.outcome().row; r != nil {
		return r.id
	}
	if id := at.Games[at.i].ID; id != "" {
		return id
	}
	const alphabet = "234567abcdefghijklmnopqrstuvwxyz"
	var count [6]byte
	for digit, n := len(count)-1, at.first+at.i; digit >= 0; digit, n = digit-1, n/len(alphabet) {
		count[digit] = alphabet[n%len(alphabet)]
	}
	return p.idPrefix + string(count[:])
}

// Stores reports whether the import has anything to keep.
func (p *Plan) Stores() bool { return p.New+p.Changed > 0 || p.tells }

// Digest is the same for two plans only if they do the same.
func (p *Plan) Digest() string {
	sum := sha256.New()
	fmt.Fprintln(sum, p.Refused)
	for at := range p.places {
		if o := at.outcome(); o.State == New || o.State == Changed {
			fmt.Fprintf(sum, "%q %#v\n", o.Change, wordsOf(new(at.Games[at.i].Game())))
		}
	}
	return hex.EncodeToString(sum.Sum(nil)[:12])
}

func (f *File) notef(at sheet.Place, format string, args ...any) {
	f.Remarks = append(f.Remarks, sheet.Remark{Place: at, Text: f.share(fmt.Sprintf(format, args...))})
}

// share keeps one copy of a text that a run of rows have.
func (f *File) share(text string) string {
	if text != f.lastText {
		f.lastText = text
	}
	return f.lastText
}
