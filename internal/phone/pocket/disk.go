package pocket

import (
	"errors"
	"net/http"
	"strings"

	"github.com/pinfall/pinfall/internal/phone/bridge"
	"github.com/pinfall/pinfall/internal/store/memory"
	"github.com/pinfall/pinfall/internal/web/route"
)

// A disk is IndexedDB, through disk.js.
type disk struct{ browser *bridge.Bridge }

func (d disk) Load(tables []string) (map[string][]string, error) {
	lines, err := d.browser.Call("load", tables)
	if err != nil {
		return nil, explain(err)
	}
	texts := map[string][]string{}
	for line := range strings.SplitSeq(string(lines), "\n") {
		if line == "" {
			tables = tables[1:]
		} else {
			texts[tables[0]] = append(texts[tables[0]], line)
		}
	}
	return texts, nil
}

func (d disk) Save(changes []memory.Row) error {
	_, err := d.browser.Call("save", changes)
	return explain(err)
}

// explain puts what the browser threw into words for the page.
func explain(err error) error {
	thrown, ok := errors.AsType[*bridge.Error](err)
	if !ok {
		return err
	}
	why := "the browser refused its storage, so nothing was changed: try again (" + thrown.Message + ")"
	if thrown.Name == "QuotaExceededError" {
		why = "nothing was stored: this device has no room left; free some, and try again"
	}
	return route.Refusal{Status: http.StatusInsufficientStorage, Code: "not_stored", Message: why}
}
