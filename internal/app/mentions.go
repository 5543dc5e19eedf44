package app

import (
	"iter"
	"slices"
	"strconv"

	"github.com/pinfall/pinfall/internal/match"
	"github.com/pinfall/pinfall/internal/record"
)

// A Mention is something that a match or a document can be found by. Stores keep them, so their forms are fixed.
type Mention = string

func bowlerMention(id int64) Mention    { return "bowler " + strconv.FormatInt(id, 10) }
func teamMention(name string) Mention   { return "team " + record.Key(name) }
func secretMention(text string) Mention { return "secret " + text }

// Mentions returns those of a match's bowlers and teams, in order. None has a line break.
func Mentions(m *match.Match) (mentions []Mention) {
	for _, b := range m.Bowlers() {
		mentions = append(mentions, bowlerMention(b.ID))
	}
	for _, side := range m.Sides {
		if side.Team != "" {
			mentions = append(mentions, teamMention(side.Team))
		}
	}
	slices.Sort(mentions)
	return slices.Compact(mentions)
}

func (team SavedTeam) mentions() []Mention {
	mentions := []Mention{secretMention(team.Watch), secretMention(team.Figures)}
	for _, member := range slices.Concat(team.Lineup, team.Bench) {
		mentions = append(mentions, bowlerMention(member.ID))
	}
	return mentions
}

// matchesOfBowler yields the newest first.
func matchesOfBowler(r Reader, id int64) iter.Seq2[*match.Match, error] {
	return r.MatchesWith(bowlerMention(id))
}

// matchesOfTeam yields the newest first.
func matchesOfTeam(r Reader, name string) iter.Seq2[*match.Match, error] {
	return r.MatchesWith(teamMention(name))
}
