package sheet

import (
	"bufio"
	"bytes"
	"io"
	"slices"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/pinfall/pinfall/internal/record"
)

// A Format is a kind of file. It is known by its content, never by its name.
type Format struct {
	Name        string // and the file's extension
	ContentType string

	// Recognise is given the start of a file. It is nil for the format that takes any other file.
	Recognise func(start []byte) bool
	Read      func(io.Reader, *Scanner) error

	// Write is nil for a format that is only read. What it writes imports back whole.
	Write func(io.Writer, Games) error
	// Size returns no less than the bytes that a game takes. It is nil for a format that is streamed.
	Size func(*record.Game) int
	// MostGames is set where a file takes fewer than [MaxGames].
	MostGames int
}

// Formats are the kinds of file that a program has room for.
type Formats []Format

// Exports returns the names of the formats that can be written.
func (formats Formats) Exports() (names []string) {
	for _, f := range formats {
		if f.Write != nil {
			names = append(names, f.Name)
		}
	}
	return names
}

// Named returns the format of export with a name.
func (formats Formats) Named(name string) (Format, error) {
	for _, f := range formats {
		if f.Name == name && f.Write != nil {
			return f, nil
		}
	}
	return Format{}, record.Invalidf("unknown format %.40q: choose from %s", name, strings.Join(formats.Exports(), ", "))
}

// unreadable are the kinds of file that people try, and what to do instead.
var unreadable = []struct{ start, advice string }{
	{"\xD0\xCF\x11\xE0", "this is an old Excel .xls file, or a workbook with a password: open it, and save it with no password as %s"},
	{"%PDF-", "this is a PDF file, which has pages and no cells: ask for the spreadsheet behind it, or copy its table into one and save that as %s"},
	{"PK\x03\x04", "this is a workbook (.xlsx, .ods or .numbers), which cannot be read here: save it as %s"},
	{"SQLite format 3", "this is a database, such as a PinPal backup, which cannot be read here: import it with pinfall on a computer"},
	{"<?xml", "this is an XML file, as some programs write under the name .xls: open it in a spreadsheet program, and save it as %s"},
	{"<html", savedAsWebPage},
	{"<!DOCTYPE", savedAsWebPage},
}

const savedAsWebPage = "this is a web page, as some programs write under the name .xls: open it in a spreadsheet program, and save it as %s"

func (formats Formats) recognise(start []byte) (Format, error) {
	for _, f := range formats {
		if f.Recognise != nil && f.Recognise(start) {
			return f, nil
		}
	}
	readable := "CSV"
	if slices.Contains(formats.Exports(), "xlsx") {
		readable = ".xlsx or CSV"
	}
	for _, kind := range unreadable {
		if bytes.HasPrefix(start, []byte(kind.start)) {
			return Format{}, record.Invalid(strings.Replace(kind.advice, "%s", readable, 1))
		}
	}
	if i := slices.IndexFunc(formats, func(f Format) bool { return f.Recognise == nil }); i >= 0 {
		return formats[i], nil
	}
	return Format{}, record.Invalid("this kind of file cannot be read here")
}

// startSize is the most that a format is shown of a file.
const startSize = 8 << 10

// peekStart waits for no more than a line of what may be games, since a program
// that sends them one by one waits for each answer.
func peekStart(r *bufio.Reader) []byte {
	for size := 1; ; size = r.Buffered() + 1 {
		if start, err := r.Peek(min(size, startSize)); err != nil || size > startSize {
			return start
		}
		start, _ := r.Peek(r.Buffered())
		first, _, ended := bytes.Cut(bytes.TrimLeft(start, "\ufeff\xff\xfe\x00"), []byte("\n"))
		if ended && !opensDocument(first) {
			return start
		}
	}
}

// opensDocument reports whether a first line is the start of JSON or XML.
func opensDocument(line []byte) bool {
	return bytes.Count(line, []byte("{")) > bytes.Count(line, []byte("}")) || string(bytes.Trim(line, "\x00\r\t ")) == "[" ||
		bytes.HasPrefix(line, []byte("<")) && IsWord(string(line))
}

// Decode honours a byte-order mark, and fails with [encoding.ErrInvalidUTF8] on what is not text.
func Decode(r io.Reader) io.Reader {
	return transform.NewReader(r, transform.Chain(unicode.BOMOverride(transform.Nop), encoding.UTF8Validator))
}

// NotText is the error for a line that [Decode] fails on.
func NotText(line int) error {
	return record.Invalidf("line %d is not UTF-8 text: save the file as CSV UTF-8", line)
}

// CopyWhole copies a file that cannot be read as it comes, and refuses one past [MaxFile].
func CopyWhole(to io.Writer, file io.Reader) error {
	size, err := io.Copy(to, io.LimitReader(file, MaxFile+1))
	if size > MaxFile {
		return record.Invalidf("the file is larger than %d MB: split it, or save it as CSV", MaxFile>>20)
	}
	return err
}
