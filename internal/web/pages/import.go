package pages

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/url"
	"strings"

	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/sheet"
	"github.com/pinfall/pinfall/internal/view"
)

func previewUpload(r *Request) error {
	known, err := r.App.Bowlers(r.Context())
	if err != nil {
		return err
	}
	v := &view.Preview{Known: known[:min(len(known), 200)]}
	err = ReadUpload(r, v, r.App.ReadFile, func(reading *sheet.Reading) error {
		choices, err := readPolicy(r.Form)
		if err != nil {
			return err
		}
		plan, err := r.App.PlanImport(r.Context(), []*sheet.Reading{reading}, choices)
		if err == nil {
			v.Show(plan, r.Form)
		}
		return err
	})
	if r.Problem = cmp.Or(err, r.Problem); v.Reading == nil {
		return showFiles(r)
	}
	return r.Render(view.Page{Title: "Import " + v.Name, Section: "files"}, v)
}

// A FileReader is [app.App.ReadFile], or one like it.
type FileReader = func(ctx context.Context, name string, file io.Reader, options sheet.Options) (*sheet.Reading, error)

// ReadUpload reads the request's file afresh with the choices in its form, and uses the reading.
// It fills in how the file was read, even with an error, unless the file is no longer kept.
func ReadUpload(r *Request, v *view.Preview, read FileReader, use func(*sheet.Reading) error) error {
	r.Pages.uploads.reading.Lock()
	defer r.Pages.uploads.reading.Unlock()
	upload, err := findUpload(r)
	if err != nil {
		return err
	}
	v.Path, v.Name, v.Reading = r.URL.Path, upload.Name, &sheet.Reading{}
	options, err := readImportChoices(r.Form)
	if err != nil {
		return err
	}
	reading, err := read(r.Context(), upload.Name, bytes.NewReader(upload.Data), options)
	v.Reading = cmp.Or(reading, v.Reading)
	showKept(r.Form, v.Reading.Kept)
	if v.Tabs = view.NewPreviewTabs(v.Reading.Tabs, r.Form); err != nil {
		return blameChoice(err)
	}
	return use(reading)
}

// SubmitPreview imports what a preview showed, or leads to the preview of other choices.
// If the import is refused, the preview is shown again with the reason.
func SubmitPreview(r *Request, importIt, preview func(*Request) error) error {
	choices, err := foldImportChoices(r.PostForm)
	if r.Form = choices; err == nil && r.PostForm.Has("show") {
		address := r.URL.EscapedPath() + "?"
		if list, page, turned := strings.Cut(r.PostForm.Get("show"), "="); turned {
			choices.Set(list, page)
			return r.SeeOther(address + choices.Encode() + "#" + url.PathEscape(list))
		}
		return r.SeeOther(address + choices.Encode())
	}
	if err == nil {
		err = importIt(r)
	}
	if r.Problem = err; err != nil {
		return preview(r)
	}
	return nil
}

func submitPreview(r *Request) error { return SubmitPreview(r, importUpload, previewUpload) }

// importUpload reads the file before it takes its turn to write, so that no tap waits for that.
func importUpload(r *Request) error {
	var next string
	store := func(reading *sheet.Reading, unread error) (err error) {
		next, err = r.once(func(r *Request) (string, error) {
			choices, badPolicy := readPolicy(r.Form)
			if err := cmp.Or(unread, badPolicy); err != nil {
				return "", err
			} else if reading.Refused > 0 && !r.PostForm.Has("skip_bad") {
				return "", record.Invalid("some rows are refused, so nothing was stored")
			}
			done, err := r.App.Import(r.Context(), []*sheet.Reading{reading}, app.ImportOptions{Shown: r.PostForm.Get("shown"), Choices: choices})
			if err != nil {
				return "", err
			}
			return fmt.Sprintf("/files?added=%d&changed=%d", done.New, done.Changed), r.App.DropUpload(r.Context())
		})
		return err
	}
	err := ReadUpload(r, &view.Preview{}, r.App.ReadFile, func(reading *sheet.Reading) error { return store(reading, nil) })
	if errors.Is(err, errUploadGone) { // a repeat still gets its answer
		err = store(nil, err)
	}
	if err != nil {
		return err
	}
	r.Pages.uploads.drop(r.PathValue("id"))
	return r.SeeOther(next)
}
