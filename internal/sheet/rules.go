package sheet

import (
	"fmt"
	"strings"
	"sync"
)

// A rule is one judgement about a table, a row, a tab or a game.
//
// To add one, give it a line in the [rulebook], a method that finds its evidence, and cases under its
// name in rules_test.go. The test fails unless each of those cases reads differently without the rule.
// Where the evidence is weak, the rule belongs in a list that asks or remarks, not in one that passes over.
type rule[Subject any] struct {
	name  string
	finds func(Subject) (fact string, found bool)
	says  string // to the user; a verb such as %s stands for the fact
}

// judge returns what the first rule that finds its evidence says, or "".
func judge[Subject any](rules []rule[Subject], subject Subject) string {
	for i := range rules {
		if fact, found := rules[i].finds(subject); found && strings.Contains(rules[i].says, "%") {
			return fmt.Sprintf(rules[i].says, fact)
		} else if found {
			return rules[i].says
		}
	}
	return ""
}

// A columnRule gives a column another role than its heading does.
type columnRule struct {
	name    string
	finds   func(columnCase) bool
	becomes Role
	says    string // after the names of its columns
}

// A rulebook lists the rules by what follows from them. Each list is tried in order.
type rulebook struct {
	columns       []columnRule
	notGames      []rule[*draft]   // the table is passed over
	unclearTables []rule[*draft]   // reading stops, and asks what the columns are
	notGameRows   []rule[*rowCase] // the row is passed over, and a tick brings it back
	doubtfulRows  []rule[*rowCase] // the row is read with a note, since a child can bowl 40 and anyone a triplicate
	summaryTabs   []rule[tabCase]  // the tab is passed over, unless it was chosen
	unbowledGames []rule[gameCase] // the game is passed over, and a tick brings it back
	emptyGames    []rule[gameCase] // the game is passed over, with one note for all such
	doubtfulGames []rule[gameCase] // the game is read, with one note for all such
}

