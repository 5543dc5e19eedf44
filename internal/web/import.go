package web

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"time"

	"github.com/pinfall/pinfall/internal/match"
	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/sheet"
	"github.com/pinfall/pinfall/internal/store"
)

var errUploadTooLarge = refusal{
	http.StatusRequestEntityTooLarge, "too_large",
	fmt.Sprintf("the file is larger than %d MB: split it, or use pinfall import", maxUpload>>20),
}

func (s *Server) receiveUpload(w http.ResponseWriter, r *http.Request) error {
	name, data, err := readUpload(w, r)
	if err != nil {
		return s.showFiles(w, r, inField("file", err))
	}
	return seeOther(w, r, "/uploads/"+s.uploads.keep(name, data))
}

func readUpload(w http.ResponseWriter, r *http.Request) (name string, data []byte, _ error) {
	if r.ContentLength > maxUpload+maxBody {
		return "", nil, errUploadTooLarge
	}
	// A phone's connection is slow. If the time cannot be given, the usual limit holds.
	_ = http.NewResponseController(w).SetReadDeadline(time.Now().Add(4 * time.Minute))
	r.Body = http.MaxBytesReader(w, r.Body, maxUpload+maxBody)
	parts, err := r.MultipartReader()
	if err != nil {
		return "", nil, unreadable(err)
	}
	part, err := parts.NextPart()
	if err != nil || part.FileName() == "" {
		return "", nil, record.Invalid("choose a file")
	}
	if data, err = io.ReadAll(io.LimitReader(part, maxUpload+1)); len(data) > maxUpload {
		return "", nil, errUploadTooLarge
	}
	return part.FileName(), data, unreadable(err)
}

// A preview is what importing a file would do.
type preview struct {
	ID, Name   string
	Summary    store.Summary
	Games      []*record.Imported // the first few
	Bad, Notes []sheet.Remark     // the first few
	Refused    int
	Unnamed    []sheet.Remark // games that lack only a bowler
	Known      []match.Bowler
}

func (s *Server) previewUpload(w http.ResponseWriter, r *http.Request) error {
	return s.readUploaded(w, r, false)
}

func (s *Server) importUpload(w http.ResponseWriter, r *http.Request) error {
	return s.readUploaded(w, r, true)
}

// readUploaded reads a file afresh with the options in the form, and stores or previews it.
func (s *Server) readUploaded(w http.ResponseWriter, r *http.Request, confirmed bool) error {
	upload, found := s.uploads.find(r.PathValue("id"))
	if !found {
		return s.showFiles(w, r, inField("file", refusal{http.StatusNotFound, "not_found", "that upload is no longer kept: choose the file again"}))
	}
	known, err := s.store.Bowlers(r.Context())
	if err != nil {
		return err
	}
	view := &preview{ID: upload.id, Name: upload.name, Known: known}
	s.uploads.reading.Lock()
	problem := s.runImport(r, upload, view, confirmed)
	s.uploads.reading.Unlock()
	if confirmed && problem == nil {
		s.uploads.drop(upload.id)
		return seeOther(w, r, fmt.Sprint("/files?added=", view.Summary.Added))
	}
	return s.render(w, r, page{Name: "preview", Title: "Import " + upload.name, Section: "files", Problem: problem, View: view})
}

func (s *Server) runImport(r *http.Request, upload uploaded, view *preview, confirmed bool) error {
	const gamesShown, remarksShown = 10, 200
	rules, badRules := parseRules(r.FormValue("rules"))
	order, badOrder := sheet.ParseDateOrder(r.FormValue("dates"))
	bowler, badBowler := record.CleanText("name", r.FormValue("bowler"))
	if err := cmp.Or(inField("rules", badRules), inField("dates", badOrder), inField("bowler", badBowler)); err != nil {
		return err
	}
	file, err := sheet.Load(upload.name, bytes.NewReader(upload.data), sheet.Options{Bowler: bowler, Rules: rules, Dates: order})
	if _, unclear := errors.AsType[*sheet.DateOrderError](err); unclear {
		return inField("dates", record.Invalidf("%v: choose which comes first", err))
	} else if err != nil {
		return record.Invalid(err.Error()) // it is in memory, so the fault is in what it holds
	}
	view.Games, view.Refused = file.Games[:min(len(file.Games), gamesShown)], len(file.Bad)
	view.Unnamed = slices.DeleteFunc(slices.Clone(file.Bad), func(bad sheet.Remark) bool { return !bad.NeedsBowler() })
	bad := slices.DeleteFunc(file.Bad, sheet.Remark.NeedsBowler)
	view.Bad, view.Notes = bad[:min(len(bad), remarksShown)], file.Notes[:min(len(file.Notes), remarksShown)]

	blocked := confirmed && view.Refused > 0 && !r.PostForm.Has("skip_bad")
	view.Summary, err = s.store.Import(r.Context(), []record.Batch{file.Batch}, store.ImportOptions{DryRun: !confirmed || blocked})
	if err == nil && blocked {
		return record.Invalid("some rows are refused, so nothing was stored")
	}
	return err
}
