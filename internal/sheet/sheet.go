// Package sheet reads games from the files that bowlers keep, and writes them
// back out. A file's kind is known by its content, never by its name.
package sheet

import (
	"bufio"
	"bytes"
	"cmp"
	"fmt"
	"io"
	"regexp"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/record"
)

// Limits, far above real use.
const (
	MaxLine     = 64 << 10  // bytes in a line or CSV row
	MaxFile     = 256 << 20 // bytes in a JSON file or a workbook, zipped or not
	MaxGames    = 1_000_000 // in one imported file
	headerLines = 50        // how far down a header is looked for
)

// A Place is where in a file something stands.
type Place struct {
	Sheet string // set only in a workbook with several
	Line  int    // from 1, or 0 for the whole file
}

// In returns the place as "FILE:LINE".
func (p Place) In(file string) string {
	if p.Sheet != "" {
		file = fmt.Sprintf("%s[%q]", file, p.Sheet)
	}
	if p.Line > 0 {
		return fmt.Sprintf("%s:%d", file, p.Line)
	}
	return file
}

// A Remark is something that the user should know about a place.
type Remark struct {
	Place
	Text string
}

// A Row is one game of a file, or the reason why there is none.
type Row struct {
	Place
	record.Game // with Date and Number unset: only an import needs them
	Err         error
	Text        string // the game as written, if it was one piece of text

	date, number string
	ours         bool // from pinfall's own export
}

// A Scanner reads the games of a file one by one. Text and CSV are streamed.
type Scanner struct {
	// Parser reads each game. Its rules hold where a row names none.
	Parser pinfall.Parser
	// Typed says that someone is typing a game a line, so no header is waited for.
	Typed bool
	// Row is called for each game. The row is reused; an error ends the scan.
	Row func(*Row) error
	// Note is called for what is passed over or assumed.
	Note func(Remark)
}

// Scan reads a file. Its error is about the file as a whole; a bad game is a [Row].
func (s Scanner) Scan(file io.Reader) error {
	r := bufio.NewReader(file)
	if first, _ := r.Peek(1); bytes.Equal(first, []byte("P")) && !s.Typed {
		if magic, _ := r.Peek(len(zipMagic)); string(magic) == zipMagic {
			return s.scanWorkbook(r)
		}
	}
	text := bufio.NewReader(decode(r))
	if first, _ := text.Peek(1); bytes.Equal(first, []byte("{")) && !s.Typed {
		if start, _ := text.Peek(64); jsonObject.Match(start) {
			return s.scanJSON(text)
		}
	}
	return s.scanText(newLines(text))
}

const zipMagic = "PK\x03\x04"

// jsonObject tells an export from a game in braces, such as {"X","7/"}.
var jsonObject = regexp.MustCompile(`^\{\s*"[^"]*"\s*:`)

func (s Scanner) notef(at Place, format string, args ...any) {
	if s.Note != nil {
		s.Note(Remark{at, fmt.Sprintf(format, args...)})
	}
}

// emit tidies the texts of a row and hands it on.
func (s Scanner) emit(row *Row) error {
	if row.Bowler.Name != "" || row.Event != "" || row.Location != "" {
		var name, event, location error
		row.Bowler.Name, name = record.CleanText("name", row.Bowler.Name)
		row.Event, event = record.CleanText("event", row.Event)
		row.Location, location = record.CleanText("location", row.Location)
		row.Err = cmp.Or(row.Err, name, event, location)
	}
	return s.Row(row)
}

// readWhole reads a file that cannot be streamed.
func readWhole(r io.Reader) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxFile+1))
	if len(data) > MaxFile {
		return nil, record.Invalidf("the file is larger than %d MB: split it, or save it as CSV", MaxFile>>20)
	}
	return data, err
}
