package sheet

import (
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/unicode/norm"
)

var (
	headingWords = Pattern(`\pL+|\d+|[%#]`)
	camelCase    = Pattern(`(\p{Ll})(\p{Lu}\p{Ll})`)
)

// wordsOf reduces a heading to its words and numbers: "Frame1_Ball2" to "frame 1 ball 2".
func wordsOf(heading string) []string {
	return headingWords().FindAllString(strings.ToLower(camelCase().ReplaceAllString(norm.NFKC.String(heading), "$1 $2")), -1)
}

// headingKey is what headings have in common when only case, spacing and punctuation differ.
func headingKey(heading string) string { return strings.Join(wordsOf(heading), "") }

// A wordSet is a few words, with spaces between.
type wordSet string

func (set wordSet) has(word string) bool {
	return word != "" && strings.Contains(" "+string(set)+" ", " "+word+" ")
}

func (set wordSet) hasAny(words []string) bool { return slices.ContainsFunc(words, set.has) }

func (set wordSet) hasAll(words []string) bool {
	return !slices.ContainsFunc(words, func(word string) bool { return !set.has(word) })
}

const (
	handicapWords wordSet = "handicap handicapped hdcp hcp hdp hdc hc"
	scratchWords  wordSet = "scratch scr"
	// figureWords head a column that is worked out from games.
	figureWords wordSet = "average averages avg ave mean high highest hi low lowest best worst max min rank % diff difference over under cumulative running"
	// asideWords make a heading about something other than its telling word.
	asideWords wordSet = "id type count cnt opponent opp opposing vs speed weight fee fees birth born joined updated created modified email phone points pts"
)

// plainHeadings are known whole, by their key.
var plainHeadings = sync.OnceValue(func() map[string]meaning {
	known := map[string]meaning{}
	for m, keys := range map[meaning]string{
		{role: gameID, rank: plain}:        "pinfallid",
		{role: credits, rank: likely}:      "credits",
		{role: Bowler, rank: preferred}:    "bowler bowlername bowlersname",
		{role: Bowler, rank: plain}:        "player playername",
		{role: Bowler, rank: total}:        "name names fullname",
		{role: FirstName, rank: plain}:     "firstname first givenname forename fname",
		{role: LastName, rank: plain}:      "lastname last surname familyname lname",
		{role: Team, rank: plain}:          "team teamname school",
		{role: Date, rank: preferred}:      "date",
		{role: Date, rank: plain}:          "gamedate datetime",
		{role: Week, rank: plain}:          "week wk",
		{role: GameNumber, rank: plain}:    "game gm gamenum gamenumber gameno gamenr game# gm#",
		{role: Rules, rank: plain}:         "rules",
		{role: event, rank: preferred}:     "event",
		{role: event, rank: plain}:         "league",
		{role: location, rank: plain}:      "location",
		{role: equipment, rank: plain}:     "ball ballused ballsused ballname bowlingball strikeball equipment",
		{role: lane, rank: plain}:          "lane lanes pair lanepair lane# laneno lanenumber",
		{role: Marks, rank: preferred}:     "marks",
		{role: Marks, rank: plain}:         "frames",
		{role: Marks, rank: total}:         "rolls",
		{role: Marks, rank: likely}:        "balls",
		{role: Score, rank: plain}:         "score scores gamescore myscore yourscore actualscore rawscore bowlingscore bowlerscore playerscore",
		{role: Score, rank: finalScore}:    "finalscore",
		{role: Score, rank: totalScore}:    "totalscore gametotal",
		{role: Score, rank: pins}:          "pins pinfall",
		{role: Score, rank: total}:         "total totalpins",
		{role: ScratchSeries, rank: plain}: "ss",
	} {
		for key := range strings.FieldsSeq(keys) {
			known[key] = m
		}
	}
	return known
})

// tellingWords give a heading its role whatever stands around them. The first that is there wins.
var tellingWords = []struct {
	words wordSet
	role  Role
}{
	{"notes note comments comment remarks remark memo", notes},
	{"date dates day when timestamp", Date},
	{"pattern patterns oil condition conditions", oilPattern},
	{"week wk", Week},
	{"ball", equipment},
	{"center centre house alley venue location", location},
	{"lane lanes", lane},
	{"team", Team},
	{"event league tournament tourney competition", event},
	{"bowler bowlers player players athlete member", Bowler},
}

const (
	framePart   = `(?:f|fr|frame) 0?([1-9]|10)`
	gamePart    = `(?:g|gm|game|score)(?: no| #)? (\d{1,3})`
	weekPart    = `(?:w|wk|week)(?: no| #)? (\d{1,3})`
	scratchPart = `(?: scratch| scr)?(?: score| pins)?`
)

