package sheet

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/pinfall/pinfall"
)

// These rules need all of a file's games at once, so only [Load] applies them.

// A tabCase is a tab as the rules see it, beside the larger ones that are read.
type tabCase struct {
	*TabReading
	games []*Entry
	*workbookCase
}

type workbookCase struct {
	file    *loader
	byTab   map[string][]*Entry
	refused map[string]bool
	holder  map[keptGame]*TabReading
	sayWhen bool // some games have a date or a week
}

// A keptGame is also listed without its date, and by its bowler alone.
type keptGame struct {
	bowler, date string
	total        int
}

const anyTotal = -1

func saysWhen(e *Entry) bool { return e.Date != "" || e.Week != 0 }

// judgeTabs drops the tabs that are laid out like games, but only restate others. It returns the rest, the largest first.
func (l *loader) judgeTabs() (kept [][]*Entry) {
	if len(l.Tabs) < 2 {
		return nil
	}
	w := &workbookCase{file: l, byTab: map[string][]*Entry{}, refused: map[string]bool{}, holder: map[keptGame]*TabReading{}}
	for _, e := range l.Games {
		w.byTab[e.Sheet] = append(w.byTab[e.Sheet], e)
	}
	for _, r := range l.Bad {
		w.refused[r.Sheet] = true
	}
	var tabs []tabCase
	for i := range l.Tabs {
		tabs = append(tabs, tabCase{&l.Tabs[i], w.byTab[l.Tabs[i].Name], w})
	}
	slices.SortStableFunc(tabs, func(a, b tabCase) int { return len(b.games) - len(a.games) })
	dropped := map[string]bool{}
	for _, tab := range tabs {
		if tab.PassedOver == "" && !l.Kept.Tabs[tab.Name] {
			tab.PassedOver = judge(book().summaryTabs, tab)
		}
		if dropped[tab.Name] = tab.PassedOver != ""; dropped[tab.Name] {
			continue
		}
		for _, e := range tab.games {
			name := l.keys.Of(e.Bowler)
			for _, g := range []keptGame{{name, e.Date, e.Total()}, {name, "", e.Total()}, {name, "", anyTotal}} {
				w.holder[g], w.sayWhen = tab.TabReading, w.sayWhen || saysWhen(e)
			}
		}
		kept = append(kept, tab.games)
	}
	l.Games = slices.DeleteFunc(l.Games, func(e *Entry) bool { return dropped[e.Sheet] })
	l.Notes = slices.DeleteFunc(l.Notes, func(r Remark) bool { return dropped[r.Sheet] })
	l.Bad = slices.DeleteFunc(l.Bad, func(r Remark) bool { return dropped[r.Sheet] })
	l.Refused = len(l.Bad) // which so far has a remark for each game
	return kept
}

func (t tabCase) otherTab(test func(other TabReading) bool) (string, bool) {
	for _, other := range t.file.Tabs {
		if other.Name != t.Name && len(t.byTab[other.Name]) > 0 && test(other) {
			return other.Name, true
		}
	}
	return "", false
}

// addsHandicap finds a tab that says so, and whose series are another's, each with so many pins more in every game.
func (t tabCase) addsHandicap() (string, bool) {
	if !handicapWords.hasAny(wordsOf(t.Name)) {
		return "", false
	}
	return t.otherTab(func(other TabReading) (found bool) {
		scratch := t.byTab[other.Name]
		added := func(i int) int { return t.games[i].Total() - scratch[i].Total() }
		for i, e := range t.games {
			inSeries := i > 0 && e.Line == t.games[i-1].Line && e.Details == t.games[i-1].Details
			if len(scratch) != len(t.games) || e.Bowler != scratch[i].Bowler || added(i) < 0 || inSeries && added(i) != added(i-1) {
				return false
			}
			found = found || inSeries && added(i) > 0
		}
		return found
	})
}

// sumsUpTab finds scores that are worked out from several cells of a tab that holds games itself.
func (t tabCase) sumsUpTab() (string, bool) {
	return t.otherTab(func(other TabReading) bool {
		references := strings.Count(t.formula, other.Name+"!") + strings.Count(t.formula, other.Name+"'!")
		return len(t.byTab[other.Name]) >= len(t.games) && references > 0 && (summing().MatchString(t.formula) || strings.Count(t.formula, "!") > 1)
	})
}

