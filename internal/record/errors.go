package record

import "fmt"

// Invalid is an error in what a user gave, other than a slip in a game.
type Invalid string

func (e Invalid) Error() string { return string(e) }

// Invalidf formats an [Invalid].
func Invalidf(format string, args ...any) error { return Invalid(fmt.Sprintf(format, args...)) }

// Stale refuses a change that was meant for an earlier state of things.
type Stale string

func (e Stale) Error() string { return string(e) }

// A FieldError says which field of a form or request is at fault.
type FieldError struct {
	Field string
	Err   error
}

func (e FieldError) Error() string { return e.Err.Error() }
func (e FieldError) Unwrap() error { return e.Err }

// InField blames a field for an error, if there is one.
func InField(field string, err error) error {
	if err == nil {
		return nil
	}
	return FieldError{field, err}
}
