package sheet_test

import (
	"strings"
	"testing"

	"github.com/pinfall/pinfall/internal/sheet"
	"github.com/pinfall/pinfall/internal/sheet/formats"
	"github.com/pinfall/pinfall/internal/sheet/text"
)

func TestAdviceNamesOnlyFormatsThatCanBeRead(t *testing.T) {
	for want, known := range map[string]sheet.Formats{" as .xlsx or CSV": formats.All, " as CSV": {text.Format}} {
		for _, file := range []string{"%PDF-1.7\n", "\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1", "<html>"} {
			if _, err := sheet.Load("f", strings.NewReader(file), sheet.Options{Formats: known}); err == nil || !strings.HasSuffix(err.Error(), want) {
				t.Errorf("%q: got %v, want …%s", file, err, want)
			}
		}
	}
}
