package sheet

import (
	"cmp"
	"io"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/record"
)

// Options fill in what a file does not say.
type Options struct {
	Bowler string // of rows that name none
	Rules  pinfall.Rules
	Dates  DateOrder
}

// A File is a whole file, ready to import.
type File struct {
	record.Batch
	Bad   []Remark // rows that were refused, in order
	Notes []Remark
}

// Load reads a whole file for importing. Unlike a [Scanner] it needs a bowler
// for each game, and settles dates.
func Load(name string, r io.Reader, options Options) (*File, error) {
	l := loader{Options: options, file: File{Batch: record.Batch{Name: name}}, texts: map[string]string{}, byID: map[string]*record.Game{}, dates: dates{read: map[string]date{}}}
	var err error
	if l.Bowler, err = record.CleanText("name", l.Bowler); err != nil {
		return nil, err
	}
	scanner := Scanner{
		Parser: pinfall.Parser{Rules: options.Rules},
		Row:    l.add,
		Note:   l.note,
	}
	if err := scanner.Scan(r); err != nil {
		return nil, err
	}
	if len(l.file.Games)+len(l.file.Bad) == 0 {
		if notes := l.file.Notes; len(notes) > 0 {
			return nil, record.Invalidf("the file holds no games; on line %d, %s", notes[0].Line, notes[0].Text)
		}
		return nil, record.Invalid("the file holds no games")
	}
	if err := l.settleDates(); err != nil {
		return nil, err
	}
	return &l.file, nil
}

type loader struct {
	Options
	file   File
	dates  dates
	byID   map[string]*record.Game
	texts  map[string]string
	places []Place // of file.Games
}

func (l *loader) note(note Remark) {
	const most = 1000
	switch {
	case len(l.file.Notes) < most:
		l.file.Notes = append(l.file.Notes, note)
	case len(l.file.Notes) == most:
		l.file.Notes = append(l.file.Notes, Remark{note.Place, "notes from here on are not shown"})
	}
}

// share returns the one copy of a text that many games have, so that none keeps its whole row in memory.
func (l *loader) share(text *string) {
	shared, seen := l.texts[*text]
	if !seen {
		shared = strings.Clone(*text)
		l.texts[shared] = shared
	}
	*text = shared
}

func (l *loader) add(row *Row) error {
	if len(l.file.Games)+len(l.file.Bad) >= MaxGames {
		return record.Invalidf("the file has more than %d games: split it", MaxGames)
	}
	game := &record.Imported{Game: row.Game, Unnamed: row.Bowler.Name == ""}
	if err := l.complete(&game.Game, row); err != nil {
		l.file.Bad = append(l.file.Bad, Remark{row.Place, err.Error()})
	} else {
		for _, text := range [...]*string{&game.Bowler.Name, &game.Date, &game.Event, &game.Location} {
			l.share(text)
		}
		l.file.Games, l.places = append(l.file.Games, game), append(l.places, row.Place)
	}
	return nil
}

var (
	gameNumber = regexp.MustCompile(`(?i)^(?:g|gm|game)?[ #]*(\d{1,9})$`)
	bareNumber = regexp.MustCompile(`^\d+(\.0+)?$`)
	gameID     = regexp.MustCompile(`^[a-z0-9]{16,64}$`)
)

// complete adds to a game what only an import needs. Its date is left as written.
func (l *loader) complete(game *record.Game, row *Row) error {
	game.Bowler.Name, game.Date = cmp.Or(game.Bowler.Name, l.Bowler), row.date
	var badDate error
	if game.Date != "" { // even a bad row's date shows which comes first
		badDate = l.dates.add(game.Date, row.Line)
	}
	switch {
	case len(row.Text) <= len("12345.00") && !row.ours && bareNumber.MatchString(row.Text):
		return slip(pinfall.Ambiguous, 0, 0, `%q could be a total, a count or the start of a game: head a column of totals "score", and a count neither "frames", "rolls" nor "balls"`, row.Text)
	case row.Err != nil:
		return row.Err
	case !game.TotalOnly && game.Balls == game.Balls.Rules().NewGame():
		return record.Invalid("the game has no balls")
	case game.Bowler.Name == "":
		return errNoBowler
	case row.ours && !gameID.MatchString(game.ID):
		return record.Invalidf("%.70q is not an id that pinfall wrote: empty the cell to add the game as a new one", game.ID)
	}
	if number, ok := wholeNumber(row.number); ok && number >= 0 {
		game.Number = number
	} else if m := gameNumber.FindStringSubmatch(row.number); m != nil {
		game.Number = atoi(m[1])
	} else if row.number != "" {
		return record.Invalidf("the game number %.40q is not a whole number", row.number)
	}
	if first := l.byID[game.ID]; first != nil && !reflect.DeepEqual(first, game) {
		return record.Invalidf("an earlier row has the same %s: empty the cell to add this game as a new one", idHeader)
	} else if row.ours {
		l.byID[game.ID] = game
	}
	return badDate
}

const errNoBowler = record.Invalid("the row names no bowler")

// NeedsBowler reports whether a bad row lacks only a bowler, which [Options] can give.
func (r Remark) NeedsBowler() bool { return r.Text == string(errNoBowler) }

func (l *loader) settleDates() (err error) {
	if l.Dates == "" {
		if l.Dates, err = l.dates.order(); err != nil {
			return err
		}
	}
	undated := slices.IndexFunc(l.file.Games, func(g *record.Imported) bool { return g.Date == "" && g.ID == "" })
	if undated >= 0 && len(l.dates.read) > 0 {
		l.note(Remark{l.places[undated], "this game has no date, though others do; a merged cell dates only its first row"})
	}
	kept, bad := l.file.Games[:0], len(l.file.Bad)
	for i, game := range l.file.Games {
		if game.Date != "" {
			if game.Date, err = l.dates.resolve(game.Date, l.Dates); err != nil {
				l.file.Bad = append(l.file.Bad, Remark{l.places[i], err.Error()})
				continue
			}
		}
		kept = append(kept, game)
	}
	if l.file.Games = kept; len(l.file.Bad) > bad {
		slices.SortStableFunc(l.file.Bad, func(a, b Remark) int { return cmp.Or(cmp.Compare(a.Sheet, b.Sheet), a.Line-b.Line) })
	}
	return nil
}
