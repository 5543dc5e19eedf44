package sheet

import (
	"fmt"
	"slices"
)

// A draft is a table whose columns are being settled, from their headings and what stands under them.
type draft struct {
	*tabReader
	*header
	sample sample
	nights []*night
	boxes  block // the columns that stand beside it
	twin   bool  // some of those are a table like it
	isNew  bool  // no table above has the same columns
}

func (r *tabReader) newDraft(h *header) *draft {
	d := &draft{tabReader: r, header: h, sample: r.takeSample(h)}
	for _, line := range d.sample {
		for len(h.headings) < min(len(line.Cells), MaxColumns) {
			h.headings = append(h.headings, &heading{column: column(len(h.headings) + 1)})
		}
	}
	h.choose(r.Choices) // again, for the columns that only those lines have
	return d
}

// A tableError says why a table was not read.
type tableError struct {
	Question
	noGames bool // so it does not hold up the rest of the file
}

func (e *tableError) Unwrap() error { return &e.Question }

// settle gives each column its role.
func (d *draft) settle() *tableError {
	exported := d.has(gameID) // pinfall's own headings mean what they say
	if exported {
		for _, hd := range d.headings {
			if role := Role(hd.text); (role == Member || role == unsent) && hd.rank != byHand {
				hd.role = role
			}
		}
	} else {
		d.drop(credits)
		d.settleLightningBowl()
		d.judgeColumns()
	}
	if lacking := d.keepOneLayout(); lacking != "" {
		return d.refusal(lacking, false)
	}
	d.shareOutDetails()
	mayBeSummary := d.isOneOfSeveral() && !d.saysWhen() && !d.has(seriesGame)
	if tie := d.keepOneOfEach(); tie != "" {
		return d.refusal(tie, mayBeSummary)
	} else if tie := d.findNights(); tie != "" {
		return d.refusal(tie, false)
	} else if exported {
		return nil
	} else if reason := judge(book().notGames, d); reason != "" {
		return d.refusal(reason, true)
	} else if len(d.games()) == 0 && d.unwritten {
		return d.refusal("no column holds games; it looks like a table with no header", true)
	} else if len(d.games()) == 0 {
		return d.refusal("no column holds games; the headers are "+d.where(func(hd *heading) bool { return hd.text != "" }).inWords(), true)
	} else if reason := judge(book().unclearTables, d); reason != "" {
		return d.refusal(reason, mayBeSummary && !d.twin)
	}
	return nil
}

func (d *draft) refusal(reason string, noGames bool) *tableError {
	mayBeName := func(hd *heading) bool { return columnCase{hd, d, d.sample.in(hd.column)}.mayBeBowlersOwn() }
	namesAbove := d.has(seriesGame) && !d.has(Bowler, FirstName) && count(d.above[0].Cells, IsWord) > 1
	if count(d.headings, mayBeName) > 1 || namesAbove {
		return &tableError{Question{AskBowlerColumns, reason}, noGames}
	}
	return &tableError{Question{AskRoles, reason}, noGames}
}

// A layout says which column holds what.
type layout struct {
	id, bowler, firstName, lastName, member, team, date, week, number, rules, credits, unsent column

	marks, total column
	frames       [frames]column
	balls        [frames][3]ballColumns
}

type ballColumns struct{ pins, leave, split, bowler column }

func (h *header) layout() *layout {
	l := &layout{}
	single := map[Role]*column{
		gameID: &l.id, Bowler: &l.bowler, FirstName: &l.firstName, LastName: &l.lastName, Member: &l.member, Team: &l.team, Date: &l.date,
		Week: &l.week, GameNumber: &l.number, Rules: &l.rules, credits: &l.credits, unsent: &l.unsent, Marks: &l.marks, Score: &l.total,
	}
	for _, hd := range h.headings {
		switch {
		case single[hd.role] != nil:
			*single[hd.role] = hd.column
		case hd.role == frameMarks:
			l.frames[hd.frame-1] = hd.column
		case hd.ball > 0:
			b := &l.balls[hd.frame-1][hd.ball-1]
			*map[Role]*column{ballPins: &b.pins, ballLeave: &b.leave, ballSplit: &b.split, ballBowler: &b.bowler}[hd.role] = hd.column
		}
	}
	return l
}

