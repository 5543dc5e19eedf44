package sheet

import (
	"bufio"
	"cmp"
	"fmt"
	"io"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/record"
)

// A Scanner reads the games of a file one by one, holding few of them at a time.
type Scanner struct {
	Formats Formats
	Choices
	// Parser reads each game. Its rules hold where a row names none.
	Parser pinfall.Parser
	// Typed says that someone is typing a game a line, so no header is waited for.
	Typed bool
	// KeepUnbowled gives rows for absences, vacancies and blank games, in place of notes.
	KeepUnbowled bool

	// Row is called for each game. The row is reused; an error ends the scan.
	Row func(*Row) error
	// Note is called for what is passed over or assumed. It may be nil.
	Note func(Remark)
	// Tab is called after each tab, read or not. It may be nil.
	Tab func(TabReading)

	rowsSeen   map[string]int
	rowsChosen map[string]bool // as [Kept.Rows]

	meanings memo[meaning]
	dates    memo[date]
	names    memo[writtenName]
	asked    memo[Unbowled]
	labels   memo[label]
}

// Scan reads a file. Its error is about the file as a whole; a bad game is a [Row].
func (s Scanner) Scan(file io.Reader) error {
	s.rowsSeen = map[string]int{}
	r := bufio.NewReaderSize(file, startSize)
	var start []byte
	if !s.Typed {
		start = peekStart(r)
	}
	format, err := s.Formats.recognise(start)
	if err != nil {
		return err
	}
	return format.Read(r, &s)
}

// Emit is how a format hands on a game that it has read by itself.
func (s *Scanner) Emit(row *Row) error {
	if s.leftOut(row.Place, func() []string {
		return []string{row.Bowler.Name, row.Date, row.Text, itoa(row.Number), itoa(row.Total())}
	}) {
		return nil
	}
	return s.emit(row)
}

func (s *Scanner) emit(row *Row) error {
	if name := row.Bowler.Name; name != "" {
		var err error
		if row.ID == "" {
			written := s.names.of(name, readName)
			name, row.Err = written.bare, cmp.Or(row.Err, written.err)
		}
		row.Bowler.Name, err = record.CleanText("name", name)
		row.Err = cmp.Or(row.Err, err)
	}
	return s.Row(row)
}

// Notef is how a format remarks on a place.
func (s *Scanner) Notef(at Place, format string, args ...any) {
	if s.Note != nil {
		s.Note(Remark{Place: at, Text: fmt.Sprintf(format, args...)})
	}
}

func (s *Scanner) passOver(at Place, reason string) {
	if s.Note != nil {
		s.Note(Remark{Place: at, Text: "passed over: " + reason, PassedOver: true})
	}
}

// A memo remembers slow answers about cells that come up again and again, in bounded memory.
type memo[T any] map[string]T

func (m *memo[T]) of(cell string, answer func(string) T) T {
	const most = 4096
	known, found := (*m)[cell]
	if !found {
		if *m == nil || len(*m) >= most {
			*m = memo[T]{}
		}
		known = answer(cell)
		(*m)[cell] = known
	}
	return known
}
