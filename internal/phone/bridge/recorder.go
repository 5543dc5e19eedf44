package bridge

import (
	"bytes"
	"cmp"
	"net/http"
)

// A recorder is an [http.ResponseWriter] that keeps its answer. That of
// httptest would link the testing package into the module.
type recorder struct {
	status int
	header http.Header
	body   bytes.Buffer
}

func (r *recorder) Header() http.Header { return r.header }

func (r *recorder) WriteHeader(status int) { r.status = cmp.Or(r.status, status) }

func (r *recorder) Write(data []byte) (int, error) {
	r.WriteHeader(http.StatusOK)
	return r.body.Write(data)
}

func (r *recorder) message() message {
	m := message{Status: cmp.Or(r.status, http.StatusOK), body: r.body.Bytes()}
	for name, values := range r.header {
		for _, value := range values {
			m.Headers = append(m.Headers, [2]string{name, value})
		}
	}
	return m
}
