package web

import (
	"cmp"
	"net/http"
	"strconv"

	"github.com/pinfall/pinfall/internal/sheet"
	"github.com/pinfall/pinfall/internal/store"
)

func (s *Server) filesPage(w http.ResponseWriter, r *http.Request) error {
	return s.showFiles(w, r, nil)
}

func (s *Server) showFiles(w http.ResponseWriter, r *http.Request, problem error) error {
	imports, err := s.store.Imports(r.Context())
	if err != nil {
		return err
	}
	count := func(name string) *int {
		if n, err := strconv.Atoi(r.URL.Query().Get(name)); err == nil {
			return &n
		}
		return nil
	}
	return s.render(w, r, page{Name: "files", Title: "Files", Section: "files", Problem: problem, View: struct {
		Imports        []store.Import
		Added, Removed *int
		MaxUpload      int
	}{imports, count("added"), count("removed"), maxUpload}})
}

func (s *Server) undoImport(w http.ResponseWriter, r *http.Request) error {
	id, err := pathNumber(r)
	if err != nil {
		return err
	}
	games, err := s.store.UndoImport(r.Context(), id)
	if err != nil {
		return err
	}
	return seeOther(w, r, "/files?removed="+strconv.Itoa(games))
}

func (s *Server) export(w http.ResponseWriter, r *http.Request) error {
	format, badFormat := sheet.FormatNamed(cmp.Or(r.FormValue("format"), "csv"))
	filter, _, badFilter := readFilter(r)
	bowlerID, badBowler := formNumber(r, "bowler")
	if err := cmp.Or(badFormat, badFilter, badBowler); err != nil {
		return err
	}
	filter.BowlerID = int64(bowlerID)
	w.Header().Set("Content-Type", format.ContentType)
	w.Header().Set("Content-Disposition", `attachment; filename="pinfall-`+today()+"."+format.Name+`"`)
	if err := format.Write(w, s.store.Games(r.Context(), filter)); err != nil {
		s.logFault(r, err)
		panic(http.ErrAbortHandler) // so that half a file is not saved as a whole one
	}
	return nil
}
