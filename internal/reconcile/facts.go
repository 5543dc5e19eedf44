package reconcile

import (
	"hash/maphash"
	"strconv"

	"github.com/pinfall/pinfall/internal/record"
)

// A factSet holds some of the facts by which a row is known again.
type factSet uint8

const (
	bowler factSet = 1 << iota
	date
	week
	number
	total
	marks
	event
	whole // all that the row says, other facts too

	facts = iota
	score = total | marks
)

// A fingerprint stands for the facts of a row in little room. One that is not known is 0.
// It is never stored.
type fingerprint [facts]uint32

var seed = maphash.MakeSeed()

// fingerprint counts neither letter case nor a former name.
func (m *memory) fingerprint(w words) (p fingerprint) {
	w.bowler, w.member = strconv.FormatInt(m.who(record.Bowler{Name: w.bowler, Member: w.member}).ID, 10), ""
	weekText := ""
	if w.Week > 0 {
		weekText = strconv.Itoa(w.Week)
	}
	for f, text := range [...]string{w.bowler, w.Date, weekText, w.number, w.total, w.marks, m.keys.Of(w.Event)} {
		if text != "" {
			p[f] = max(uint32(maphash.String(seed, text)), 1)
		}
	}
	p[facts-1] = max(uint32(maphash.Comparable(seed, w)), 1)
	return p
}

// known returns the facts that are there.
func (p *fingerprint) known() factSet { return p.differs(&fingerprint{}) }

func (p *fingerprint) differs(other *fingerprint) (which factSet) {
	for f := range p {
		if p[f] != other[f] {
			which |= 1 << f
		}
	}
	return which
}

// with returns the fingerprint with some facts from another.
func (p fingerprint) with(other *fingerprint, which factSet) fingerprint {
	for f := range p {
		if which&(1<<f) != 0 {
			p[f] = other[f]
		}
	}
	return p
}

// key stands for some of the facts.
func (p *fingerprint) key(which factSet) uint64 {
	return maphash.Comparable(seed, fingerprint{}.with(p, which))
}
