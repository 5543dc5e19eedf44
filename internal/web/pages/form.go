package pages

import (
	"strconv"
	"strings"

	"github.com/pinfall/pinfall/internal/record"
)

// Number reads a whole number from a field, where a blank is 0.
func (r *Request) Number(name string) (int, error) {
	n, err := r.OptionalNumber(name)
	if n == nil {
		return 0, err
	}
	return *n, nil
}

// OptionalNumber is like [Request.Number], but a blank is nil.
func (r *Request) OptionalNumber(name string) (*int, error) {
	text := strings.TrimSpace(r.FormValue(name))
	if text == "" {
		return nil, nil
	}
	n, err := strconv.Atoi(text)
	if err != nil || n < 0 {
		return nil, record.InField(name, record.Invalidf("%.20q is not a whole number from 0 up", text))
	}
	return &n, nil
}

// ReadDetails sets the details that the form has fields for.
func (r *Request) ReadDetails(d *record.Details) error {
	for _, f := range record.Fields {
		if r.PostForm.Has(f.Name) {
			if err := f.Set(d, r.PostFormValue(f.Name)); err != nil {
				return err
			}
		}
	}
	return nil
}
