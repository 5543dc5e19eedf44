package lane

import (
	"encoding/json"
	"fmt"

	"github.com/pinfall/pinfall/internal/phone/bridge"
)

// A Browser is what a [Lane] runs in. Its tabs and its worker share one store of rows.
type Browser interface {
	Setting() (Setting, error)
	// Load returns a match's row, which is zero if there is none. If its revision
	// is the one that the caller has, the rest may be left out.
	Load(id, revision string) (Row, error)
	// Swap stores a row if the one that it replaces has a revision, and reports whether it did.
	Swap(revision string, row Row) (bool, error)
}

// A Setting says where a [Lane] runs.
type Setting struct {
	Origin string `json:"origin"`
	Root   string `json:"root"`
	Worker bool   `json:"worker"` // it may be stopped at any time, so its memory keeps nothing
}

// InBrowser returns the browser at the other end of a bridge, whose half is lane.js.
func InBrowser(b *bridge.Bridge) Browser { return bridged{b} }

type bridged struct{ *bridge.Bridge }

func (b bridged) Setting() (Setting, error) { return call[Setting](b, "setting", nil) }

func (b bridged) Load(id, revision string) (Row, error) {
	return call[Row](b, "load", []string{id, revision})
}

// Swap sends the row's long parts beside it, as they are.
func (b bridged) Swap(revision string, row Row) (bool, error) {
	queue, confirmed := row.Queue, row.Confirmed
	row.Queue, row.Confirmed = nil, nil
	short, err := json.Marshal([]any{revision, row})
	if err != nil {
		return false, err
	}
	return call[bool](b, "swap", json.RawMessage(fmt.Appendf(nil, "[%s,%s,%s]", short, queue, confirmed)))
}

func call[T any](b bridged, function string, argument any) (result T, _ error) {
	text, err := b.Call(function, argument)
	if err != nil {
		return result, err
	}
	err = json.Unmarshal(text, &result)
	return result, err
}
