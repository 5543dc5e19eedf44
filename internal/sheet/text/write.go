package text

import (
	"encoding/csv"
	"io"
	"strconv"

	"github.com/pinfall/pinfall/internal/sheet"
)

func write(w io.Writer, games sheet.Games) error {
	// Without a byte-order mark Excel reads names in the machine's old code page.
	if _, err := io.WriteString(w, "\ufeff"); err != nil {
		return err
	}
	out := csv.NewWriter(w)
	err := sheet.EachRow(games, func(cells []any) error {
		texts := make([]string, len(cells))
		for i, cell := range cells {
			switch cell := cell.(type) {
			case string:
				texts[i] = sheet.EscapeFormula(cell)
			case int:
				texts[i] = strconv.Itoa(cell)
			}
		}
		return out.Write(texts)
	})
	if err != nil {
		return err
	}
	out.Flush()
	return out.Error()
}
