package text

import (
	"bufio"
	"bytes"
	"errors"
	"io"

	"golang.org/x/text/encoding"

	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/sheet"
)

var errLongLine = record.Invalidf("the line is longer than %d KB", sheet.MaxLine>>10)

type line struct {
	number  int
	text    string
	tooLong bool
}

// lines cuts text at any kind of line end, in bounded memory.
type lines struct {
	scanner *bufio.Scanner // nil if there are only the lines ahead
	ahead   []line         // read while looking for a header, and to be read again
	count   int

	afterCR  bool // a line feed now is the rest of the last line end
	skipping bool // through the rest of a line that is too long
	unended  bool // the last token stopped where the input did
}

func newLines(text io.Reader) *lines {
	l := &lines{scanner: bufio.NewScanner(text)}
	l.scanner.Buffer(make([]byte, 2*sheet.MaxLine), 2*sheet.MaxLine)
	l.scanner.Split(l.split)
	return l
}

func (l *lines) next() (line, bool) {
	if len(l.ahead) > 0 {
		first := l.ahead[0]
		l.ahead = l.ahead[1:]
		return first, true
	}
	if l.scanner == nil || !l.scanner.Scan() || l.unended && l.scanner.Err() != nil {
		return line{}, false
	}
	l.count++
	if len(l.scanner.Bytes()) > sheet.MaxLine {
		return line{number: l.count, tooLong: true}, true
	}
	return line{number: l.count, text: l.scanner.Text()}, true
}

// err returns what ended the lines early, once next has reported false.
func (l *lines) err() error {
	if l.scanner == nil {
		return nil
	}
	if errors.Is(l.scanner.Err(), encoding.ErrInvalidUTF8) {
		return sheet.NotText(l.count + 1)
	}
	return l.scanner.Err()
}

func (l *lines) split(data []byte, atEOF bool) (advance int, token []byte, _ error) {
	for advance < len(data) {
		rest := data[advance:]
		if l.afterCR {
			if l.afterCR = false; rest[0] == '\n' {
				advance++
				continue
			}
		}
		end := lineEnd(rest)
		switch {
		case end >= 0:
			advance, l.afterCR = advance+end+1, rest[end] == '\r'
			if !l.skipping {
				return advance, rest[:end], nil
			}
			l.skipping = false
		case l.skipping:
			return len(data), nil, nil
		case len(rest) > sheet.MaxLine || atEOF:
			l.skipping, l.unended = true, atEOF
			return len(data), rest, nil
		default:
			return advance, nil, nil
		}
	}
	return advance, nil, nil
}

func lineEnd(data []byte) int {
	feed := bytes.IndexByte(data, '\n')
	if feed >= 0 {
		data = data[:feed]
	}
	if cr := bytes.IndexByte(data, '\r'); cr >= 0 {
		return cr
	}
	return feed
}
