package web

import (
	"net/http"
	"slices"
	"strconv"
	"strings"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/record"
)

// A keypad is the keys that are possible now. The zero value has none.
type keypad struct {
	allowed []string
	leave   pinfall.Leave
	CanUndo bool
}

func newKeypad(g pinfall.Game, canUndo bool) keypad {
	return keypad{g.Allowed(), g.Next().Leave, canUndo}
}

// Enabled names the possible keys as the page's data-key attributes do.
func (k keypad) Enabled() []string {
	keys := slices.Clone(k.allowed)
	if slices.ContainsFunc(keys, func(mark string) bool { return strings.HasPrefix(mark, "(") }) {
		keys = append(keys, "split")
	}
	if len(keys) > 0 {
		keys = append(keys, "pins", "down")
		for _, pin := range newDeck(k.leave) {
			if pin.Standing || k.leave.Count() == 0 {
				keys = append(keys, "pin"+strconv.Itoa(pin.Number))
			}
		}
	}
	if k.CanUndo {
		keys = append(keys, undo)
	}
	return keys
}

// Off reports whether a key is disabled.
func (k keypad) Off(key string) bool { return !slices.Contains(k.Enabled(), key) }

// Pins returns the deck's keys.
func (k keypad) Pins() []deckPin { return newDeck(k.leave) }

// Counts returns the number keys, in their places.
func (keypad) Counts() []string { return []string{"7", "8", "9", "4", "5", "6", "1", "2", "3"} }

// readKey reads a keypad that was sent as a plain form.
func readKey(r *http.Request) (action string, o order, _ error) {
	switch action = r.PostFormValue("do"); action {
	case "":
		o.Mark = r.PostFormValue("mark")
		if _, err := strconv.Atoi(o.Mark); err == nil && r.PostForm.Has("split") {
			o.Mark = "(" + o.Mark + ")"
		}
	case "down":
		o.Standing = []int{}
	case "pins":
		if !r.PostForm.Has("standing") {
			return "", o, record.Invalid("tap the pins left standing, then Enter")
		}
		for _, text := range r.PostForm["standing"] {
			pin, err := strconv.Atoi(text)
			if err != nil {
				return "", o, record.Invalidf("%.20q is not a pin", text)
			}
			o.Standing = append(o.Standing, pin)
		}
	default:
		return action, o, nil
	}
	return "balls", o, nil
}
