package app

import "context"

// An Upload is a file that waits between its preview and its import.
type Upload struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	Data []byte `json:"data"`
}

// uploads holds at most one, and only where the program may be stopped while someone looks at a preview.
const (
	uploads    = Documents[Upload]("upload")
	lastUpload = "last"
)

// KeepUpload stores a file in place of the one that was waiting.
func (a *App) KeepUpload(ctx context.Context, upload Upload) error {
	return a.write(ctx, func(t *Tx) error { return uploads.Put(t, lastUpload, upload) })
}

// KeptUpload returns the file that is waiting, which has no ID if none is.
func (a *App) KeptUpload(ctx context.Context) (Upload, error) {
	return Query(ctx, a, func(r Reader) (Upload, error) { return uploads.GetOrNone(r, lastUpload) })
}

// DropUpload forgets the file that is waiting.
func (a *App) DropUpload(ctx context.Context) error {
	return a.write(ctx, func(t *Tx) error { return uploads.Delete(t, lastUpload) })
}
