package sheet

import (
	"fmt"
	"slices"
)

// A layout says which column holds what.
type layout struct {
	id, bowler, firstName, lastName, team, date, week, number, rules, credits column

	marks, total column
	frames       [10]column
	balls        [10][3]ballColumns
}

type ballColumns struct{ pins, leave, split, bowler column }

func (h *header) layout() (l layout) {
	single := map[Role]*column{
		gameID: &l.id, Bowler: &l.bowler, FirstName: &l.firstName, LastName: &l.lastName, Team: &l.team, Date: &l.date,
		Week: &l.week, GameNumber: &l.number, Rules: &l.rules, credits: &l.credits, Marks: &l.marks, Score: &l.total,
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
func (h *header) keepOneLayout(s sample) *ColumnsError {
	chosen := func(role Role) bool {
		return slices.ContainsFunc(h.with(role), func(hd *heading) bool { return hd.rank == byHand })
	}
	l, overruled := h.layout(), chosen(Marks) || chosen(seriesGame)
	switch frames := len(h.with(frameMarks)); {
	case !overruled && len(h.with(ballPins)) >= 10:
		h.keepOnly(ballPins, ballLeave, ballSplit, ballBowler, Score)
		return requireEvery(func(frame int) bool { return l.balls[frame][0].pins != 0 && l.balls[frame][1].pins != 0 })
	case !overruled && (frames >= 10 || frames >= 2 && !h.has(Marks) && !h.has(seriesGame)):
		h.keepOnly(frameMarks, Score, ballLeave)
		return requireEvery(func(frame int) bool { return l.frames[frame] != 0 })
	case h.has(Marks) && !chosen(seriesGame):
		h.keepOnly(Marks, Score)
	case h.has(seriesGame) && (chosen(seriesGame) || !chosen(Score)):
		for _, hd := range h.with(Score) {
			if wordSet("scratch scr").hasAny(wordsOf(hd.text)) {
				hd.meaning = meaning{role: ScratchSeries, rank: hd.rank}
			}
		}
		h.keepOnly(seriesGame, ScratchSeries)
	default:
		h.keepOnly(Score)
		for _, hd := range h.with(Score) { // a night's total may stand beside each of its games
			if len(h.with(Score)) > 1 && hd.rank != byHand && s.most(hd.column, isFigure) {
				hd.meaning = meaning{}
			}
		}
	}
	return nil
}

// keepOnly leaves unread the columns that belong to other layouts.
func (h *header) keepOnly(roles ...Role) {
	for _, hd := range h.with(runningTotal) {
		if hd.frame == 10 && (roles[0] == ballPins || roles[0] == frameMarks) {
			hd.meaning = meaning{role: Score, rank: likely}
			if !slices.ContainsFunc(h.with(Score), func(other *heading) bool { return other.rank > total }) {
				hd.rank = pins // a bare "Total" beside it may include handicap
			}
		}
	}
	for _, hd := range h.headings {
		if (hd.holdsGames() || hd.frame > 0 || hd.role == ScratchSeries) && !slices.Contains(roles, hd.role) {
			hd.meaning = meaning{}
		}
	}
}

func requireEvery(has func(frame int) bool) *ColumnsError {
	for frame := range 10 {
		if !has(frame) {
			return &ColumnsError{reason: fmt.Sprintf("the header lacks a column for frame %d", frame+1)}
		}
	}
	return nil
}

// keepOneOfEach leaves one column with each role, and refuses to choose between equals that matter.
func (h *header) keepOneOfEach() *ColumnsError {
	best := map[Role]*heading{}
	var tied [][2]*heading
	for _, hd := range h.headings {
		if !hd.known() || hd.role == seriesGame || hd.role == ScratchSeries {
			continue
		}
		switch other := best[hd.describe()]; {
		case other == nil:
			best[hd.describe()] = hd
		case hd.rank > other.rank:
			best[hd.describe()], other.meaning = hd, meaning{}
		case hd.rank == other.rank && (hd.rank == byHand || (hd.holdsGames() || hd.saysWhoOrWhen()) && headingKey(hd.text) == headingKey(other.text)),
			hd.role == Bowler && hasDigit(hd.text) && hasDigit(other.text): // as "Player 1" and "Player 2" are
			tied = append(tied, [2]*heading{other, hd})
		default:
			hd.meaning = meaning{}
		}
	}
	for _, pair := range tied {
		if pair[0].known() {
			return bothHold(pair[0], pair[1])
		}
		pair[1].meaning = meaning{}
	}
	h.keepOneName(best[Bowler], best[FirstName], best[LastName])
	return nil
}

func bothHold(a, b *heading) *ColumnsError {
	return &ColumnsError{reason: fmt.Sprintf("columns %s and %s (%.40q) both have the role %s: ignore or rename one", a.letter(), b.letter(), b.text, b.describe())}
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
