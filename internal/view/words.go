// Package view has the view models, templates and wording.
package view

import "strconv"

// Count returns a number with its noun, such as "1 game" or "2 games".
func Count(n int, thing string) string {
	if n != 1 {
		thing += "s"
	}
	return strconv.Itoa(n) + " " + thing
}
