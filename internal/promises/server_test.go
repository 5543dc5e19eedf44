package promises

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/app/leagues"
	"github.com/pinfall/pinfall/internal/store/sqlite"
	"github.com/pinfall/pinfall/internal/web"
)

// copyOf returns the path of a copy of a fixture's database.
func copyOf(t *testing.T, folder string) string {
	db := filepath.Join(t.TempDir(), "a.db")
	must(0, os.WriteFile(db, must(os.ReadFile(filepath.Join(folder, "pinfall.db"))), 0o600))
	return db
}

// A server answers the API from a database, to the holder of a key if one is given.
type server struct {
	*testing.T
	handler http.Handler
	key     string
}

func serve(t *testing.T, path, key string) server {
	db := must(sqlite.Open(t.Context(), path))
	t.Cleanup(func() { must(0, db.Close()) })
	return server{t, must(web.New(leagues.Attach(app.New(db)), web.Config{Address: "https://bowling.example", NeedsKey: key != ""})), key}
}

func (s server) ask(method, path, body string) string {
	r, w := httptest.NewRequest(method, "http://localhost/api/v1"+path, strings.NewReader(body)), httptest.NewRecorder()
	if s.key != "" {
		r.Header.Set("Authorization", "Bearer "+s.key)
	}
	s.handler.ServeHTTP(w, r)
	return w.Body.String()
}

// says checks that an answer has some text, so many times.
func (s server) says(answer, text string, times int) {
	s.Helper()
	if strings.Count(answer, text) != times {
		s.Errorf("want %s %d times in %s", text, times, answer)
	}
}
