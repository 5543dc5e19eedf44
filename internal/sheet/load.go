package sheet

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/record"
)

// Load reads a whole file for importing. Unlike a [Scanner] it needs a bowler for each game, and
// settles dates. Even with an error it returns the tabs and columns, so that they can be chosen.
func Load(name string, r io.Reader, options Options) (*Reading, error) {
	l := loader{
		Options: options, Reading: &Reading{Name: name}, keys: record.Keys{}, changed: map[record.Details]*record.Details{},
		texts: map[string]string{}, details: map[record.Details]*cleanDetails{}, byID: map[string]*Entry{}, dates: dates{read: map[string]date{}},
	}
	err := l.load(r)
	if err != nil {
		l.Games, l.Bad, l.Notes, l.Refused, l.Unnamed = nil, nil, nil, 0, 0
	}
	return l.Reading, err
}

type loader struct {
	Options Options
	*Reading
	dates     dates
	keys      record.Keys
	byID      map[string]*Entry
	texts     map[string]string
	details   map[record.Details]*cleanDetails // by how they were written
	changed   map[record.Details]*record.Details
	last      record.Details // as written, and most often the next row's too
	lastAs    *cleanDetails
	firstText string // of the games that are lines of text
}

type cleanDetails struct {
	record.Details
	err error
}

func (l *loader) load(r io.Reader) (err error) {
	if l.Options.Bowler, err = record.CleanText("name", l.Options.Bowler); err != nil {
		return record.InField("bowler", err)
	}
	if gained := l.Options.recall(); gained != nil {
		l.note(Remark{Text: "as when this sheet was last imported, it is read with " + strings.Join(gained, ", ")})
	}
	l.Kept, l.Options.Rows = l.Options.keep(), maps.Collect(maps.All(l.Options.Rows)) // to which the kept ones are added
	scanner := Scanner{
		Formats: l.Options.Formats, Choices: l.Options.Choices, Parser: pinfall.Parser{Rules: l.Options.Rules}, KeepUnbowled: l.Options.KeepUnbowled,
		Row: l.add, Note: l.note, rowsChosen: l.Kept.Rows,
	}
	scanner.Tab = func(tab TabReading) {
		if wanted, chosen := scanner.tabChoice(tab.Name); chosen {
			l.Kept.Tabs[tab.Name] = wanted
		}
		l.Tabs = append(l.Tabs, tab)
	}
	if err := scanner.Scan(r); err != nil {
		return err
	}
	if err := l.settleDates(); err != nil {
		return err
	}
	tabs := l.judgeTabs()
	if err := l.nameByTabs(); err != nil {
		return err
	}
	l.judgeGames(tabs)
	if err := l.checkHoldsGames(); err != nil {
		return err
	}
	l.refuseIf(func(e *Entry) error {
		if e.Bowler = cmp.Or(e.Bowler, l.Options.Bowler); e.Bowler != "" || e.Unbowled == Vacant {
			return nil
		}
		l.Unnamed++
		return errNoBowler
	})
	l.Bad, l.Notes = l.inOrder(l.Bad), l.inOrder(l.Notes)
	return nil
}

const errNoBowler = record.Invalid("the row names no bowler")

// NeedsBowler reports whether a bad row lacks only a bowler, which [Options] can give.
func (r Remark) NeedsBowler() bool { return r.Text == string(errNoBowler) }

// checkHoldsGames refuses once, and not at every line, a text that is something other than a game a line.
func (l *loader) checkHoldsGames() error {
	const few = 3 // bad lines, which may all be slips
	switch {
	case l.Tabs == nil && l.firstText != "" && l.Refused > few && isMost(l.Refused, l.Refused+len(l.Games)) && !slices.ContainsFunc(l.Games, (*Entry).Complete):
		l.Tabs = []TabReading{{Columns: []Column{{Letter: "A", Key: letterPrefix + "A", Role: Ignore, Example: l.firstText}}}}
		return &Question{AskRoles, fmt.Sprintf("the file is neither a table with a known header nor a game a line; line %d: %s", l.Bad[0].Line, l.Bad[0].Text)}
	case len(l.Games)+len(l.Bad) > 0 || len(l.Options.Rows) > 0:
		return nil
	case len(l.Notes) > 0:
		last := l.Notes[len(l.Notes)-1]
		return record.Invalidf("the file holds no games; line %d: %s", last.Line, last.Text)
	}
	return record.Invalid("the file holds no games")
}

func (l *loader) refuseIf(check func(*Entry) error) {
	l.Games = slices.DeleteFunc(l.Games, func(e *Entry) bool {
		err := check(e)
		if err != nil {
			l.refuse(e.Place, err)
		}
		return err != nil
	})
}

func (l *loader) note(note Remark) {
	if len(l.Notes) < MaxGames {
		note.Text = l.share(note.Text)
		l.Notes = append(l.Notes, note)
	}
}

func (l *loader) refuse(at Place, err error) {
	l.Refused++
	l.Bad = append(l.Bad, Remark{Place: at, Text: l.share(err.Error())})
}

