// Package formats lists every kind of file, for a program that has room for them all.
package formats

import (
	"github.com/pinfall/pinfall/internal/sheet"
	"github.com/pinfall/pinfall/internal/sheet/jsonfile"
	"github.com/pinfall/pinfall/internal/sheet/pinpal"
	"github.com/pinfall/pinfall/internal/sheet/text"
	"github.com/pinfall/pinfall/internal/sheet/xlsx"
)

// All has the default for an export first.
var All = sheet.Formats{text.Format, xlsx.Format, jsonfile.Format, pinpal.Format}