// keepOneLayout keeps the columns of the layout that tells the most, unless one was chosen by hand.
// It returns what that layout lacks, if anything.
func (h *header) keepOneLayout() string {
	chosen := func(role Role) bool { return h.with(role).any(func(hd *heading) bool { return hd.rank == byHand }) }
	l, overruled, lacking := h.layout(), chosen(Marks) || chosen(seriesGame) || chosen(Series), -1
	switch framed := len(h.with(frameMarks)); {
	case !overruled && len(h.with(ballPins)) >= frames:
		h.keepOnly(ballPins, ballLeave, ballSplit, ballBowler, Score)
		lacking = slices.IndexFunc(l.balls[:], func(frame [3]ballColumns) bool { return frame[0].pins == 0 || frame[1].pins == 0 })
	case !overruled && (framed >= frames || framed > 1 && !h.has(Marks, seriesGame)):
		h.keepOnly(frameMarks, Score, ballLeave)
		lacking = slices.Index(l.frames[:], 0)
	case h.has(Marks) && !chosen(seriesGame) && !chosen(Series):
		h.keepOnly(Marks, Score)
	case h.has(seriesGame) && (chosen(seriesGame) || !chosen(Score) && !chosen(Series)):
		for _, hd := range h.with(Score) {
			if scratchWords.hasAny(wordsOf(hd.text)) {
				hd.role = ScratchSeries
			}
		}
		h.keepOnly(seriesGame, ScratchSeries)
	case h.has(Series, bowlersScore) && (chosen(Series) || !chosen(Score)):
		h.keepOnly(Series, bowlersScore)
	default:
		h.keepOnly(Score)
	}
	if lacking < 0 {
		return ""
	}
	return fmt.Sprintf("the header lacks a column for frame %d", lacking+1)
}

// keepOnly leaves unread the columns that belong to other layouts.
func (h *header) keepOnly(roles ...Role) {
	for _, hd := range h.with(runningTotal) {
		if hd.frame == frames && (roles[0] == ballPins || roles[0] == frameMarks) {
			hd.meaning = meaning{role: Score, rank: likely}
			if !h.with(Score).any(func(other *heading) bool { return other.rank > total }) {
				hd.rank = pins // a bare "Total" beside it may include handicap
			}
		}
	}
	for _, hd := range h.headings {
		if (hd.holdsGames() || hd.frame > 0 || hd.role == ScratchSeries) && !slices.Contains(roles, hd.role) {
			hd.meaning, hd.ruling = meaning{}, ""
		}
	}
}

// shareOutDetails gives the games of a series their own lanes, balls and so on, where a heading
// comes again with each game's number, or for each game or night.
func (h *header) shareOutDetails() {
	games := h.with(seriesGame)
	nights := count(games, func(hd *heading) bool { return hd.game == games[0].game })
	for _, role := range Roles(0) {
		all := h.with(role)
		numbered := !all.any(func(hd *heading) bool { return !hasDigit(hd.text) })
		if len(all) < 2 || !all[0].isDetail() || !numbered && all.any(func(hd *heading) bool { return hd.text != all[0].text }) {
			continue
		}
		for i, game := range games {
			own := all.where(func(hd *heading) bool { return nights == 1 && slices.Contains(wordsOf(hd.text), itoa(game.game)) })
			if len(own) != 1 && (len(all) == len(games) || len(all) == nights) {
				own = headings{all[i*len(all)/len(games)]}
			}
			if len(own) == 1 {
				game.own, own[0].shared = append(game.own, own[0]), true
			}
		}
	}
}

// keepOneOfEach leaves one column with each role. It will not choose between equals that matter, and says so.
func (h *header) keepOneOfEach() string {
	best := map[Role]*heading{}
	var tied [][2]*heading
	for _, hd := range h.headings {
		if !hd.known() || hd.shared || slices.Contains([]Role{seriesGame, bowlersScore, ScratchSeries, Absence}, hd.role) {
			continue
		}
		switch other := best[hd.describe()]; {
		case other == nil:
			best[hd.describe()] = hd
		case hd.rank > other.rank:
			best[hd.describe()], other.meaning, other.ruling = hd, meaning{}, ""
		case hd.rank == other.rank && (hd.rank == byHand || hd.role == Series || (hd.holdsGames() || hd.saysWhoOrWhen()) && headingKey(hd.text) == headingKey(other.text)),
			hd.role == Bowler && hasDigit(hd.text) && hasDigit(other.text): // as "Player 1" and "Player 2" are
			tied = append(tied, [2]*heading{other, hd})
		default:
			hd.meaning, hd.ruling = meaning{}, ""
		}
	}
	for _, pair := range tied {
		if pair[0].known() {
			return bothHold(pair[0], pair[1])
		}
		pair[1].meaning = meaning{}
	}
	h.keepOneName(best[Bowler], best[FirstName], best[LastName])
	return ""
}

func bothHold(a, b *heading) string {
	return fmt.Sprintf("columns %s and %s (%.40q) both have the role %s: ignore or rename one", a.letter(), b.letter(), b.text, b.describe())
}

// keepOneName chooses between a whole name and its parts, any of which may be nil.
func (h *header) keepOneName(whole, first, last *heading) {
	switch {
	case whole == nil:
	case whole.rank != byHand && first == nil && last != nil: // "Name" beside "Surname"
		whole.role = FirstName
	case whole.rank == total && first != nil && last == nil:
		whole.role = LastName
	case whole.rank != byHand && (first != nil && first.rank == byHand || last != nil && last.rank == byHand):
		whole.meaning = meaning{}
	default:
		h.drop(FirstName, LastName)
	}
}
