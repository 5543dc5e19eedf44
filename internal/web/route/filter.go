package route

import (
	"cmp"
	"net/url"

	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/stats"
)

// ReadFilter reads what narrows statistics, lists and exports, but for the
// bowler. It leaves the rules nil if none are named.
func ReadFilter(query url.Values) (record.Filter, *stats.Handicap, error) {
	f := record.Filter{
		From: query.Get("from"), To: query.Get("to"),
		Event: query.Get("event"), Location: query.Get("location"), Ball: query.Get("ball"), Pattern: query.Get("pattern"),
	}
	rules, badRules := ParseRules(query.Get("rules"))
	if query.Get("rules") != "" {
		f.Rules = &rules
	}
	handicap, badHandicap := stats.ParseHandicap(query.Get("handicap"))
	return f, handicap, cmp.Or(badRules, f.Check(), record.InField("handicap", badHandicap))
}
