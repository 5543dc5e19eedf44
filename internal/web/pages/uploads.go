package pages

import (
	"io"
	"net/http"
	"net/url"
	"slices"
	"sync"
	"time"

	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/web/route"
)

// Limits on uploads, which wait between their preview and their import.
const (
	maxUpload   = 32 << 20 // bytes
	keptUploads = 4
	keptFor     = 30 * time.Minute
)

var (
	errUploadTooLarge = route.Refuse(http.StatusRequestEntityTooLarge, "too_large", "the file is larger than %d MB: split it, or use pinfall import", maxUpload>>20)
	errUploadGone     = record.InField("file", route.Refuse(http.StatusNotFound, "not_found", "that upload is no longer kept: choose the file again"))
)

func receiveUpload(r *Request) error {
	next, err := ReceiveUpload(r, "/uploads/")
	if err != nil {
		r.Problem = record.InField("file", err)
		return showFiles(r)
	}
	return r.SeeOther(next)
}

// ReceiveUpload keeps a form's file, and returns the address of its preview under a path.
func ReceiveUpload(r *Request, path string) (string, error) {
	name, data, err := readUpload(r.W, r.Request)
	if err != nil {
		return "", err
	}
	upload := app.Upload{ID: record.NewID(), Name: name, Data: data}
	if path += upload.ID; r.URL.Query().Has("zone") {
		path += "?zone=" + url.QueryEscape(r.URL.Query().Get("zone"))
	}
	return path, keepUpload(r, upload)
}

func readUpload(w http.ResponseWriter, r *http.Request) (name string, data []byte, _ error) {
	if r.ContentLength > maxUpload+route.MaxBody {
		return "", nil, errUploadTooLarge
	}
	// A phone's connection is slow. If the time cannot be given, the usual limit holds.
	_ = http.NewResponseController(w).SetReadDeadline(time.Now().Add(4 * time.Minute))
	r.Body = http.MaxBytesReader(w, r.Body, maxUpload+route.MaxBody)
	parts, err := r.MultipartReader()
	if err != nil {
		return "", nil, route.Unreadable(err)
	}
	part, err := parts.NextPart()
	if err != nil || part.FileName() == "" {
		return "", nil, record.Invalid("choose a file")
	}
	if data, err = io.ReadAll(io.LimitReader(part, maxUpload+1)); len(data) > maxUpload {
		return "", nil, errUploadTooLarge
	}
	return part.FileName(), data, route.Unreadable(err)
}

// uploads wait in a server's memory. The pocket app stores its one, since a browser stops it whenever it is idle.
type uploads struct {
	mu    sync.Mutex
	files []app.Upload

	reading sync.Mutex // one file is read at a time, to bound memory
}

// keepUpload holds a file for a while, in place of the oldest if there is no room.
func keepUpload(r *Request, upload app.Upload) error {
	if r.Pages.Site.Pocket {
		return r.App.KeepUpload(r.Context(), upload)
	}
	u, id := &r.Pages.uploads, upload.ID
	u.mu.Lock()
	defer u.mu.Unlock()
	u.files = append(slices.Delete(u.files, 0, max(len(u.files)+1-keptUploads, 0)), upload)
	time.AfterFunc(keptFor, func() { u.drop(id) })
	return nil
}

func findUpload(r *Request) (app.Upload, error) {
	id, u := r.PathValue("id"), &r.Pages.uploads
	if r.Pages.Site.Pocket {
		if upload, err := r.App.KeptUpload(r.Context()); err != nil || upload.ID == id {
			return upload, err
		}
	}
	u.mu.Lock()
	defer u.mu.Unlock()
	if i := slices.IndexFunc(u.files, func(f app.Upload) bool { return f.ID == id }); i >= 0 {
		return u.files[i], nil
	}
	return app.Upload{}, errUploadGone
}

func (u *uploads) drop(id string) {
	u.mu.Lock()
	defer u.mu.Unlock()
	u.files = slices.DeleteFunc(u.files, func(f app.Upload) bool { return f.ID == id })
}
