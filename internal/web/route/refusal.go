package route

import (
	"errors"
	"fmt"
	"log/slog"
	"net/http"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/match"
	"github.com/pinfall/pinfall/internal/record"
)

// A Refusal is an error as HTTP tells it.
type Refusal struct {
	Status        int
	Code, Message string
}

func (e Refusal) Error() string { return e.Message }

// Refuse returns a [Refusal].
func Refuse(status int, code, format string, args ...any) error {
	return Refusal{status, code, fmt.Sprintf(format, args...)}
}

// ErrNoPage answers an address that leads nowhere.
var ErrNoPage = Refuse(http.StatusNotFound, "not_found", "there is nothing at this address")

// BadRequest refuses a request of the wrong shape.
func BadRequest(format string, args ...any) error {
	return Refuse(http.StatusBadRequest, "bad_request", format, args...)
}

// Unreadable explains an error, if any, from reading a request's body.
func Unreadable(err error) error {
	if tooLarge, ok := errors.AsType[*http.MaxBytesError](err); ok {
		return Refuse(http.StatusRequestEntityTooLarge, "too_large", "the request is larger than %d KB", tooLarge.Limit>>10)
	} else if err != nil {
		return BadRequest("the request cannot be read: %v", err)
	}
	return nil
}

// ParseRules is [pinfall.ParseRules] for a request.
func ParseRules(name string) (pinfall.Rules, error) {
	rules, err := pinfall.ParseRules(name)
	if err != nil {
		return rules, record.InField("rules", BadRequest("%v", err))
	}
	return rules, nil
}

func is[E error](err error) bool {
	_, ok := errors.AsType[E](err)
	return ok
}

// RefusalFor returns how an error is answered.
func RefusalFor(err error) Refusal {
	if known, ok := errors.AsType[Refusal](err); ok {
		return known
	}
	switch {
	case is[match.Malformed](err):
		return Refusal{http.StatusBadRequest, "bad_request", err.Error()}
	case is[*pinfall.Error](err), is[record.Invalid](err):
		return Refusal{http.StatusUnprocessableEntity, "invalid", err.Error()}
	case is[app.Forbidden](err):
		return Refusal{http.StatusForbidden, "forbidden", err.Error()}
	case is[record.Stale](err):
		return Refusal{http.StatusConflict, "stale", err.Error()}
	case errors.Is(err, app.ErrNotFound):
		return Refusal{http.StatusNotFound, "not_found", err.Error()}
	case errors.Is(err, app.ErrBusy):
		return Refusal{http.StatusServiceUnavailable, "busy", "nothing was stored: " + app.ErrBusy.Error() + "; try again"}
	case errors.Is(err, app.ErrReadOnly):
		return Refusal{http.StatusInsufficientStorage, "not_stored", "nothing was stored: " + app.ErrReadOnly.Error()}
	case errors.Is(err, app.ErrFull):
		return Refusal{http.StatusInsufficientStorage, "not_stored", "nothing was stored: " + app.ErrFull.Error()}
	}
	return Refusal{http.StatusInternalServerError, "internal", "something went wrong in pinfall; its log says what"}
}

// LogFault logs an error if it is the server's fault.
func LogFault(log *slog.Logger, r *http.Request, err error) {
	if RefusalFor(err).Status >= http.StatusInternalServerError && r.Context().Err() == nil {
		log.Error("request failed", "route", r.Pattern, "error", err) // the address may hold a secret
	}
}
