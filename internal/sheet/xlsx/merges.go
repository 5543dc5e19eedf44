package xlsx

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"regexp"
	"slices"

	"github.com/xuri/excelize/v2"

	"github.com/pinfall/pinfall/internal/sheet"
)

// A merge is a range of cells that show as one.
type merge struct{ left, top, right, bottom int }

// merges repeats each merged cell's value in the cells that it covers.
type merges struct {
	ahead    []merge    // by their top row
	covering []covering // by column
}

type covering struct {
	text      string
	extra     sheet.Extra
	top, last int // rows
	first     bool
}

var mergeTag = regexp.MustCompile(`mergeCell\s[^>]*ref=["'](\w+):(\w+)["']`)

// readMerges skims a whole tab, since they are listed after its rows.
// Damage is left for the reading of those, which can say where it is.
func readMerges(r io.Reader) (*merges, error) {
	m := &merges{}
	pieces := bufio.NewScanner(r)
	pieces.Buffer(make([]byte, 64<<10), maxPart)
	pieces.Split(func(data []byte, _ bool) (int, []byte, error) {
		if end := bytes.LastIndexByte(data, '>') + 1; end > 0 {
			return end, data[:end], nil
		}
		return 0, nil, nil
	})
	for pieces.Scan() {
		for _, corners := range mergeTag.FindAllSubmatch(pieces.Bytes(), -1) {
			left, top, badStart := excelize.CellNameToCoordinates(string(corners[1]))
			right, bottom, badEnd := excelize.CellNameToCoordinates(string(corners[2]))
			if badStart == nil && badEnd == nil {
				m.ahead = append(m.ahead, merge{left, top, right, bottom})
			}
		}
		if len(m.ahead) > sheet.MaxGames {
			return nil, errors.New("it has too many merged cells")
		}
	}
	slices.SortFunc(m.ahead, func(a, b merge) int { return a.top - b.top })
	return m, nil
}

func (m *merges) cover(line *sheet.Line) {
	for ; len(m.ahead) > 0 && m.ahead[0].top <= line.Number; m.ahead = m.ahead[1:] {
		next := m.ahead[0]
		if next.top < line.Number || next.left > len(line.Cells) || line.Cells[next.left-1] == "" {
			continue
		}
		var extra sheet.Extra
		if next.left <= len(line.Extras) {
			extra = line.Extras[next.left-1]
		}
		right := min(next.right, sheet.MaxColumns)
		m.covering = append(m.covering, make([]covering, max(right-len(m.covering), 0))...)
		for column := next.left; column <= right; column++ {
			m.covering[column-1] = covering{line.Cells[next.left-1], extra, next.top, next.bottom, column == next.left}
		}
	}
	for len(m.covering) > 0 && m.covering[len(m.covering)-1].last < line.Number {
		m.covering = m.covering[:len(m.covering)-1]
	}
	if len(line.Cells) == 0 { // a row with nothing of its own repeats nothing
		return
	}
	for i, c := range m.covering {
		if c.last >= line.Number && (!c.first || c.top < line.Number) {
			put(line, i+1, c.text, sheet.Extra{Shown: c.extra.Shown, Dated: c.extra.Dated, Covered: !c.first, Continued: c.top < line.Number})
		}
	}
}
