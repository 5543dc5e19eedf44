package app

import (
	"context"
	"io"

	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/sheet"
)

// Export returns a function that writes the games that a filter selects. It refuses,
// before anything is written, to make a file that would be too large to import again.
func (a *App) Export(ctx context.Context, format sheet.Format, filter record.Filter) (write func(io.Writer) error, _ error) {
	if err := format.CheckRoom(a.Games(ctx, filter)); err != nil {
		return nil, err
	}
	games := a.Games(ctx, filter)
	if a.Exporting != nil {
		games = a.Exporting(ctx, games)
	}
	return func(w io.Writer) error { return format.Write(w, games) }, nil
}
