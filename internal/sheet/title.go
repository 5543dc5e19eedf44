package sheet

// A title is when the rows under it were bowled, where they do not say so themselves.
type title struct {
	week int
	date string // as written
}

// readTitles reads the lines over a table's header, and its tab's name.
func (t *table) readTitles() {
	above := t.header.above
	for _, text := range []string{column(1).in(above[0].Cells), column(1).in(above[1].Cells), t.Name} {
		if t.title = t.titleIn(text); t.title != (title{}) {
			return
		}
	}
	nameless := t.bowler+t.firstName+t.lastName == 0
	if text := loneCell(above[0]); nameless && t.tables > 0 && IsWord(text) && !hasDigit(text) {
		t.Notef(Place{t.sheet, above[0].Number}, "the title %.40q is not read: if it names a bowler, give the sheet a column of names", text)
	}
}

// readBanner takes a line among the games that says only "Week 2", or a date, as the title of those below.
func (t *table) readBanner(line Line) bool {
	text := loneCell(line)
	if text == "" || t.week != 0 {
		return false
	}
	next := t.titleIn(text)
	if next != (title{}) {
		t.title = next
		t.fit.seeNoGame(Line{})
	}
	return next != title{}
}

func (t *table) titleIn(text string) (found title) {
	m := weekTitle.FindStringSubmatch(text)
	if len(t.nights) > 1 || m != nil && weekRange.MatchString(m[2]) {
		return found
	}
	// Over one bowler's rows, a date alone may be where the season starts.
	if m != nil || t.bowler+t.firstName+t.lastName != 0 && !isNumber(text) && t.isDate(text) {
		found.week, found.date = t.weekAndDate(text)
	}
	if t.date+t.week != 0 {
		found.date = ""
	}
	return found
}
