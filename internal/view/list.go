package view

import (
	"net/url"
	"strconv"
)

// A List is one page of items whose number is known.
type List[T any] struct {
	Items          []T
	From, To, Of   int    // counted from 1
	Previous, Next string // addresses, where there are such pages
	Words          [2]string
}

// A listing says how a list is cut into pages.
type listing struct {
	size      int
	parameter string // of the address, for the page's number
	anchor    string // of the list, so that turning a page keeps the reader at it
	words     [2]string
}

var newerOlder = [2]string{"Newer", "Older"}

// pageOf returns the page that an address asks for, or the last if there is none so far on.
func pageOf[T any](items []T, address *url.URL, l listing) List[T] {
	query := address.Query()
	forgetNotices(query)
	pages := max((len(items)+l.size-1)/l.size, 1)
	number, _ := strconv.Atoi(query.Get(l.parameter))
	number = min(max(number, 1), pages)
	link := func(number int) string {
		if number < 1 || number > pages {
			return ""
		}
		query.Set(l.parameter, strconv.Itoa(number))
		return address.Path + "?" + query.Encode() + "#" + l.anchor
	}
	from, to := (number-1)*l.size, min(number*l.size, len(items))
	return List[T]{items[from:to], from + 1, to, len(items), link(number - 1), link(number + 1), l.words}
}
