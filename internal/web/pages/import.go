package pages

import (
	"bytes"
	"cmp"
	"fmt"
	"net/url"
	"strings"

	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/reconcile"
	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/sheet"
	"github.com/pinfall/pinfall/internal/view"
)

func previewUpload(r *Request) error {
	upload, err := findUpload(r)
	if err != nil {
		r.Problem = err
		return showFiles(r)
	}
	known, err := r.App.Bowlers(r.Context())
	if err != nil {
		return err
	}
	v := &view.Preview{ID: upload.ID, Name: upload.Name, Known: known[:min(len(known), 200)]}
	r.Problem = cmp.Or(fillPreview(r, upload, v), r.Problem)
	return r.Render(view.Page{Title: "Import " + upload.Name, Section: "files"}, v)
}

func fillPreview(r *Request, upload app.Upload, v *view.Preview) error {
	r.Pages.uploads.reading.Lock()
	defer r.Pages.uploads.reading.Unlock()
	reading, edited, err := readUploaded(r, upload)
	v.Reading = cmp.Or(reading, &sheet.Reading{})
	if v.Tabs = view.NewPreviewTabs(v.Reading.Tabs, r.Form); err != nil {
		return err
	}
	plan, err := r.App.PlanImport(r.Context(), []*sheet.Reading{reading}, edited)
	if err == nil {
		v.Show(plan, r.Form)
	}
	return err
}

// readUploaded reads a file afresh with the choices in the form, and blames a problem on the field that would settle it.
func readUploaded(r *Request, upload app.Upload) (*sheet.Reading, reconcile.Policy, error) {
	options, edited, err := readImportChoices(r.Form)
	if err != nil {
		return nil, "", err
	}
	reading, err := r.App.ReadFile(r.Context(), upload.Name, bytes.NewReader(upload.Data), options)
	return reading, edited, BlameChoice(err)
}

// submitPreview imports what the preview showed, or leads to the preview of other choices.
func submitPreview(r *Request) error {
	choices, err := foldImportChoices(r.PostForm)
	if r.Form = choices; err == nil && r.PostForm.Has("show") {
		address := "/uploads/" + r.PathValue("id") + "?"
		if list, page, turned := strings.Cut(r.PostForm.Get("show"), "="); turned {
			choices.Set(list, page)
			return r.SeeOther(address + choices.Encode() + "#" + url.PathEscape(list))
		}
		return r.SeeOther(address + choices.Encode())
	}
	next := ""
	if err == nil {
		next, err = importUpload(r)
	}
	if r.Problem = err; err != nil {
		return previewUpload(r)
	}
	return r.SeeOther(next)
}

// importUpload reads the file before it takes its turn to write, so that no tap waits for that.
func importUpload(r *Request) (string, error) {
	r.Pages.uploads.reading.Lock()
	defer r.Pages.uploads.reading.Unlock()
	var reading *sheet.Reading
	options := app.ImportOptions{Shown: r.PostForm.Get("shown")}
	upload, unread := findUpload(r)
	if unread == nil {
		reading, options.Edited, unread = readUploaded(r, upload)
	}
	if unread == nil && reading.Refused > 0 && !r.PostForm.Has("skip_bad") {
		unread = record.Invalid("some rows are refused, so nothing was stored")
	}
	next, err := r.once(func(r *Request) (string, error) { // which answers a repeat, though its upload has gone
		if unread != nil {
			return "", unread
		}
		done, err := r.App.Import(r.Context(), []*sheet.Reading{reading}, options)
		if err != nil {
			return "", err
		}
		return fmt.Sprintf("/files?added=%d&changed=%d", done.New, done.Changed), r.App.DropUpload(r.Context())
	})
	if err == nil {
		r.Pages.uploads.drop(upload.ID)
	}
	return next, err
}
