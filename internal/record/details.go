package record

import (
	"strconv"
	"strings"
)

// Details say when, where and with what a game was bowled. Any may be empty.
type Details struct {
	Date     string `json:"date,omitzero"` // as [time.DateOnly]
	Event    string `json:"event,omitzero"`
	Location string `json:"location,omitzero"`
	Ball     string `json:"ball,omitzero"` // the equipment
	Pattern  string `json:"pattern,omitzero"`
	Lane     string `json:"lane,omitzero"`
	Week     int    `json:"week,omitzero"`
	Notes    string `json:"notes,omitzero"`
}

// A Kind is what a [Field] holds.
type Kind string

// The kinds of field.
const (
	Day    Kind = "date"
	Line   Kind = "line" // a short text that comes up again, so it is offered and compared by [Key]
	Number Kind = "number"
	Lines  Kind = "lines"
)

// A Field is one of the details. Stores, files and forms all go through
// [Fields], so that a new detail is added here alone.
type Field struct {
	Name  string // in a file's header, a form, JSON and the database
	Label string
	Kind  Kind

	// In returns the field's place in some details: an *int for a number, else a *string.
	In func(*Details) any
}

// Fields lists the details.
var Fields = []Field{
	{"date", "Date", Day, func(d *Details) any { return &d.Date }},
	{"event", "Event", Line, func(d *Details) any { return &d.Event }},
	{"location", "Location", Line, func(d *Details) any { return &d.Location }},
	{"ball", "Ball", Line, func(d *Details) any { return &d.Ball }},
	{"pattern", "Oil pattern", Line, func(d *Details) any { return &d.Pattern }},
	{"lane", "Lane", Line, func(d *Details) any { return &d.Lane }},
	{"week", "Week", Number, func(d *Details) any { return &d.Week }},
	{"notes", "Notes", Lines, func(d *Details) any { return &d.Notes }},
}

// Get returns the field as text.
func (f Field) Get(d *Details) string {
	if f.Kind != Number {
		return *f.In(d).(*string)
	}
	if n := *f.In(d).(*int); n != 0 {
		return strconv.Itoa(n)
	}
	return ""
}

// Set checks and tidies text, and puts it in the field. An error is a [FieldError].
func (f Field) Set(d *Details, text string) (err error) {
	switch f.Kind {
	case Number:
		*f.In(d).(*int), err = ParseNumber(f.Name, text)
		return InField(f.Name, err)
	case Day:
		err = CheckDate(text)
	case Line:
		text, err = CleanText(f.Name, text)
	case Lines:
		text, err = CleanNotes(text)
	}
	if err == nil {
		*f.In(d).(*string) = text
	}
	return InField(f.Name, err)
}

// Restore is [Field.Set] for text that was checked before it was stored.
func (f Field) Restore(d *Details, text string) {
	if f.Kind == Number {
		*f.In(d).(*int), _ = strconv.Atoi(text) // a blank is none
	} else {
		*f.In(d).(*string) = text
	}
}

// Copy gives some details this field of others.
func (f Field) Copy(to, from *Details) { f.Restore(to, f.Get(from)) }

// Clean checks and tidies every field.
func (d *Details) Clean() error {
	for _, f := range Fields {
		if err := f.Set(d, f.Get(d)); err != nil {
			return err
		}
	}
	return nil
}

// Or fills the empty fields from other details.
func (d Details) Or(other Details) Details {
	for _, f := range Fields {
		if f.Get(&d) == "" {
			f.Copy(&d, &other)
		}
	}
	return d
}

// ParseNumber reads the number of a game or a week. A blank is 0, which stands for none.
func ParseNumber(what, text string) (int, error) {
	if text = strings.TrimSpace(text); text == "" {
		return 0, nil
	}
	n, err := strconv.Atoi(text)
	if err != nil || n < 0 || n > MaxNumber {
		return 0, Invalidf("the %s %.20q is not a whole number of up to nine digits", what, text)
	}
	return n, nil
}
