package sheet

import (
	"slices"
	"strings"
)

// A columnCase is a column as the rules see it.
type columnCase struct {
	*heading
	table *draft
	cells cells
}

// judgeColumns tries each rule on every column that neither the user nor an earlier rule has settled.
func (d *draft) judgeColumns() {
	var cases []columnCase
	for _, hd := range d.headings {
		cases = append(cases, columnCase{hd, d, d.sample.in(hd.column)})
	}
	d.findBoxes(cases)
	for _, rule := range book().columns {
		for _, c := range cases {
			if c.rank != byHand && c.ruling == "" && rule.finds(c) {
				c.meaning, c.ruling = meaning{role: rule.becomes, rank: plain}, rule.says
			}
		}
	}
}

// A block is neighbouring columns with an empty one on either side. That may be a mere spacer within a table.
type block []columnCase

func (b block) any(test func(columnCase) bool) bool { return slices.ContainsFunc(b, test) }

// weight says how much a block looks like the heart of a table of games.
func (b block) weight() (weight int) {
	for _, c := range b {
		if c.holdsGames() {
			weight += (1 + len(c.cells)) * max(c.rank, 1)
		}
	}
	return weight
}

// findBoxes finds the blocks that repeat the headings of the table's heart, or have labels or rows of their own.
func (d *draft) findBoxes(cases []columnCase) {
	blocks := []block{nil}
	for _, c := range cases {
		if last := len(blocks) - 1; c.text != "" || c.known() || c.cells != nil {
			blocks[last] = append(blocks[last], c)
		} else if blocks[last] != nil {
			blocks = append(blocks, nil)
		}
	}
	heart := slices.MaxFunc(blocks, func(a, b block) int { return a.weight() - b.weight() })
	rows := count(d.sample, func(line Line) bool {
		return heart.any(func(c columnCase) bool { return c.holdsGames() && isFilled(c.in(line.Cells)) })
	})
	repeats := func(c columnCase) bool {
		return c.known() && heart.any(func(own columnCase) bool { return own.meaning == c.meaning })
	}
	isOwn := func(c columnCase) bool {
		const gapShare, labelShare = 5, 3 // one row in five unfilled, or one in three a label, is no slip of the pen
		labels := count(c.cells, isLabel)
		uneven := gapShare*(rows-len(c.cells)) > rows || labels > 0 && labelShare*labels >= len(c.cells)
		return c.cells.most(isLabel) || c.column > heart[0].column && (c.text == "" || uneven && (c.saysWhoOrWhen() || c.holdsGames()))
	}
	for _, b := range blocks {
		if b == nil || b[0].heading == heart[0].heading || b.any(func(c columnCase) bool { return c.rank == byHand && c.known() }) {
			continue
		}
		repeatsGames := b.any(func(c columnCase) bool { return c.holdsGames() && repeats(c) && c.cells.most(d.isScore) })
		twin := repeatsGames && b.any(func(c columnCase) bool { return c.saysWhoOrWhen() && repeats(c) }) && isMost(b.weight(), heart.weight())
		goesOn := b.any(func(c columnCase) bool { return c.role == seriesGame || c.frame > 0 }) && (!repeatsGames || d.hasNightsAbove())
		if d.twin = d.twin || twin; twin || !goesOn && (b.any(repeats) || b.any(isOwn)) {
			d.boxes = append(d.boxes, b...)
		}
	}
}

func (c columnCase) isInBox() bool {
	return c.table.boxes.any(func(other columnCase) bool { return other.heading == c.heading })
}

func (c columnCase) isBowlersOwn() bool { return c.table.BowlerColumns && c.mayBeBowlersOwn() }

// mayBeBowlersOwn finds scores under what could be a name, such as Ann, Max or Ball, in a table with no column of names.
func (c columnCase) mayBeBowlersOwn() bool {
	words := wordsOf(c.text)
	return hasLetter(c.text) && c.role != beside && c.rank == likely && c.role != Week && !c.table.has(seriesGame) && labelOf(c.text) != sureLabel &&
		!(handicapWords + " series").hasAny(words) && c.cells.most(func(cell string) bool { return c.table.isLikelyScore(cell) || absenceMarked(cell) != "" }) &&
		!c.table.any(func(hd *heading) bool { return hd.role == Bowler && hd.rank > likely || hd.role == FirstName })
}

// holdsSeries needs the heading too, since a pair of lanes is also a list of numbers.
func (c columnCase) holdsSeries() bool {
	isList := func(cell string) bool {
		return len(splitSeries(cell)) > 1 && cells(splitSeries(cell)).most(c.table.isLikelyScore)
	}
	named := !c.known() && wordSet("game games score scores series").hasAny(wordsOf(c.text)) && !handicapWords.hasAny(wordsOf(c.text))
	lists := count(c.cells, func(cell string) bool { return isList(cell) && !isNumber(cell) })   // "153,67" may be an average
	return (named || c.role == Score) && lists > 0 && c.cells.most(isList) || named && lists > 1 // a few may stand over more summaries
}

// marksAbsences finds yes and no under such headings as "Absent?" and "Present", and "absent" under "Status".
func (c columnCase) marksAbsences() bool {
	asked := attendanceAsked(c.text)
	if asked == askedStatus {
		return c.cells.any(func(cell string) bool { return absenceSpeltOut(cell) != "" })
	}
	return asked != "" && !c.known() && (c.cells == nil || c.cells.most(func(cell string) bool {
		_, err := readAttendance(asked, cell)
		return err == nil
	}))
}

