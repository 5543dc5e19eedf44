package sheet

import (
	"archive/zip"
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"regexp"
)

// maxPart is the most bytes in a piece of a workbook that excelize builds in
// memory at many times its size: a row, or a part such as the styles.
const maxPart = 8 << 20

var (
	sheetPart  = regexp.MustCompile(`(?i)worksheets[/\\][^/\\]+\.xml$`)
	sheetEnd   = regexp.MustCompile(`worksheet\b[^<]*>`)
	parsedPart = regexp.MustCompile(`(?i)(styles|workbook|theme\d*|calcChain|types\])\.xml$|\.rels$`)
)

// checkArchive refuses what excelize would not: parts that would fill memory,
// and a sheet that is cut short, which it reads up to the cut without a word.
func checkArchive(data []byte) error {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return errors.New("it is damaged or cut short")
	}
	var size uint64
	for _, part := range archive.File { // archive/zip holds each part to the size that it declares
		if size += min(part.UncompressedSize64, MaxFile+1); size > MaxFile {
			return fmt.Errorf("unzipped, it is larger than %d MB", MaxFile>>20)
		}
		if part.UncompressedSize64 > maxPart && parsedPart.MatchString(part.Name) {
			return fmt.Errorf("its part %.60q is larger than %d MB", part.Name, maxPart>>20)
		}
	}
	for _, part := range archive.File {
		if sheetPart.MatchString(part.Name) {
			if err := checkSheet(part); err != nil {
				return err
			}
		}
	}
	return nil
}

func checkSheet(part *zip.File) error {
	xml, err := part.Open()
	if err != nil {
		return err
	}
	defer func() { _ = xml.Close() }()
	rows, ended := bufio.NewScanner(xml), false
	rows.Buffer(nil, maxPart)
	rows.Split(func(data []byte, atEOF bool) (int, []byte, error) {
		if end := bytes.LastIndex(data, []byte("row>")); end >= 0 {
			return end + len("row>"), data[:0], nil
		} else if atEOF {
			return 0, data, bufio.ErrFinalToken
		}
		return 0, nil, nil
	})
	for rows.Scan() {
		ended = sheetEnd.Match(rows.Bytes()) // only what follows the last row is kept
	}
	switch {
	case errors.Is(rows.Err(), bufio.ErrTooLong):
		return fmt.Errorf("a row is larger than %d MB", maxPart>>20)
	case rows.Err() != nil || !ended:
		return errors.New("a sheet is damaged or cut short")
	}
	return nil
}