func (t tabCase) every(test func(e *Entry, bowler string) bool) bool {
	return len(t.games) > 0 && !slices.ContainsFunc(t.games, func(e *Entry) bool { return !test(e, t.file.keys.Of(e.Bowler)) })
}

// repeats needs more of tabs that are laid out alike, which may be two bowlers' or two weeks' with equal scores by chance.
func (t tabCase) repeats() (string, bool) {
	return "", t.every(func(e *Entry, bowler string) bool {
		other := t.holder[keptGame{bowler, e.Date, e.Total()}]
		return other != nil && e.ID == "" && (e.Date != "" && bowler != "" && len(t.games) > 1 || !slices.Equal(t.roles(), other.roles()))
	})
}

func (tab *TabReading) roles() (roles []Role) {
	for _, c := range tab.Columns {
		if c.Role != Ignore {
			roles = append(roles, c.Role)
		}
	}
	return roles
}

func (t tabCase) hasRowEach() (string, bool) {
	lines := map[string]int{}
	return "", t.sayWhen && !t.refused[t.Name] && t.every(func(e *Entry, bowler string) bool {
		lines[bowler] = cmp.Or(lines[bowler], e.Line)
		return e.TotalOnly && !saysWhen(e) && bowler != "" && t.holder[keptGame{bowler, "", anyTotal}] != nil && lines[bowler] == e.Line
	})
}

func (t tabCase) isNamedSummary() (string, bool) {
	const names wordSet = "summary summaries stats statistics standings averages totals records leaderboard rankings overview dashboard"
	return "", len(t.holder) > 0 && names.hasAny(wordsOf(t.Name)) && (t.refused[t.Name] || !slices.ContainsFunc(t.games, saysWhen))
}

// A gameCase is a game as the rules see it, among the rest of its file.
type gameCase struct {
	*Entry
	above *Entry
	*fileCase
}

type fileCase struct {
	file       *loader
	twins      map[*Entry]*Entry // the same bowler's game of that day in a larger tab, with its number or its score
	isCopy     map[string]bool   // most of the tab's games are in a larger one
	nights     map[bowlersNight]tally
	numbers    map[tabsNumber]tally
	rulesNamed memo[string]
}

type (
	bowlersNight struct {
		bowler, date string
		week         int
	}
	tabsNumber struct {
		tab    string
		number int
	}
	tally struct{ games, zeros int }
)

func isZero(e *Entry) bool { return e.TotalOnly && e.Recorded == 0 && e.ID == "" }

// tallies counts games and zeros by some key. Most files have no zero, and cost nothing.
func tallies[K comparable](games []*Entry, key func(*Entry) K) map[K]tally {
	all := map[K]tally{}
	for _, e := range games {
		if isZero(e) {
			all[key(e)] = tally{zeros: all[key(e)].zeros + 1}
		}
	}
	for _, e := range games {
		if t, ok := all[key(e)]; ok && e.Unbowled == "" {
			all[key(e)] = tally{t.games + 1, t.zeros}
		}
	}
	return all
}

func nightOf(e *Entry) bowlersNight { return bowlersNight{e.Bowler, e.Date, e.Week} }
func numberOf(e *Entry) tabsNumber  { return tabsNumber{e.Sheet, e.Number} }

// judgeGames is given the games of each tab, the largest first.
func (l *loader) judgeGames(tabs [][]*Entry) {
	f := &fileCase{file: l, twins: map[*Entry]*Entry{}, isCopy: map[string]bool{}, nights: tallies(l.Games, nightOf)}
	f.findTwins(tabs)
	l.Games = slices.DeleteFunc(l.Games, func(e *Entry) bool {
		reason := judge(book().unbowledGames, gameCase{e, e, f})
		if reason != "" && !l.Options.Rows[e.Place] {
			l.note(Remark{e.Place, reason, true})
		}
		return reason != "" && !l.Options.Rows[e.Place]
	})
	f.numbers = tallies(l.Games, numberOf)
	said, above := map[string]bool{}, &Entry{}
	sayOnce := func(rules []rule[gameCase], e *Entry) bool {
		text := judge(rules, gameCase{e, above, f})
		if text != "" && !said[text] {
			l.note(Remark{Place: e.Place, Text: text})
			said[text] = true
		}
		return text != ""
	}
	l.Games = slices.DeleteFunc(l.Games, func(e *Entry) bool { return sayOnce(book().emptyGames, e) })
	for _, e := range l.Games {
		sayOnce(book().doubtfulGames, e)
		above = e
	}
}

