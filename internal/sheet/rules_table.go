package sheet

import "slices"

// inDoubt returns the first column of games, unless the user chose it.
func (d *draft) inDoubt() (first *heading, filled cells, ok bool) {
	if games := d.games(); len(games) > 0 && games[0].rank != byHand {
		return games[0], d.sample.in(games[0].column), true
	}
	return &heading{}, nil, false
}

// isOneOfSeveral reports whether the tab may be a mere summary of others, so that less evidence will do.
func (d *draft) isOneOfSeveral() bool {
	wanted, _ := d.tabChoice(d.Name)
	return d.sheet != "" && !wanted
}

// onlyTotals reports whether there are columns of games, all with a heading as vague as "Total".
func (h *header) onlyTotals() bool {
	return h.has(Score) && !h.games().any(func(hd *heading) bool { return !hd.isVague() })
}

// saysWhen reports whether rows are told apart in time, as games are and summaries are not.
func (h *header) saysWhen() bool { return h.has(Date, Week, GameNumber) }

func isUnread(hd *heading) bool { return !hd.known() && hd.role != beside }

func (d *draft) hasRowForEachFrame() (string, bool) {
	const enough = 3 // rows that count up, as a tally of frames would not
	return "", !d.games().any(func(hd *heading) bool { return hd.rank == byHand }) && d.any(func(hd *heading) bool {
		filled := d.sample.in(hd.column)
		isFrame := func(cell string) bool { return meaningOf(cell).role == frameMarks }
		return hd.role != beside && filled.run() >= enough &&
			(wordSet("frame frames fr frm frame# frameno framenum framenumber").has(headingKey(hd.text)) || filled.most(isFrame))
	})
}

func (d *draft) isStandings() (string, bool) {
	first, filled, _ := d.inDoubt()
	return first.name(), !d.has(Date) && d.hasHeading("games gamesplayed gamesbowled gms gp") &&
		(first.isVague() || first.role == Marks && filled.most(isNumber) || first.role == Score && d.isOneOfSeveral())
}

func (d *draft) holdsFigures() (string, bool) {
	first, filled, ok := d.inDoubt()
	switch {
	case !ok || !d.isOneOfSeveral():
		return first.name(), first.isVague() && filled.most(d.isFigure)
	case first.holdsFrame():
		return first.name(), filled.most(isFraction)
	case first.role == Marks:
		return first.name(), filled.most(isNumber) && !d.saysWhen()
	}
	return first.name(), filled.most(d.isFigure) || !slices.ContainsFunc(d.sample, func(line Line) bool {
		return first.in(line.Cells) != "" && !sumsUp(line.extra(first.column).Formula)
	}) && slices.ContainsFunc(d.sample, func(line Line) bool { return sumsUp(line.extra(first.column).Formula) })
}

// isRecords finds rows that are mostly called such things as "High game" and "Average".
func (d *draft) isRecords() (string, bool) {
	first, filled, _ := d.inDoubt()
	return first.name(), d.isOneOfSeveral() && !first.holdsFrame() && filled.most(isNumber) && d.any(func(hd *heading) bool {
		names := d.sample.in(hd.column)
		labels := count(slices.Compact(slices.Sorted(slices.Values(names))), func(cell string) bool { return labelOf(cell) == sureLabel })
		return hd.role != beside && labels > 1 && isMost(labels, max(len(names), len(filled)))
	})
}

func (d *draft) hasTwin() (string, bool) { return "", d.twin }

func (d *draft) isSumOfColumns() (string, bool) {
	first, _, _ := d.inDoubt()
	if first.role != Score {
		return "", false
	}
	addends := d.sample.addends(d.where(isUnread), first.column)
	return first.name() + " is the sum of " + addends.inWords(), addends != nil
}