var book = sync.OnceValue(func() *rulebook {
	return &rulebook{
		columns: []columnRule{
			{"box", columnCase.isInBox, beside, "is not read: it stands beside the table, past an empty column"},
			{"bowler's-column", columnCase.isBowlersOwn, bowlersScore, "is read as that bowler's games"},
			{"series-in-a-cell", columnCase.holdsSeries, Series, "is read as several games in each cell"},
			{"absences", columnCase.marksAbsences, Absence, "is read as saying who was absent"},
			{"member-numbers", columnCase.holdsMembers, Member, "is read as the bowlers' member numbers"},
			{"dates-for-weeks", columnCase.hasDatesForWeeks, Date, "is read as dates, which it holds"},
			{"centre-for-lane", columnCase.hasCentreForLane, location, "is read as the location, since it holds no lane's number"},
			{"score-for-number", columnCase.hasScoreForNumber, Score, "is read as the score, since it is part of the total"},
			{"balls-as-equipment", columnCase.namesEquipment, equipment, "is read as equipment, since another column holds the games"},
			{"contradicted", columnCase.isContradicted, Ignore, "is not read: it does not hold what such a heading usually does"},
			{"sum-beside-score", columnCase.isSumBesideScore, Ignore, "is not read: its figures are not single games"},
			{"total-with-handicap", columnCase.isMoreThanScore, Ignore, "is not read: the pins beside it are the score"},
			{"pins-knocked-down", columnCase.isPinsDown, Ignore, "is not read: it is taken for the pins knocked down, and the total beside it for the score"},
		},
		notGames: []rule[*draft]{
			{"frame-a-row", (*draft).hasRowForEachFrame, "it looks like a score sheet with a row for each frame, which is not read: put each game on one row"},
			{"standings", (*draft).isStandings, "beside a count of games, %s is a bowler's standing and not a game"},
			{"figures", (*draft).holdsFigures, "the figures under %s are not single games under these rules"},
			{"records", (*draft).isRecords, "the rows under %s are named as records, not as games"},
		},
		unclearTables: []rule[*draft]{
			{"side-by-side", (*draft).hasTwin, "two tables of games stand side by side: put one under the other, or ignore the columns of one"},
			{"sum-of-columns", (*draft).isSumOfColumns, "%s, so it is not a game"},
		},
		notGameRows: []rule[*rowCase]{
			{"words-for-when", (*rowCase).hasWordsForWhen, "%s"},
			{"named-as-figure", (*rowCase).isNamedAsFigure, "the %.40q row"},
			{"labelled", (*rowCase).isLabelled, "the %.40q row"},
			{"formulas", (*rowCase).hasSummingFormula, "its formulas sum up other rows"},
			{"frame-numbers", (*rowCase).numbersFrames, "it only numbers the frames"},
			{"other-table", (*rowCase).isInOtherTable, "it belongs to the table on line %s, which is not of games"},
			{"night's-totals", (*rowCase).totalsItsNight, "it holds the totals of that night's rows above it"},
			{"handicap-added", (*rowCase).addsHandicap, "it is the row above with a handicap added"},
			{"above-the-games", (*rowCase).sumsUpBelow, "it stands above the games, and holds their %s"},
			{"headings", (*rowCase).headsOtherTable, "it heads another table"},
			{"set-apart", (*rowCase).isSetApart, "it stands apart from the games, and lacks what they have: %s"},
			{"among-summaries", (*rowCase).isAmongSummaries, "it stands among the summaries under the games"},
			{"sums-up", (*rowCase).sumsUpAbove, "it holds the %s of the rows above"},
			{"struck-out", (*rowCase).isStruckOut, "a row of dashes; if it is a game, give it the score 0"},
		},
		doubtfulRows: []rule[*rowCase]{
			{"hidden-row", (*rowCase).isHidden, "the row is hidden, and was read all the same"},
			{"rows-in-a-cell", (*rowCase).holdsRows, "check the quotes: column %s goes on for several lines, and holds what look like rows"},
			{"triplicate", (*rowCase).isTriplicate, "check that this row is of games: each is %s, as in a row of handicaps or an absentee's scores"},
			{"lacks-when", (*rowCase).lacksWhen, "check that this row is of games: it lacks what the rows above have: %s"},
			{"far-below", (*rowCase).isFarBelow, "check that this row is of games: its scores are under half of any above, as points or handicaps are"},
		},
		summaryTabs: []rule[tabCase]{
			{"tab-with-handicap", tabCase.addsHandicap, "it is the tab %.40q with a handicap added"},
			{"tab-of-sums", tabCase.sumsUpTab, "its formulas sum up the games of the tab %.40q"},
			{"repeated-tab", tabCase.repeats, "every game in it is also in another tab"},
			{"row-each", tabCase.hasRowEach, "it has a row for each bowler and no dates or weeks, as a summary does"},
			{"named-a-summary", tabCase.isNamedSummary, "it is named and laid out as a summary"},
		},
		unbowledGames: []rule[gameCase]{
			{"night-of-zeros", gameCase.isInNightOfZeros, "not bowled: a whole series of zeros"},
			{"in-two-tabs", gameCase.isRepeat, "passed over: what %s has too"},
			{"old-copy", gameCase.isInOldCopy, "passed over: %s, which is read"},
		},
		emptyGames: []rule[gameCase]{
			{"column-of-zeros", gameCase.isInColumnOfZeros, "not bowled: %s is mostly 0, so its zeros are not games"},
		},
		doubtfulGames: []rule[gameCase]{
			{"other-squad", gameCase.differsFromTwin, "%s; both are kept, as two games"},
			{"other-rules", gameCase.namesOtherRules, "%s: if that is wrong, give the file's rules, or a column headed Rules"},
			{"zero", gameCase.isLoneZero, "a score of 0 is read as a game: if none was bowled, leave the cell empty"},
			{"undated", gameCase.isUndated, "this game has no date, though others do"},
			{"unnamed", gameCase.lacksNameAbove, "a row with no name does not take the one above it: if it should, fill the names down or merge their cells"},
		},
	}
})

// isMost is the measure of evidence wherever a rule says "most", so that a stray cell decides nothing.
func isMost(part, whole int) bool { return 2*part > whole }

func count[T any](all []T, test func(T) bool) (passed int) {
	for _, one := range all {
		if test(one) {
			passed++
		}
	}
	return passed
}
