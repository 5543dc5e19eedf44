package pages

import (
	"cmp"
	"net/http"
	"strconv"

	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/sheet"
	"github.com/pinfall/pinfall/internal/view"
	"github.com/pinfall/pinfall/internal/web/route"
)

func (p *Pages) fileRoutes() []route.Route {
	return []route.Route{
		p.Show("GET /files", showFiles),
		p.Show("GET /export", export),
		p.Show("POST /uploads", receiveUpload).With(route.OwnBody),
		p.Show("GET /uploads/{id}", previewUpload),
		p.Form("POST /uploads/{id}", importUpload, previewUpload),
		p.Form("POST /imports/{id}/undo", undoImport, showFiles),
	}
}

func showFiles(r *Request) error {
	imports, err := r.App.Imports(r.Context())
	if err != nil {
		return err
	}
	count := func(name string) *int {
		if n, err := strconv.Atoi(r.URL.Query().Get(name)); err == nil {
			return &n
		}
		return nil
	}
	return r.Render(view.Page{Name: "files", Title: "Files", Section: "files", View: struct {
		Imports        []app.Import
		Added, Removed *int
		MaxUpload      int
	}{imports, count("added"), count("removed"), maxUpload}})
}

func undoImport(r *Request) (string, error) {
	id, err := route.PathNumber(r.Request)
	if err != nil {
		return "", err
	}
	games, err := r.App.UndoImport(r.Context(), id)
	return "/files?removed=" + strconv.Itoa(games), err
}

func export(r *Request) error {
	format, badFormat := sheet.FormatNamed(cmp.Or(r.FormValue("format"), "csv"))
	filter, _, badFilter := readFilter(r)
	bowlerID, badBowler := r.Number("bowler")
	if err := cmp.Or(badFormat, badFilter, badBowler); err != nil {
		return err
	}
	filter.BowlerID = int64(bowlerID)
	r.W.Header().Set("Content-Type", format.ContentType)
	r.W.Header().Set("Content-Disposition", `attachment; filename="pinfall-`+app.Today()+"."+format.Name+`"`)
	if err := format.Write(r.W, r.App.Games(r.Context(), filter)); err != nil {
		route.LogFault(r.Pages.Log, r.Request, err)
		panic(http.ErrAbortHandler) // so that half a file is not saved as a whole one
	}
	return nil
}
