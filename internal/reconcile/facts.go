package reconcile

import (
	"cmp"
	"encoding/csv"
	"hash/maphash"
	"strconv"
	"strings"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/sheet"
)

// A fact is one thing that a row says about its game.
type fact int

// The facts. Each of [record.Fields] follows them.
const (
	bowlerFact fact = iota
	numberFact
	totalFact
	marksFact
	rulesFact
	creditsFact
	teamFact
	firstDetail

	maxFacts = 16
)

// factNames head the columns of a journal.
var factNames = func() []string {
	names := []string{"bowler", "game", "total", "marks", "rules", "credits", "team"}
	for _, f := range record.Fields {
		names = append(names, f.Name)
	}
	return names
}()

// A factSet has a bit for each fact.
type factSet uint16

func (f fact) set() factSet       { return 1 << f }
func (s factSet) has(f fact) bool { return s&f.set() != 0 }

func detail(name string) factSet {
	for f, known := range factNames {
		if known == name {
			return fact(f).set()
		}
	}
	panic("no fact is called " + name)
}

var (
	bowler, number, total = bowlerFact.set(), numberFact.set(), totalFact.set()
	marks, rules, credits = marksFact.set(), rulesFact.set(), creditsFact.set()
	date, week            = detail("date"), detail("week")
	event, location       = detail("event"), detail("location")

	score = total | marks | rules | credits // which change together
)

// texts are the facts of one game. One that is not known is empty.
type texts [maxFacts]string

func textsOf(g *record.Game) (t texts) {
	t[bowlerFact], t[totalFact], t[rulesFact] = g.Bowler.Name, strconv.Itoa(g.Total()), g.Balls.Rules().String()
	t[creditsFact], t[teamFact] = sheet.CreditsText(g.Credits), g.Team
	if g.Number != 0 {
		t[numberFact] = strconv.Itoa(g.Number)
	}
	if !g.TotalOnly {
		t[marksFact] = g.Balls.String()
	}
	for i, f := range record.Fields {
		t[firstDetail+fact(i)] = f.Get(&g.Details)
	}
	return t
}

// game is the reverse of [textsOf].
func (t *texts) game() (g record.Game, err error) {
	var parser pinfall.Parser
	if parser.Rules, err = pinfall.ParseRules(t[rulesFact]); err != nil {
		return g, err
	}
	g.Bowler.Name, g.Team, g.Balls = t[bowlerFact], t[teamFact], parser.Rules.NewGame()
	g.Number, _ = strconv.Atoi(t[numberFact]) // a blank is none
	for _, name := range t.throwers() {
		g.Credits = append(g.Credits, record.Bowler{Name: name})
	}
	for i, f := range record.Fields {
		err = cmp.Or(err, f.Set(&g.Details, t[firstDetail+fact(i)]))
	}
	var badScore error
	if t[marksFact] != "" {
		g.Balls, badScore = parser.Parse(t[marksFact])
	} else {
		g.TotalOnly = true
		g.Recorded, badScore = strconv.Atoi(t[totalFact])
	}
	return g, cmp.Or(err, badScore)
}

func (t *texts) throwers() []string {
	if t[creditsFact] == "" {
		return nil
	}
	names, _ := csv.NewReader(strings.NewReader(t[creditsFact])).Read() // as it was written
	return names
}

// copyFacts gives a game some of another's facts.
func copyFacts(to, from *record.Game, which factSet) {
	if which&bowler != 0 || which&score != 0 && (from.Shared() || to.Shared()) {
		to.Bowler = from.Bowler
	}
	if which&score != 0 {
		to.Balls, to.TotalOnly, to.Recorded, to.Credits = from.Balls, from.TotalOnly, from.Recorded, from.Credits
	}
	if which&number != 0 {
		to.Number = from.Number
	}
	if which.has(teamFact) {
		to.Team = from.Team
	}
	for i, f := range record.Fields {
		if which.has(firstDetail + fact(i)) {
			_ = f.Set(&to.Details, f.Get(&from.Details)) // it was checked when it was read
		}
	}
}

// A fingerprint stands for the facts of a game in little room. One that is not known is 0.
// It is never stored.
type fingerprint [maxFacts]uint32

var (
	seed    = maphash.MakeSeed()
	unknown = &fingerprint{}
)

// Names gives the present name of each bowler, by the [record.Key] of any name that they have had.
type Names map[string]string

// A fingerprinter makes fingerprints, in which neither letter case nor a former name counts.
type fingerprinter struct {
	names Names
	keys  record.Keys
}

// key returns what all of one bowler's names have in common.
func (p fingerprinter) key(name string) string {
	key := p.keys.Of(name)
	if present, known := p.names[key]; known {
		return p.keys.Of(present)
	}
	return key
}

func (p fingerprinter) of(t *texts) (fp fingerprint) {
	for i, text := range t[:len(factNames)] {
		switch f := fact(i); {
		case text == "":
			continue
		case f == bowlerFact:
			text = p.key(text)
		case f == creditsFact:
			text = ""
			for _, name := range t.throwers() {
				text += p.key(name) + "\n"
			}
		case f == teamFact || f >= firstDetail && record.Fields[f-firstDetail].Kind == record.Line:
			text = p.keys.Of(text)
		}
		fp[i] = max(uint32(maphash.String(seed, text)), 1)
	}
	return fp
}

func (p fingerprinter) ofGame(g *record.Game) fingerprint {
	t := textsOf(g)
	return p.of(&t)
}

// known returns the facts that are there.
func (p *fingerprint) known() factSet { return p.differs(unknown) }

func (p *fingerprint) differs(other *fingerprint) (which factSet) {
	for f := range p {
		if p[f] != other[f] {
			which |= fact(f).set()
		}
	}
	return which
}

// contradicts returns the facts that both have, and differently.
func (p *fingerprint) contradicts(other *fingerprint) factSet {
	return p.differs(other) & p.known() & other.known()
}

// with returns the fingerprint with some facts from another.
func (p *fingerprint) with(other *fingerprint, which factSet) fingerprint {
	mixed := *p
	for f := range mixed {
		if which.has(fact(f)) {
			mixed[f] = other[f]
		}
	}
	return mixed
}

// key stands for some of the facts.
func (p *fingerprint) key(which factSet) uint64 {
	return maphash.Comparable(seed, unknown.with(p, which))
}
