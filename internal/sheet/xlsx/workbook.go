// Package xlsx reads and writes workbooks.
//
// It reads their XML itself. The streaming reader of excelize, which writes them, stops without
// a word where the XML is damaged, and shows neither merged cells nor formulas.
package xlsx

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"path"
	"strings"

	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/sheet"
)

// Format is Excel's workbook.
var Format = sheet.Format{
	Name:        "xlsx",
	ContentType: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
	Recognise:   func(start []byte) bool { return bytes.HasPrefix(start, []byte("PK\x03\x04")) },
	Read:        read,
	Write:       write,
	Size:        size,
	MostGames:   500_000,
}

// Limits on what takes many times its size in memory.
const (
	maxPart = 8 << 20 // bytes in a row, or in a part such as the list of tabs
	maxTabs = 1000

	maxFormats = 1 << 16 // of cells, as in Excel
	maxStyle   = 1 << 10 // bytes
)

func read(r io.Reader, s *sheet.Scanner) error {
	var whole bytes.Buffer
	if err := sheet.CopyWhole(&whole, r); err != nil {
		return err
	}
	book, err := open(whole.Bytes())
	if err != nil {
		return err
	}
	tabs, err := book.tabs()
	if err != nil {
		return unreadable(err)
	}
	return s.ReadTabs(tabs...)
}

func unreadable(err error) error {
	return record.Invalidf("the file cannot be read as an .xlsx workbook: %v", err)
}

type workbook struct {
	parts   map[string]*zip.File // by name, in lower case
	strings []string
	styles  []numberFormat
}

// otherArchives are known by a part that they have.
var otherArchives = []struct{ part, advice string }{
	{"content.xml", "this is an OpenDocument (.ods) file: open it in LibreOffice, and save it as .xlsx or CSV"},
	{"index/document.iwa", numbersAdvice},
	{"index.zip", numbersAdvice},
	{"xl/workbook.bin", "this is a binary Excel (.xlsb) file: open it, and save it as .xlsx or CSV"},
	{"word/document.xml", "this is a Word (.docx) file: copy its table into a spreadsheet, and save that as .xlsx or CSV"},
}

const numbersAdvice = "this is an Apple Numbers (.numbers) file: open it in Numbers, and export it to Excel (.xlsx) or CSV"

func open(data []byte) (*workbook, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, unreadable(errors.New("it is damaged or cut short"))
	}
	book := &workbook{parts: map[string]*zip.File{}}
	var size uint64
	for _, part := range archive.File { // archive/zip holds each part to the size that it declares
		if size += min(part.UncompressedSize64, sheet.MaxFile+1); size > sheet.MaxFile {
			return nil, unreadable(fmt.Errorf("unzipped, it is larger than %d MB", sheet.MaxFile>>20))
		}
		name := partName(part.Name)
		if book.parts[name] = part; path.Ext(name) == ".iwa" {
			return nil, record.Invalid(numbersAdvice)
		}
	}
	for _, other := range otherArchives {
		if book.parts[other.part] != nil {
			return nil, record.Invalid(other.advice)
		}
	}
	return book, nil
}

func partName(name string) string {
	return strings.TrimPrefix(path.Clean(strings.ToLower(strings.ReplaceAll(name, `\`, "/"))), "/")
}

func (b *workbook) open(name string) (io.Reader, error) {
	part := b.parts[name]
	if part == nil {
		return nil, fmt.Errorf("it has no part %.60q; if it is a zipped folder, unzip it first", name)
	}
	return part.Open() // from memory, so there is nothing to close
}

func (b *workbook) unmarshal(name string, into any) error {
	r, err := b.open(name)
	if err != nil {
		return err
	}
	if b.parts[name].UncompressedSize64 > maxPart {
		return fmt.Errorf("its part %.60q is larger than %d MB", name, maxPart>>20)
	}
	return xml.NewDecoder(r).Decode(into)
}

type link struct {
	ID     string `xml:"Id,attr"`
	Type   string `xml:",attr"`
	Target string `xml:",attr"`
}

// links returns the parts that a part refers to, each with its full name and the last word of its type.
func (b *workbook) links(from string) ([]link, error) {
	var list struct {
		Links []link `xml:"Relationship"`
	}
	folder, file := path.Split(from)
	err := b.unmarshal(folder+"_rels/"+file+".rels", &list)
	for i, l := range list.Links {
		if !strings.HasPrefix(l.Target, "/") {
			l.Target = folder + l.Target
		}
		list.Links[i] = link{l.ID, path.Base(l.Type), partName(l.Target)}
	}
	return list.Links, err
}

func (b *workbook) tabs() (tabs []sheet.Tab, err error) {
	main := "xl/workbook.xml"
	outer, _ := b.links("") // without them, it can only be in the usual place
	for _, l := range outer {
		if l.Type == "officeDocument" {
			main = l.Target
		}
	}
	var contents struct {
		Properties struct {
			From1904 bool `xml:"date1904,attr"`
		} `xml:"workbookPr"`
		Sheets []struct {
			Name  string `xml:"name,attr"`
			State string `xml:"state,attr"`
			Link  string `xml:"id,attr"`
		} `xml:"sheets>sheet"`
	}
	if err := b.unmarshal(main, &contents); err != nil {
		return nil, err
	}
	if len(contents.Sheets) > maxTabs {
		return nil, fmt.Errorf("it has more than %d tabs", maxTabs)
	}
	links, err := b.links(main)
	if err != nil {
		return nil, err
	}
	targets := map[string]string{}
	for _, l := range links {
		var err error
		switch targets[l.ID] = l.Target; {
		case b.parts[l.Target] == nil:
		case l.Type == "sharedStrings" && b.strings == nil:
			err = b.readStrings(l.Target)
		case l.Type == "styles" && b.styles == nil:
			err = b.readStyles(l.Target)
		}
		if err != nil {
			return nil, fmt.Errorf("its part %.60q is damaged: %w", l.Target, err)
		}
	}
	taken := map[string]bool{}
	for _, s := range contents.Sheets {
		part := targets[s.Link]
		if s.Link != "" && (taken[part] || part == "") { // the leftover of a macro has no link
			return nil, fmt.Errorf("the tab %.40q has no cells of its own", s.Name)
		}
		taken[part] = true
		tabs = append(tabs, sheet.Tab{
			Name: unescape(s.Name), Hidden: s.State != "" && s.State != "visible", Workbook: true, From1904: contents.Properties.From1904,
			Next: (&worksheet{book: b, part: part}).next,
		})
	}
	return tabs, nil
}

// readStrings reads the texts that cells refer to by number.
func (b *workbook) readStrings(name string) error {
	r, err := b.open(name)
	if err != nil {
		return err
	}
	for in := newTokens(r); ; {
		if _, err := in.seek("si"); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		text, err := in.richText()
		if err != nil {
			return err
		}
		if b.strings = append(b.strings, text); len(b.strings) > 4*sheet.MaxGames {
			return errors.New("there are too many")
		}
	}
}
