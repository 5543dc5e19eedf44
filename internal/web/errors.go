package web

import (
	"errors"
	"fmt"
	"net/http"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/store"
	"github.com/pinfall/pinfall/internal/wire"
)

// A refusal is an error as HTTP tells it.
type refusal struct {
	status        int
	code, message string
}

func (e refusal) Error() string { return e.message }

var (
	errNoPage = refusal{http.StatusNotFound, "not_found", "there is nothing at this address"}
	errNoKey  = refusal{http.StatusUnauthorized, "unauthorized", "this needs the key: send it as Authorization: Bearer KEY"}
)

func badRequest(format string, args ...any) error {
	return refusal{http.StatusBadRequest, "bad_request", fmt.Sprintf(format, args...)}
}

// unreadable explains an error, if any, from reading a request's body.
func unreadable(err error) error {
	if tooLarge, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return refusal{http.StatusRequestEntityTooLarge, "too_large", fmt.Sprintf("the request is larger than %d KB", tooLarge.Limit>>10)}
	} else if err != nil {
		return badRequest("the request cannot be read: %v", err)
	}
	return nil
}

// refusalFor is the one place where errors become statuses.
func refusalFor(err error) refusal {
	if known, ok := errors.AsType[refusal](err); ok {
		return known
	}
	_, slip := errors.AsType[*pinfall.Error](err)
	_, invalid := errors.AsType[record.Invalid](err)
	switch {
	case slip || invalid:
		return refusal{http.StatusUnprocessableEntity, "invalid", err.Error()}
	case errors.Is(err, store.ErrNotFound):
		return refusal{http.StatusNotFound, "not_found", err.Error()}
	case errors.Is(err, store.ErrStale):
		return refusal{http.StatusConflict, "stale", err.Error()}
	case store.IsFull(err):
		return refusal{http.StatusInsufficientStorage, "not_stored", "nothing was stored: the server's disk is full or cannot be written"}
	}
	return refusal{http.StatusInternalServerError, "internal", "something went wrong on the server; its log says what"}
}

// refuse is [refusalFor], and logs what is the server's fault.
func (s *Server) refuse(r *http.Request, err error) refusal {
	s.logFault(r, err)
	return refusalFor(err)
}

func (s *Server) logFault(r *http.Request, err error) {
	if refusalFor(err).status >= http.StatusInternalServerError && r.Context().Err() == nil {
		s.Log.Error("request failed", "route", r.Pattern, "error", err) // the address may hold a secret
	}
}

func (s *Server) fail(w http.ResponseWriter, r *http.Request, err error) {
	refused := s.refuse(r, err)
	if refused == errNoKey {
		w.Header().Set("WWW-Authenticate", `Bearer realm="pinfall"`)
	}
	if refused.status >= http.StatusInternalServerError {
		err = refused
	}
	// If this cannot be written either, the client has gone.
	switch {
	case isAPI(r):
		_ = writeJSON(w, refused.status, map[string]wire.Error{"error": wire.NewError(err, refused.code)})
	case refused == errNoKey:
		_ = s.render(w, r, page{Name: "signin", Title: "Sign in", Status: refused.status, View: returnPath(r)})
	default:
		_ = s.render(w, r, page{Name: "error", Title: http.StatusText(refused.status), Problem: err})
	}
}
