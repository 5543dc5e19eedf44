package view

import "github.com/a-h/templ"

// attribute is left out while it has no value.
func attribute(name, value string) templ.OrderedAttributes {
	if value == "" {
		return nil
	}
	return templ.OrderedAttributes{{Key: name, Value: value}}
}

func classIf(applies bool, class string) templ.OrderedAttributes {
	return attribute("class", Either(applies, class, ""))
}

// Current marks the link of a menu that leads to where the reader is.
func Current(is bool) templ.OrderedAttributes {
	return attribute("aria-current", Either(is, "true", ""))
}
