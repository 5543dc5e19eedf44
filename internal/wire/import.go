package wire

import (
	"slices"

	"github.com/pinfall/pinfall/internal/reconcile"
	"github.com/pinfall/pinfall/internal/sheet"
)

// An Import is how some files were read, and what importing them does.
type Import struct {
	Stored bool  `json:"stored"`
	ID     int64 `json:"import,omitzero"`
	reconcile.Counts
	Unfinished int                 `json:"unfinished"`
	Refused    int                 `json:"refused"`
	Bowlers    []*reconcile.Bowler `json:"bowlers"`
	Files      []ImportedFile      `json:"files"`
}

// An ImportedFile is the reading of one file.
type ImportedFile struct {
	Name      string             `json:"file"`
	Tabs      []sheet.TabReading `json:"tabs"`
	Refused   []sheet.Remark     `json:"refused"`
	Notes     []sheet.Remark     `json:"notes"`
	Changes   []sheet.Remark     `json:"changes"`
	AllEdited string             `json:"all_edited,omitzero"`
}

// NewImport describes a plan, with the id of its import if it made one.
func NewImport(plan *reconcile.Plan, id int64, stored bool) Import {
	im := Import{Stored: stored, ID: id, Counts: plan.Counts, Unfinished: plan.Unfinished, Refused: plan.Refused, Bowlers: neverNull(plan.Bowlers)}
	for _, f := range plan.Files {
		var changes []sheet.Remark
		for i, o := range f.Outcomes {
			if o.State == reconcile.Changed {
				changes = append(changes, sheet.Remark{Place: f.Games[i].Place, Text: o.Change})
			}
		}
		im.Files = append(im.Files, ImportedFile{f.Name, neverNull(f.Tabs), neverNull(f.Bad), neverNull(slices.Concat(f.Notes, f.Remarks)), neverNull(changes), f.AllEdited})
	}
	return im
}

func neverNull[T any](list []T) []T {
	if list == nil {
		return []T{}
	}
	return list
}
