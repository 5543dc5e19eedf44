package web

import (
	"net/http"

	qr "github.com/piglig/go-qr"
)

func (s *Server) watchURL(watch string) string { return s.Address + "/watch/" + watch }

func (s *Server) watchPage(w http.ResponseWriter, r *http.Request) error {
	id, err := s.store.WatchedMatch(r.Context(), r.PathValue("watch"))
	if err != nil {
		return err
	}
	m, err := s.store.Match(r.Context(), id)
	if err != nil {
		return err
	}
	return s.render(w, r, page{Name: "watch", Title: titleOf(m), View: struct {
		Watch string
		Board board
	}{m.Watch, newBoard(m, false)}})
}

func (s *Server) watchCode(w http.ResponseWriter, r *http.Request) error {
	watch := r.PathValue("watch")
	if _, err := s.store.WatchedMatch(r.Context(), watch); err != nil {
		return err
	}
	code, err := qr.EncodeText(s.watchURL(watch), qr.Low)
	if err != nil {
		return err
	}
	const module = 8 // pixels, as the border is too
	svg, err := code.ToSVGBytes(qr.NewQrCodeImgConfig(module, 3*module, qr.WithOptimalSVG()))
	if err != nil {
		return err
	}
	return writeSVG(w, svg)
}

// writeSVG sends a picture whose colours are inline styles.
func writeSVG(w http.ResponseWriter, svg []byte) error {
	w.Header().Set("Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'")
	return write(w, http.StatusOK, "image/svg+xml", svg)
}
