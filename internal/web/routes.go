package web

import (
	"io"
	"net/http"
	"strings"

	"github.com/klauspost/compress/gzhttp"
)

// maxBody is the most bytes in a request, other than an upload.
const maxBody = 64 << 10

// A handler leaves its errors to [Server.fail].
type handler func(http.ResponseWriter, *http.Request) error

type route struct {
	pattern string
	handler handler
	traits  traits
}

type traits uint8

const (
	keyed  traits = 0         // needs the key, when the server has one
	public traits = 1 << iota // never needs the key
	stream                    // is not compressed: a compressor for each listener would cost a megabyte
	upload                    // reads its own body
)

func (s *Server) routes() []route {
	routes := []route{
		{"/", s.unrouted, keyed},
		{"GET /healthz", health, public},
		{"GET /static/{sum}/{file}", serveStatic, public},
		{"GET /calculator", s.calculator, public},
		{"GET /signin", s.signInPage, public},
		{"POST /signin", s.signIn, public},
		{"POST /signout", s.signOut, public},
		{"GET /watch/{watch}", s.watchPage, public},
		{"GET /watch/{watch}/events", s.watchEvents, public | stream},
		{"GET /watch/{watch}/qr.svg", s.watchCode, public},

		{"GET /{$}", s.home, keyed},
		{"GET /matches", s.matchList, keyed},
		{"POST /matches", s.startMatch, keyed},
		{"GET /matches/{id}", s.matchPage, keyed},
		{"POST /matches/{id}", s.pressKey, keyed},
		{"GET /matches/{id}/events", s.matchEvents, keyed | stream},
		{"GET /matches/{id}/correct", s.correctionPage, keyed},
		{"POST /matches/{id}/correct", s.pressCorrectionKey, keyed},
		{"GET /matches/{id}/options", s.optionsPage, keyed},
		{"POST /matches/{id}/options", s.changeOption, keyed},
		{"GET /matches/{id}/sheet", s.sheetPage, keyed},
		{"POST /matches/{id}/delete", s.deleteMatch, keyed},

		{"GET /bowlers", s.bowlerTable, keyed},
		{"GET /bowlers/{id}", s.bowlerPage, keyed},
		{"POST /bowlers/{id}", s.changeBowler, keyed},
		{"GET /bowlers/{id}/charts/{chart}/{theme}", s.chart, keyed},
		{"GET /games/new", s.newGamesPage, keyed},
		{"POST /games/new", s.addGames, keyed},
		{"GET /games/{id}", s.gamePage, keyed},
		{"POST /games/{id}", s.changeGame, keyed},
		{"POST /games/{id}/delete", s.deleteGame, keyed},

		{"GET /files", s.filesPage, keyed},
		{"GET /export", s.export, keyed},
		{"POST /uploads", s.receiveUpload, keyed | upload},
		{"GET /uploads/{id}", s.previewUpload, keyed},
		{"POST /uploads/{id}", s.importUpload, keyed},
		{"POST /imports/{id}/undo", s.undoImport, keyed},

		{"GET /api/v1/openapi.yaml", serveOpenAPI, public},
		{"POST /api/v1/score", apiScore, keyed},
		{"GET /api/v1/matches", s.apiListMatches, keyed},
		{"POST /api/v1/matches", s.apiCreateMatch, keyed},
		{"GET /api/v1/matches/{id}", s.apiMatch, keyed},
		{"DELETE /api/v1/matches/{id}", s.apiDeleteMatch, keyed},
	}
	for name := range actions {
		routes = append(routes, route{"POST /api/v1/matches/{id}/" + name, s.apiAction(name), keyed})
	}
	return routes
}

func (s *Server) serve(route route) http.Handler {
	serve := http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		err := s.admit(r, route.traits&public != 0)
		if err == nil && route.traits&upload == 0 {
			err = readForm(w, r)
		}
		if err == nil {
			err = route.handler(w, r)
		}
		if err != nil {
			s.fail(w, r, err)
		}
	})
	if route.traits&stream != 0 {
		return serve
	}
	return gzhttp.GzipHandler(serve)
}

// readForm bounds the body. It leaves the API's alone, which curl -d labels as a form.
func readForm(w http.ResponseWriter, r *http.Request) error {
	r.Body = http.MaxBytesReader(w, r.Body, maxBody)
	if isAPI(r) {
		return nil
	}
	return unreadable(r.ParseForm())
}

func isAPI(r *http.Request) bool { return strings.HasPrefix(r.URL.Path, "/api/") }

func health(w http.ResponseWriter, _ *http.Request) error {
	_, err := io.WriteString(w, "ok\n")
	return err
}

// unrouted gives the mux's 404 and 405 the form of every other error.
func (s *Server) unrouted(w http.ResponseWriter, r *http.Request) error {
	var allowed []string
	for _, method := range []string{http.MethodGet, http.MethodPost, http.MethodDelete} {
		if _, pattern := s.mux.Handler(&http.Request{Method: method, URL: r.URL}); pattern != "/" {
			allowed = append(allowed, method)
		}
	}
	if allowed == nil {
		return errNoPage
	}
	w.Header().Set("Allow", strings.Join(allowed, ", "))
	return refusal{http.StatusMethodNotAllowed, "method_not_allowed", "this address takes " + strings.Join(allowed, " or ")}
}

func seeOther(w http.ResponseWriter, r *http.Request, path string) error {
	http.Redirect(w, r, path, http.StatusSeeOther)
	return nil
}
