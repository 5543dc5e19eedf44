package web

import (
	"errors"
	"net/http"
	"strconv"
	"strings"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/record"
)

// A fieldError is a problem that belongs beside one field of a form.
type fieldError struct {
	error
	field string
}

func (e fieldError) Unwrap() error { return e.error }

func inField(field string, err error) error {
	if err == nil {
		return nil
	}
	return fieldError{err, field}
}

// A field is a labelled input, with what was typed into it and what is wrong with that.
type field struct {
	Label, Name, Type, Value, Problem string
}

// Field describes an input for the "field" template.
func (p page) Field(label, name, kind string) field {
	return field{label, name, kind, p.Form.Get(name), p.At(name)}
}

// At returns the page's problem if it belongs to a field. The empty name asks for one that belongs to none.
func (p page) At(name string) string {
	if e, _ := errors.AsType[fieldError](p.Problem); e.field == name {
		return p.Message
	}
	return ""
}

func parseRules(name string) (pinfall.Rules, error) {
	rules, err := pinfall.ParseRules(name)
	if err != nil {
		return rules, badRequest("%v", err)
	}
	return rules, nil
}

// formNumber reads a whole number, where a blank is 0.
func formNumber(r *http.Request, name string) (int, error) {
	text := strings.TrimSpace(r.FormValue(name))
	n, err := strconv.Atoi(text)
	if text != "" && (err != nil || n < 0) {
		return 0, inField(name, record.Invalidf("%.20q is not a whole number from 0 up", text))
	}
	return n, nil
}

func pathNumber(r *http.Request) (int64, error) {
	id, err := strconv.ParseInt(r.PathValue("id"), 10, 64)
	if err != nil || id < 1 {
		return 0, errNoPage
	}
	return id, nil
}
