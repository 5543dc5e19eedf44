package pages

import (
	"cmp"
	"fmt"
	"net/http"
	"strconv"

	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/reconcile"
	"github.com/pinfall/pinfall/internal/view"
	"github.com/pinfall/pinfall/internal/web/route"
)

func (p *Pages) fileRoutes() []route.Route {
	return []route.Route{
		p.Show("GET /files", showFiles),
		p.Show("GET /export", export),
		p.Show("POST /uploads", receiveUpload).With(route.OwnBody),
		p.Show("GET /uploads/{id}", previewUpload),
		p.Show("POST /uploads/{id}", submitPreview),
		p.Form("POST /imports/{id}/undo", undoImport, showFiles),
	}
}

func showFiles(r *Request) error {
	imports, err := r.App.Imports(r.Context())
	if err != nil {
		return err
	}
	count := func(name string) int {
		n, _ := strconv.Atoi(r.URL.Query().Get(name)) // anything else is none
		return n
	}
	v := view.Files{Added: count("added"), Changed: count("changed"), Imported: r.URL.Query().Has("added"), MaxUpload: maxUpload}
	for _, past := range imports {
		v.Imports = append(v.Imports, view.PastImport{ID: past.ID, Files: past.Files, Time: past.Time, Games: past.Games})
	}
	if r.URL.Query().Has("removed") {
		v.TakenBack = view.TakenBack(reconcile.TakenBack{Deleted: count("removed"), Restored: count("restored"), Kept: count("kept")})
	}
	return r.Render(view.Page{Title: "Files", Section: "files"}, v)
}

func undoImport(r *Request) (string, error) {
	id, err := route.PathNumber(r.Request)
	if err != nil {
		return "", err
	}
	undone, err := r.App.UndoImport(r.Context(), id)
	return fmt.Sprintf("/files?removed=%d&restored=%d&kept=%d", undone.Deleted, undone.Restored, undone.Kept), err
}

func export(r *Request) error {
	format, badFormat := r.App.Formats.Named(cmp.Or(r.FormValue("format"), "csv"))
	filter, _, badFilter := readFilter(r)
	bowlerID, badBowler := r.Number("bowler")
	if err := cmp.Or(badFormat, badFilter, badBowler); err != nil {
		return err
	}
	filter.BowlerID = int64(bowlerID)
	write, err := r.App.Export(r.Context(), format, filter)
	if err != nil {
		return err
	}
	r.W.Header().Set("Content-Type", format.ContentType)
	r.W.Header().Set("Content-Disposition", `attachment; filename="pinfall-`+app.Today()+"."+format.Name+`"`)
	if err := write(r.W); err != nil {
		route.LogFault(r.Pages.Log, r.Request, err)
		panic(http.ErrAbortHandler) // so that half a file is not saved as a whole one
	}
	return nil
}
