package xlsx

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"math"
	"regexp"
	"strconv"
	"strings"
)

// A numberFormat is as much of a style as changes what a number says.
type numberFormat struct {
	dated    bool
	sections []section // for positive numbers, negative ones and zero
}

type section struct {
	before, after string
	digits        int // that it is padded to with zeros
}

// readStyles reads the number format of each style that a cell can have.
func (b *workbook) readStyles(name string) error {
	r, err := b.open(name)
	if err != nil {
		return err
	}
	in, own := newTokens(r), map[int]numberFormat{}
	e, err := in.seek("numFmt", "cellXfs")
	for ; err == nil && e.Name.Local == "numFmt" && len(own) < maxFormats; e, err = in.seek("numFmt", "cellXfs") {
		own[number(e, "numFmtId")] = readNumberFormat(attribute(e, "formatCode"))
	}
	if errors.Is(err, io.EOF) {
		return nil
	} else if err != nil {
		return err
	}
	in.budget.N = maxFormats * maxStyle
	return in.eachChild(func(style xml.StartElement) error {
		id := number(style, "numFmtId")
		format, isOwn := own[id]
		if !isOwn { // the standard numbers its dates so
			format.dated = id >= 14 && id <= 17 || id == 22 || id >= 27 && id <= 36 || id >= 50 && id <= 58
		}
		if len(b.styles) < maxFormats {
			b.styles = append(b.styles, format)
		}
		return nil
	})
}

// formatPiece is a quoted text, an escaped letter, a colour or condition, padding, or one sign.
var formatPiece = regexp.MustCompile(`"[^"]*"|\\.|\[[^]]*]|[_*].|(?i:general)|.`)

func readNumberFormat(code string) numberFormat {
	const longest = 255 // as Excel has it
	f, numbered := numberFormat{sections: []section{{}}}, false
	for _, piece := range formatPiece.FindAllString(code[:min(len(code), longest)], -1) {
		switch s := &f.sections[len(f.sections)-1]; {
		case piece == ";":
			f.sections, numbered = append(f.sections, section{}), false
		case len(piece) == 1 && strings.ContainsAny(piece, "dmyDMY"):
			f.dated = true
		case len(piece) == 1 && strings.ContainsAny(piece, "0#?") || strings.EqualFold(piece, "general"):
			s.digits, numbered = s.digits+strings.Count(piece, "0"), true
		case strings.ContainsAny(piece[:1], "[_*"):
		case numbered:
			s.after += strings.Trim(piece, `"\`)
		default:
			s.before += strings.Trim(piece, `"\`)
		}
	}
	return f
}

// show returns a whole number with what its format adds, or "" if that is nothing.
func (f numberFormat) show(value string) string {
	n, err := strconv.ParseFloat(value, 64)
	if err != nil || f.dated || f.sections == nil {
		return ""
	}
	s := f.sections[0]
	if n < 0 && len(f.sections) > 1 {
		s, n = f.sections[1], math.Abs(n)
	} else if n == 0 && len(f.sections) > 2 {
		s = f.sections[2]
	}
	if shown := fmt.Sprintf("%s%0*.0f%s", s.before, s.digits, n, s.after); shown != value && !strings.ContainsAny(s.before+s.after, ".,") {
		return strings.TrimSpace(shown)
	}
	return ""
}
