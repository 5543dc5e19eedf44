package reconcile

// A matcher finds the game, if there is one, for each row of one file.
type matcher struct {
	*memory
	file     *File
	number   int           // of the file, from 1
	facts    []fingerprint // of each row
	known    factSet       // that some row has
	earlier  []*row        // what each row said last time, if it was there
	censuses map[factSet]census
	queues   map[factSet]*queue
	lastText string
}

func (f *matcher) taken(g *game) bool { return g.takenBy == f.number }

// pair takes a row for one that is remembered. One that is only guessed at is worth remembering.
func (f *matcher) pair(i int, r *row, remember bool) {
	f.link(i, r.game)
	f.earlier[i], f.file.Outcomes[i].sheet, f.file.Outcomes[i].remember = r, r.sheet, remember || r.guessed || r.gone
}

// link takes a row for a game that came from somewhere else.
func (f *matcher) link(i int, g *game) {
	g.takenBy = f.number
	o := &f.file.Outcomes[i]
	o.State, o.game, o.remember = Known, g, true
}

// match goes from the surest evidence to the weakest, and returns the rows that have vanished.
func (f *matcher) match(policy Policy) (vanished []*row) {
	f.pairByID()
	f.pairByDigest()
	found := f.findSheets()
	each := func(least likeness, pass func(*knownSheet)) {
		for _, s := range f.sheets {
			if found[s] >= least {
				pass(s)
			}
		}
	}
	each(excerpt, func(s *knownSheet) { f.pairEqual(s, s.known&f.known) })
	each(excerpt, func(s *knownSheet) { f.pairEqual(s, f.identity(s)) })
	f.linkToOtherGames()
	if policy != Add {
		each(related, func(s *knownSheet) { f.pairEdited(s, score) })
		each(related, func(s *knownSheet) { f.pairEdited(s, date|week) })
		each(related, func(s *knownSheet) { f.pairEdited(s, bowler) })
	}
	f.queues = nil
	each(sameSheet, func(s *knownSheet) {
		if f.file.sheet == nil || len(s.rows) > len(f.file.sheet.rows) {
			f.file.sheet = s
		}
		for _, r := range s.rows {
			if !r.gone && !r.exported && !f.taken(r.game) {
				vanished = append(vanished, r)
			}
		}
	})
	return vanished
}

// pairByID is for pinfall's own export. It brings back a deleted game, unless it was imported here before.
func (f *matcher) pairByID() {
	for i, e := range f.file.Games {
		g := f.byID[e.ID]
		if g == nil {
			continue
		}
		r := g.row
		for r != nil && !r.exported {
			r = r.next
		}
		if r != nil {
			f.pair(i, r, false)
		} else if !g.deleted {
			f.link(i, g)
			f.file.Outcomes[i].remember = false
		}
	}
}

func (f *matcher) pairEqual(s *knownSheet, by factSet) {
	for _, r := range s.rows {
		if f.taken(r.game) {
			continue
		}
		if i := f.next(f.waiting(by), r.facts); i >= 0 {
			f.pair(i, r, false)
		}
	}
}

// pairEdited pairs vanished rows with new ones that differ in just one thing.
func (f *matcher) pairEdited(s *knownSheet, edited factSet) {
	type move struct{ from, to uint64 }
	by, wholeNight := (f.identity(s)|s.known&f.known&event)&^edited, f.identity(s)&(bowler|date|week)
	if f.identity(s)&edited == 0 {
		return
	}
	var rows []*row
	var places []int
	vanished, moved := map[uint64]int{}, map[move]int{}
	for _, r := range s.rows {
		if r.gone || f.taken(r.game) {
			continue
		}
		vanished[r.facts.key(wholeNight)]++
		if i := f.next(f.waiting(by), r.facts); i >= 0 {
			rows, places = append(rows, r), append(places, i)
			moved[move{r.facts.key(wholeNight), f.facts[i].key(wholeNight)}]++
		}
	}
	for n, r := range rows {
		// When one night is dropped and another added, one equal score is chance and no edit.
		m := move{r.facts.key(wholeNight), f.facts[places[n]].key(wholeNight)}
		if edited == score || r.facts.known()&edited == 0 || 2*moved[m] > vanished[m.from] {
			f.pair(places[n], r, false)
		}
	}
}

// linkToOtherGames finds dated rows among the games that were typed, bowled, or read from other files.
func (f *matcher) linkToOtherGames() {
	same := bowler | date | total | rules
	for _, by := range []factSet{same | number | event | marks, same | number, same} {
		q := f.queue(by)
		if len(q.first) == 0 {
			return
		}
		for _, g := range f.games {
			try := func(facts *fingerprint) {
				differing := number
				if g.source != 0 { // what two files say differently is two games
					differing |= event | marks
				}
				if facts.known()&date == 0 || f.taken(g) {
					return
				}
				if i := q.take(facts, func(i int) bool { return f.facts[i].contradicts(facts)&differing == 0 }); i >= 0 {
					f.link(i, g)
				}
			}
			try(g.facts)
			for r := g.row; r != nil; r = r.next { // the game may have been corrected or deleted since
				try(r.facts)
			}
		}
	}
}