// inOrder sorts remarks by their place, and makes one of those about one row.
func (l *loader) inOrder(remarks []Remark) []Remark {
	position := map[string]int{}
	for i, tab := range l.Tabs {
		position[tab.Name] = i
	}
	slices.SortStableFunc(remarks, func(a, b Remark) int { return cmp.Or(position[a.Sheet]-position[b.Sheet], a.Line-b.Line) })
	merged := remarks[:0]
	for _, r := range remarks {
		if len(merged) == 0 || merged[len(merged)-1].Place != r.Place || r.Line == 0 {
			merged = append(merged, r)
			continue
		}
		last := &merged[len(merged)-1]
		_, cause, _ := strings.Cut(r.Text, ": ")
		if !strings.HasSuffix(last.Text, cmp.Or(cause, r.Text)) && len(last.Text) < 1000 {
			last.Text += "; " + r.Text
		}
	}
	return merged
}

// share returns the one copy of a text that many games have, so that none keeps its whole row in memory.
func (l *loader) share(text string) string {
	shared, seen := l.texts[text]
	if !seen && text != "" {
		shared = strings.Clone(text)
		l.texts[shared] = shared
	}
	return shared
}

func (l *loader) add(row *Row) error {
	if len(l.Games)+l.Refused >= MaxGames {
		return record.Invalidf("the file has more than %d games: split it", MaxGames)
	}
	if l.firstText == "" && row.ID == "" {
		l.firstText = shorten(row.Text)
	}
	entry, err := l.newEntry(row)
	switch {
	case err == nil:
		l.Games = append(l.Games, entry)
	case l.Options.KeepUnbowled: // a league's secretary looks for a score by its week and bowler
		l.refuse(row.Place, fmt.Errorf("%s%w", whose(row), err))
	default:
		l.refuse(row.Place, err)
	}
	return nil
}

// whose returns as much of "week 3: Owls: Ann: " as a row has.
func whose(row *Row) (text string) {
	if row.Week > 0 {
		text = fmt.Sprintf("week %d: ", row.Week)
	}
	for _, name := range []string{row.Team, row.Bowler.Name} {
		if name != "" {
			text += shorten(name) + ": "
		}
	}
	return text
}

// newEntry checks what only an import needs. It leaves the date as written.
func (l *loader) newEntry(row *Row) (*Entry, error) {
	details := l.clean(row) // even a bad row's date shows which comes first
	team, badTeam := record.CleanText("team", row.Team)
	member, badMember := record.CleanText("member number", row.Bowler.Member)
	bare := strings.Trim(row.Text, ",; \t")
	switch {
	case len(bare) <= longestNumber && row.ID == "" && isDigits(dropPoint(bare)):
		return nil, slip(pinfall.Ambiguous, 0, 0, `%q could be a total, a count or the start of a game: head a column of totals "score", and a count neither "frames", "rolls" nor "balls"`, row.Text)
	case row.Err != nil:
		return nil, row.Err
	case !row.Begun() && row.Unbowled == "":
		return nil, record.Invalid("the game has no balls")
	case row.ID != "" && !validID(row.ID):
		return nil, record.Invalidf("%.70q is not an id that pinfall wrote: empty the cell to add the game as a new one", row.ID)
	}
	if err := cmp.Or(row.numberErr, details.err, badTeam, badMember); err != nil {
		return nil, err
	}
	e := &Entry{
		Place: row.Place, Details: &details.Details, ID: strings.Clone(row.ID), Unsent: strings.Clone(row.Unsent), Bowler: l.share(row.Bowler.Name), Member: l.share(member), Team: l.share(team),
		Credits: row.Credits, Number: row.Number, Balls: row.Balls, TotalOnly: row.TotalOnly, Recorded: int16(row.Recorded), Unbowled: row.Unbowled,
	}
	for i := range e.Credits {
		e.Credits[i].Name = l.share(e.Credits[i].Name)
	}
	if first := l.byID[e.ID]; first != nil && !reflect.DeepEqual(first.Game(), e.Game()) {
		return nil, record.Invalidf("an earlier row has the same %s: empty the cell to add this game as a new one", gameID)
	} else if e.ID != "" {
		l.byID[e.ID] = e
	}
	return e, nil
}

func validID(id string) bool {
	return len(id) >= 16 && len(id) <= 64 && strings.Trim(id, "abcdefghijklmnopqrstuvwxyz"+digits) == ""
}

// clean checks a row's details, once for all the rows that have them.
func (l *loader) clean(row *Row) *cleanDetails {
	if l.lastAs != nil && row.Details == l.last {
		return l.lastAs
	}
	d := l.details[row.Details]
	if d == nil {
		written := row.Details
		for _, f := range record.Fields {
			if text, ok := f.In(&written).(*string); ok {
				*text = l.share(*text)
			}
		}
		d = &cleanDetails{Details: written}
		d.Date = ""
		d.err = d.Clean()
		if (isFilled(written.Date) && !isMissing(written.Date)) || row.ID != "" && written.Date != "" {
			d.Date, d.err = written.Date, cmp.Or(l.dates.add(written.Date, row.Line), d.err)
		}
		l.details[written] = d
	}
	l.last, l.lastAs = row.Details, d
	return d
}