// holdsMembers needs numbers too long to be a tick, or a place in a lineup.
func (c columnCase) holdsMembers() bool {
	const associations wordSet = "member membership sanction card licence license usbc btba ctf tba"
	const shortest = 3
	words := wordsOf(c.text)
	return associations.hasAny(words) && (associations + " id no nr num number #").hasAll(words) &&
		c.cells.most(func(cell string) bool { return hasDigit(cell) && len(cell) >= shortest }) &&
		c.table.any(func(hd *heading) bool {
			return hd != c.heading && (hd.role == Bowler || hd.role == LastName || hd.role == FirstName)
		})
}

func (c columnCase) hasDatesForWeeks() bool { return c.role == Week && c.cells.any(c.table.isDate) }

// hasCentreForLane finds such names as "Elm Lanes".
func (c columnCase) hasCentreForLane() bool {
	return c.role == lane && c.cells.most(IsWord) && c.cells.never(hasDigit) && !c.table.has(location)
}

// hasScoreForNumber finds the "Game" of "Game, Handicap, Total".
func (c columnCase) hasScoreForNumber() bool {
	d := c.table
	return c.role == GameNumber && c.cells.most(d.isLikelyScore) && d.onlyTotals() &&
		d.sample.addends(d.where(func(hd *heading) bool { return hd == c.heading || isUnread(hd) }), d.with(Score)[0].column) != nil
}

func (c columnCase) namesEquipment() bool {
	others := c.table.games().where(func(hd *heading) bool { return hd != c.heading })
	return c.role == Marks && c.rank == likely && len(others) > 0 && (len(others.with(Score)) < len(others) || !c.cells.any(c.table.isGame))
}

// isContradicted finds, among others, weekdays under "Day" and a count under "Frames".
func (c columnCase) isContradicted() bool {
	d := c.table
	switch c.role {
	case Date:
		return c.rank == likely && !c.cells.any(d.looksLikeDate)
	case Week:
		return c.cells.never(isCount)
	case GameNumber:
		return c.cells.never(isCount) && len(d.sample) > 1
	case Bowler:
		return c.cells.most(isNumber) && len(d.with(Bowler))+len(d.with(LastName)) > 1 || c.rank == likely && !c.cells.most(IsWord)
	case equipment:
		return c.rank == likely && c.cells != nil && !c.cells.most(IsWord)
	case seriesGame:
		return c.rank == likely && !d.games().any(func(hd *heading) bool { return d.sample.in(hd.column).most(d.isLikelyScore) })
	case Marks:
		return c.rank != preferred && len(d.games()) > 1 && c.cells.most(isNumber) && !c.cells.any(d.isGame)
	}
	return false
}

// isSumBesideScore finds a night's total beside each of its games.
func (c columnCase) isSumBesideScore() bool {
	return c.role == Score && len(c.table.with(Score)) > 1 && len(c.table.with(Score)) == len(c.table.games()) && c.cells.most(c.table.isFigure)
}

// pinsAndTotal returns the two columns where the score is one of them.
func (d *draft) pinsAndTotal() (pinsColumn, totalColumn *heading) {
	scores := d.with(Score)
	if len(scores) != 2 || d.has(seriesGame) || scores.any(func(hd *heading) bool { return hd.rank > pins }) {
		return nil, nil
	}
	slices.SortStableFunc(scores, func(a, b *heading) int { return b.rank - a.rank })
	if !strings.Contains(headingKey(scores[0].text), "pin") {
		return scores[1], scores[0]
	}
	return scores[0], scores[1]
}

func (c columnCase) isPinsDown() bool {
	pins, _ := c.table.pinsAndTotal()
	return c.heading == pins
}

// isMoreThanScore finds a "Total" whose "Pins" are more than can fall in a game, or where something explains the gap.
func (c columnCase) isMoreThanScore() bool {
	const mostRacks = 12
	d := c.table
	pins, total := d.pinsAndTotal()
	if c.heading != total {
		return false
	}
	type game struct{ pins, total int }
	before, rows, explained := map[string]game{}, 0, 0
	for _, line := range d.sample {
		down, isFilled := wholeNumber(pins.in(line.Cells))
		sum, _ := wholeNumber(total.in(line.Cells))
		if !isFilled || slices.ContainsFunc(line.Cells, isPlainSum) || down > int(d.scale) {
			continue
		} else if down > mostRacks*d.Parser.Rules.NewGame().Next().Standing {
			return true
		}
		name := d.layout().name(line)
		last, isLater := before[name]
		gap := sum - down
		isHandicap := func(hd *heading) bool { return isUnread(hd) && dropPoint(hd.in(line.Cells)) == itoa(gap) }
		// A handicap holds for a night, and a total may also run on, or be the night's.
		if gap < 0 || d.any(isHandicap) || isLater && (gap == last.total-last.pins || gap == last.total || sum == last.total) {
			explained++
		}
		before[name], rows = game{down, sum}, rows+1
	}
	return !isMost(rows-explained, rows) // half is enough, since nothing explains a night's first game
}
