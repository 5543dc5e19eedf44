package reconcile

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/pinfall/pinfall/internal/history"
	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/sheet"
)

// A Bowler is one person's part in an import.
type Bowler struct {
	Name string `json:"bowler"`
	Counts
	Shared int    `json:"shared,omitzero"` // those of the games in which they threw only some balls
	From   string `json:"from,omitzero"`
	To     string `json:"to,omitzero"`

	// Of their own new games that are finished; nil if there are none.
	Average *int `json:"average"`
	High    *int `json:"high_game"`

	IsNew  bool   `json:"new_name"`
	Nearly string `json:"nearly,omitzero"`   // another bowler's name, of which a new one may be a slip
	Given  string `json:"given_as,omitzero"` // another name in the file that was taken for them

	// What they have bowled already, if that is so, to tell whether they are the one meant.
	Stored, StoredAverage int `json:"-"`

	games, pins, average, high int
}

func (c *Counts) add(s State) {
	switch s {
	case New:
		c.New++
	case Changed:
		c.Changed++
	case Known:
		c.AlreadyThere++
	case Deleted:
		c.StayDeleted++
	}
}

func (p *Plan) count(m *memory) {
	byID := map[int64]*Bowler{}
	named := func(given record.Bowler) *Bowler {
		b := m.who(given)
		if byID[b.ID] == nil {
			byID[b.ID] = &Bowler{Name: b.Name, IsNew: b.ID < 0 || m.Names[m.keys.Of(b.Name)] == ""}
			p.Bowlers = append(p.Bowlers, byID[b.ID])
		}
		if given.Name != b.Name && m.keys.Of(given.Name) != m.keys.Of(b.Name) {
			byID[b.ID].Given = given.Name
		}
		return byID[b.ID]
	}
	for _, f := range p.Files {
		p.Refused += f.Refused
		for i, e := range f.Games {
			state := f.Outcomes[i].State
			if p.add(state); state == New && !e.Complete() {
				p.Unfinished++
			}
			throwers := []*Bowler{named(e.Game().Bowler)}
			for _, b := range e.Credits {
				if !slices.Contains(throwers, named(b)) {
					throwers = append(throwers, named(b))
				}
			}
			for _, b := range throwers {
				b.count(e, state, len(throwers) > 1)
			}
		}
	}
	for id, b := range byID {
		if b.Given != "" && id > 0 {
			b.countStored(m, id)
		}
	}
	pointOutSlips(p.Bowlers, m.Names)
	slices.SortFunc(p.Bowlers, func(a, b *Bowler) int { return strings.Compare(m.keys.Of(a.Name), m.keys.Of(b.Name)) })
}

func (b *Bowler) count(e *sheet.Entry, state State, shared bool) {
	b.add(state)
	if e.Date != "" {
		b.From, b.To = min(cmp.Or(b.From, e.Date), e.Date), max(b.To, e.Date)
	}
	if shared {
		b.Shared++
	} else if state == New && e.Complete() {
		b.games, b.pins, b.high = b.games+1, b.pins+e.Total(), max(b.high, e.Total())
		b.average = b.pins / b.games
		b.Average, b.High = &b.average, &b.high
	}
}

func (b *Bowler) countStored(m *memory, id int64) {
	pins := 0
	for g, err := range m.Games(history.Query{BowlerID: id}) {
		if m.err = cmp.Or(m.err, err); err == nil && g.Deleted.IsZero() && g.Complete() && !g.Shared() {
			b.Stored, pins = b.Stored+1, pins+g.Total()
			b.StoredAverage = pins / b.Stored
		}
	}
}

// pointOutSlips finds, for each new name, one that is known or came before it and is a letter away.
// Two such names have a spelling in common when one letter is taken from each, so no pair is compared.
func pointOutSlips(bowlers []*Bowler, known Names) {
	const mostNames = 5000
	owners := map[string]string{}
	claim := func(spellings []string, name string) {
		for _, spelling := range spellings {
			owners[spelling] = cmp.Or(owners[spelling], name)
		}
	}
	for _, key := range slices.Sorted(maps.Keys(known))[:min(len(known), mostNames)] {
		claim(nearSpellings(key), known[key])
	}
	for _, b := range bowlers[:min(len(bowlers), mostNames)] {
		if !b.IsNew || b.New+b.Changed == 0 {
			continue
		}
		spellings := nearSpellings(strings.ToLower(b.Name))
		for _, spelling := range spellings {
			b.Nearly = cmp.Or(b.Nearly, owners[spelling])
		}
		claim(spellings, b.Name)
	}
}

// nearSpellings returns a name's letters and digits, and the same with each letter left out.
func nearSpellings(name string) []string {
	const shortest, longest = 3, 40
	letters := []rune(strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return r
		}
		return -1
	}, norm.NFD.String(name)))
	spellings := []string{cmp.Or(string(letters), name)}
	for i, r := range letters {
		if len(letters) >= shortest && len(letters) <= longest && unicode.IsLetter(r) {
			spellings = append(spellings, string(letters[:i])+string(letters[i+1:]))
		}
	}
	return spellings
}
