package pages

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"time"

	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/sheet"
	"github.com/pinfall/pinfall/internal/view"
	"github.com/pinfall/pinfall/internal/web/route"
)

var errUploadTooLarge = route.Refuse(
	http.StatusRequestEntityTooLarge, "too_large",
	"the file is larger than %d MB: split it, or use pinfall import", maxUpload>>20)

func receiveUpload(r *Request) error {
	name, data, err := readUpload(r.W, r.Request)
	if err != nil {
		r.Problem = record.InField("file", err)
		return showFiles(r)
	}
	return r.SeeOther("/uploads/" + r.Pages.uploads.keep(name, data))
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

// A preview is what importing a file would do.
type preview struct {
	ID, Name   string
	Summary    app.Summary
	Games      []*record.Imported // the first few
	Bad, Notes []sheet.Remark     // the first few
	Refused    int
	Unnamed    []sheet.Remark // games that lack only a bowler
	Known      []record.Bowler
}

var errUploadGone = record.InField("file", route.Refuse(http.StatusNotFound, "not_found", "that upload is no longer kept: choose the file again"))

func previewUpload(r *Request) error {
	upload, found := r.Pages.uploads.find(r.PathValue("id"))
	if !found {
		r.Problem = errUploadGone
		return showFiles(r)
	}
	known, err := r.App.Bowlers(r.Context())
	if err != nil {
		return err
	}
	v := &preview{ID: upload.id, Name: upload.name, Known: known}
	r.Problem = cmp.Or(runImport(r, upload, v, false), r.Problem)
	return r.Render(view.Page{Name: "preview", Title: "Import " + upload.name, Section: "files", View: v})
}

func importUpload(r *Request) (string, error) {
	upload, found := r.Pages.uploads.find(r.PathValue("id"))
	if !found {
		return "", errUploadGone
	}
	var v preview
	if err := runImport(r, upload, &v, true); err != nil {
		return "", err
	}
	r.Pages.uploads.drop(upload.id)
	return fmt.Sprint("/files?added=", v.Summary.Added), nil
}

func runImport(r *Request, upload uploaded, v *preview, confirmed bool) error {
	r.Pages.uploads.reading.Lock()
	defer r.Pages.uploads.reading.Unlock()
	const gamesShown, remarksShown = 10, 200
	rules, badRules := route.ParseRules(r.FormValue("rules"))
	order, badOrder := sheet.ParseDateOrder(r.FormValue("dates"))
	bowler, badBowler := record.CleanText("name", r.FormValue("bowler"))
	if err := cmp.Or(record.InField("rules", badRules), record.InField("dates", badOrder), record.InField("bowler", badBowler)); err != nil {
		return err
	}
	file, err := sheet.Load(upload.name, bytes.NewReader(upload.data), sheet.Options{Bowler: bowler, Rules: rules, Dates: order})
	if _, unclear := errors.AsType[*sheet.DateOrderError](err); unclear {
		return record.InField("dates", record.Invalidf("%v: choose which comes first", err))
	} else if err != nil {
		return record.Invalid(err.Error()) // it is in memory, so the fault is in what it holds
	}
	v.Games, v.Refused = file.Games[:min(len(file.Games), gamesShown)], len(file.Bad)
	v.Unnamed = slices.DeleteFunc(slices.Clone(file.Bad), func(bad sheet.Remark) bool { return !bad.NeedsBowler() })
	bad := slices.DeleteFunc(file.Bad, sheet.Remark.NeedsBowler)
	v.Bad, v.Notes = bad[:min(len(bad), remarksShown)], file.Notes[:min(len(file.Notes), remarksShown)]

	blocked := confirmed && v.Refused > 0 && !r.PostForm.Has("skip_bad")
	v.Summary, err = r.App.Import(r.Context(), []record.Batch{file.Batch}, app.ImportOptions{DryRun: !confirmed || blocked})
	if err == nil && blocked {
		return record.Invalid("some rows are refused, so nothing was stored")
	}
	return err
}
