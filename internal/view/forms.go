package view

import (
	"context"
	"io"

	"github.com/a-h/templ"
)

// A Field is a labelled input, with what was typed into it and what is wrong with that.
type Field struct {
	Label, Name, Type, Value, Problem string
	List                              string // the id of its suggestions
}

// Field describes an input. Beside an input's own types, "name" suggests known bowlers, "number" asks
// a phone for digits and "amount" for a point too, "today" is a date that starts as the phone's, and "lines" takes several.
func (p Page) Field(label, name, kind string) Field {
	f := Field{Label: label, Name: name, Type: kind, Value: p.Form.Get(name), Problem: p.At(name)}
	switch {
	case kind == "today" && p.Form.Has(name):
		f.Type = "date"
	case kind == "today":
		f.Value = p.Today
	case kind == "name":
		f.List = "known"
	}
	return f
}

// Render draws the field, so that a template can write @p.Field(…).
func (f Field) Render(ctx context.Context, w io.Writer) error { return field(f).Render(ctx, w) }

// typing returns the attributes that set a keyboard up for the field.
func (f Field) typing() templ.Attributes {
	switch f.Type {
	case "name":
		return templ.Attributes{"autocomplete": "off", "autocapitalize": "words"}
	case "number":
		return templ.Attributes{"autocomplete": "off", "inputmode": "numeric"}
	case "amount":
		return templ.Attributes{"autocomplete": "off", "inputmode": "decimal"}
	case "today":
		return templ.Attributes{"type": "date", "data-today": true}
	}
	return templ.Attributes{"type": f.Type}
}

// Blame returns the attributes that tie an input to its problem, if it has one.
func (f Field) Blame() templ.Attributes {
	if f.Problem == "" {
		return nil
	}
	return templ.Attributes{"aria-invalid": "true", "aria-describedby": f.Name + "-problem", "autofocus": true}
}