var (
	frameHeading    = Pattern(`^` + framePart + `$`)
	runningHeading  = Pattern(`^` + framePart + ` (?:score|total|running|running total|cumulative)$`)
	ballHeading     = Pattern(`^` + framePart + ` (?:(?:b|t|r|ball|throw|roll|shot) )?([123])(?: (?:st|nd|rd)(?: ball)?)?(?: (pins|leave|split|bowler|player))?$`)
	gameHeading     = Pattern(`^(?:scratch |scr |scores |games )?(?:` + gamePart + `|(\d{1,2}) (?:st|nd|rd|th)(?: game| gm)?|# (\d)|(?:games|scores|scratch) (\d))` + scratchPart + `$`)
	weekGameHeading = Pattern(`^` + weekPart + ` (?:` + gamePart + `|(\d)(?: st| nd| rd| th)?)` + scratchPart + `$`)
	gameWeekHeading = Pattern(`^` + gamePart + ` ` + weekPart + `$`)
	dateGameHeading = Pattern(`(?i)^(.{6,}?)[ _]+(?:g|gm|game) ?(\d)$`)
	dashedNumber    = Pattern(`^[-–] ?(\d{1,2}) ?[-–]$`)

	numberWords = sync.OnceValue(func() *strings.Replacer {
		return strings.NewReplacer("first", "1 st", "second", "2 nd", "third", "3 rd", "fourth", "4 th", "fifth", "5 th", "sixth", "6 th",
			"one", "1", "two", "2", "three", "3", "four", "4", "five", "5", "six", "6")
	})
)

// meaningOf reads one heading by itself.
func meaningOf(heading string) meaning {
	const longest = 80 // beyond which it is a sentence
	if heading == "" || len(heading) > longest {
		return meaning{}
	}
	words := wordsOf(heading)
	if m, found := plainHeadings()[strings.Join(words, "")]; found {
		return m
	}
	if m := numberedMeaning(heading, numberWords().Replace(strings.Join(words, " "))); m.known() {
		return m
	}
	switch {
	case (handicapWords + " " + figureWords + " " + asideWords).hasAny(words) && !wordSet("league tournament").has(words[len(words)-1]):
		return meaning{}
	case scratchWords.hasAny(words):
		return scratchMeaning(words)
	case wordSet("score scores total pins series games frame").hasAny(words):
		return meaning{}
	case slices.Contains(words, "name") && wordSet("first given").hasAny(words):
		return meaning{role: FirstName}
	case slices.Contains(words, "name") && wordSet("last family").hasAny(words):
		return meaning{role: LastName}
	}
	for _, telling := range tellingWords {
		if telling.words.hasAny(words) {
			return meaning{role: telling.role}
		}
	}
	return meaning{}
}

func scratchMeaning(words []string) meaning {
	const aboutOneGame wordSet = "scratch scr score game pins pinfall"
	switch {
	case aboutOneGame.hasAll(words):
		return meaning{role: Score, rank: preferred}
	case slices.Contains(words, "team"):
		return meaning{}
	case wordSet("series ser").hasAny(words):
		return meaning{role: ScratchSeries, rank: preferred}
	case (aboutOneGame + " total tot").hasAll(words):
		return meaning{role: Score, rank: finalScore}
	}
	return meaning{}
}

// numberedMeaning reads the heading of a frame, a ball or a game in a series.
func numberedMeaning(heading, words string) meaning {
	if m := ballHeading().FindStringSubmatch(words); m != nil {
		roles := map[string]Role{"": ballPins, "pins": ballLeave, "leave": ballLeave, "split": ballSplit, "bowler": ballBowler, "player": ballBowler}
		return meaning{role: roles[m[3]], rank: plain, frame: atoi(m[1]), ball: atoi(m[2])}
	}
	if m := frameHeading().FindStringSubmatch(words); m != nil {
		return meaning{role: frameMarks, rank: plain, frame: atoi(m[1])}
	}
	if m := runningHeading().FindStringSubmatch(words); m != nil {
		return meaning{role: runningTotal, rank: plain, frame: atoi(m[1])}
	}
	game := meaning{role: seriesGame, rank: plain}
	if m := gameHeading().FindStringSubmatch(words); m != nil {
		game.game = atoi(strings.Join(m[1:], ""))
	} else if m := dashedNumber().FindStringSubmatch(heading); m != nil {
		game.game = atoi(m[1])
	} else if m := weekGameHeading().FindStringSubmatch(words); m != nil {
		game.week, game.game = atoi(m[1]), atoi(m[2]+m[3])
	} else if m := gameWeekHeading().FindStringSubmatch(words); m != nil {
		game.game, game.week = atoi(m[1]), atoi(m[2])
	} else if m := dateGameHeading().FindStringSubmatch(heading); m != nil && readDate(m[1]).valid() && !readDate(m[1]).lacksYear {
		game.date, game.game = m[1], atoi(m[2])
	} else {
		return meaning{}
	}
	return game
}