func (f *fileCase) findTwins(tabs [][]*Entry) {
	const longestDay = 50 // games; so that a file of one day takes no longer than any other
	larger := map[bowlersNight][]*Entry{}
	day := func(e *Entry) bowlersNight {
		return bowlersNight{bowler: f.file.keys.Of(cmp.Or(e.Bowler, f.file.Options.Bowler)), date: e.Date}
	}
	for _, games := range tabs {
		games = slices.DeleteFunc(games, func(e *Entry) bool { return e.Date == "" || e.ID != "" || e.Unbowled != "" })
		taken := map[*Entry]bool{}
		pair := func(fits func(e, other *Entry) bool) {
			for _, e := range games {
				for _, other := range larger[day(e)] {
					if f.twins[e] == nil && !taken[other] && (e.Event == other.Event || e.Event == "" || other.Event == "") && fits(e, other) {
						f.twins[e], taken[other] = other, true
					}
				}
			}
		}
		pair(func(e, other *Entry) bool {
			return other.Total() == e.Total() && (other.Number == e.Number || other.Number == 0 || e.Number == 0)
		})
		isCopy := isMost(len(taken), len(games))
		pair(func(e, other *Entry) bool { return e.Number != 0 && other.Number == e.Number })
		for _, e := range games {
			twin := f.twins[e]
			if f.isCopy[e.Sheet] = isCopy; (twin == nil || !isCopy && twin.Total() != e.Total()) && len(larger[day(e)]) < longestDay {
				larger[day(e)] = append(larger[day(e)], e)
			}
		}
	}
}

// isInNightOfZeros needs several, since a single 0 is a game.
func (g gameCase) isInNightOfZeros() (string, bool) {
	t := g.nights[nightOf(g.Entry)]
	return "", isZero(g.Entry) && saysWhen(g.Entry) && t.zeros > 1 && t.zeros == t.games
}

func (g gameCase) isInColumnOfZeros() (string, bool) {
	t := g.numbers[numberOf(g.Entry)]
	found := isZero(g.Entry) && t.zeros > 1 && isMost(t.zeros, t.games) && !g.file.Options.Rows[g.Place]
	if found && g.Number > 0 {
		return "game " + itoa(g.Number), true
	}
	return "the score", found
}

func (g gameCase) isLoneZero() (string, bool) { return "", isZero(g.Entry) }

func whereIs(e *Entry) string { return fmt.Sprintf("line %d of the tab %.40q", e.Line, e.Sheet) }

func (g gameCase) isRepeat() (string, bool) {
	if twin := g.twins[g.Entry]; twin != nil && twin.Total() == g.Total() {
		return whereIs(twin), true
	}
	return "", false
}

func (g gameCase) differsFromTwin() (string, bool) {
	if twin := g.twins[g.Entry]; twin != nil && twin.Total() != g.Total() {
		return fmt.Sprintf("game %d is %d here, but %d on %s", g.Number, g.Total(), twin.Total(), whereIs(twin)), true
	}
	return "", false
}

func (g gameCase) isInOldCopy() (string, bool) {
	difference, differs := g.differsFromTwin()
	return difference, differs && g.isCopy[g.Sheet]
}

// namesOtherRules finds a tenpin game of an event or a tab called "No-Tap Night" or "Candlepin".
func (g gameCase) namesOtherRules() (string, bool) {
	for _, name := range []string{g.Event, g.Sheet} {
		if name != "" && g.ID == "" && g.Balls.Rules() == pinfall.Tenpin && g.rulesNamed.of(name, rulesNamedIn) != "" {
			return fmt.Sprintf("the games of %.40q count as tenpin, not as %s", name, g.rulesNamed[name]), true
		}
	}
	return "", false
}

func rulesNamedIn(text string) string {
	key := strings.NewReplacer("5pin", "fivepin", "pintap", "notap").Replace(headingKey(text))
	for _, rules := range pinfall.AllRules() {
		if name := strings.TrimRight(rules.String(), digits+"-"); rules != pinfall.Tenpin && strings.Contains(key, headingKey(name)) {
			return name
		}
	}
	return ""
}

func (g gameCase) isUndated() (string, bool) {
	return "", g.Date == "" && g.ID == "" && len(g.file.dates.read) > 0
}

func (g gameCase) lacksNameAbove() (string, bool) {
	return "", g.Bowler == "" && g.Unbowled != Vacant && g.file.Tabs != nil && g.above.Bowler != "" && g.above.Sheet == g.Sheet
}
