package stats

import (
	"maps"
	"slices"

	"github.com/pinfall/pinfall/internal/record"
)

// Used collects the events, balls and other short texts of some games. The zero value is empty.
type Used struct {
	games    int
	previous record.Details
	last     map[string]map[string]int // by detail and text, the last game that had it
}

// Add notes the details of a game that is later than those before.
func (u *Used) Add(game *record.Game) {
	if game.Details == u.previous { // as it is through most of a night
		return
	}
	if u.games, u.previous = u.games+1, game.Details; u.last == nil {
		u.last = map[string]map[string]int{}
	}
	for _, f := range record.Fields {
		if f.Kind != record.Line || f.Get(&game.Details) == "" {
			continue
		}
		if u.last[f.Name] == nil {
			u.last[f.Name] = map[string]int{}
		}
		u.last[f.Name][f.Get(&game.Details)] = u.games
	}
}

// Latest returns at most so many texts of each detail, by its name. They are
// those used last, in their last spelling and in order of name.
func (u *Used) Latest(most int) map[string][]string {
	latest := map[string][]string{}
	for name, last := range u.last {
		byKey := map[string]string{}
		for _, text := range slices.SortedFunc(maps.Keys(last), func(a, b string) int { return last[b] - last[a] }) {
			if key := record.Key(text); byKey[key] == "" {
				byKey[key] = text
			}
			if len(byKey) == most {
				break
			}
		}
		for _, key := range slices.Sorted(maps.Keys(byKey)) {
			latest[name] = append(latest[name], byKey[key])
		}
	}
	return latest
}
