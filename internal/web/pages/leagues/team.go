package leagues

import (
	"cmp"
	"net/url"
	"strconv"
	"strings"

	"github.com/pinfall/pinfall/internal/app/leagues"
	"github.com/pinfall/pinfall/internal/league"
	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/view"
	"github.com/pinfall/pinfall/internal/view/secretary"
	"github.com/pinfall/pinfall/internal/web/pages"
	"github.com/pinfall/pinfall/internal/web/route"
)

func fillHighs(form url.Values, key string, h league.Highs) {
	for _, high := range secretary.Highs {
		form.Set(key+high.Name, view.Some(*high.In(&h)))
	}
}

func (f *fields) highs(key string) (h league.Highs) {
	for _, high := range secretary.Highs {
		*high.In(&h) = f.number(key + high.Name)
	}
	return h
}

func memberKey(id int64) string { return "b" + strconv.FormatInt(id, 10) + "_" }

func teamForm(l *league.League, team league.Team) url.Values {
	form := url.Values{
		"was": {team.Name}, "team_name": {team.Name}, "from": {strconv.Itoa(l.ComingWeek())},
		"team_won": {team.Opening.Won.String()}, "team_lost": {team.Opening.Lost.String()},
		"team_pins": {view.Some(team.Opening.Pins)}, "team_scratch_pins": {view.Some(team.Opening.ScratchPins)},
	}
	fillHighs(form, "team_", team.Opening.Highs)
	return form
}

func fillMember(form url.Values, b *league.Bowler) {
	key := memberKey(b.ID)
	form.Set(key+"name", b.Name)
	form.Set(key+"member", b.Member)
	form.Set(key+"team", view.Either(b.Left, secretary.HasLeft, b.Team))
	form.Set(key+"division", b.Division)
	form.Set(key+"entering", view.Optional(b.Entering))
	form.Set(key+"base", view.Optional(b.Base))
	form.Set(key+"games", view.Some(b.Opening.Games))
	form.Set(key+"pins", view.Some(b.Opening.Pins))
	fillHighs(form, key, b.Opening.Highs)
}

// showTeam shows the substitutes as team 0.
func showTeam(r *pages.Request) error {
	d, err := openDesk(r, "teams")
	if err != nil {
		return err
	}
	number, team := pathNumber(r, "team"), league.Team{}
	if number < 0 || number > len(d.Teams) {
		return route.ErrNoPage
	} else if number > 0 {
		team = d.Teams[number-1]
	}
	var members []secretary.Member
	var roster []*league.Bowler
	form := teamForm(d.League.League, team)
	for _, b := range d.Season().Roster(team.Name, league.MaxWeeks+1) {
		members = append(members, secretary.Member{Key: memberKey(b.ID), Name: b.Name, ID: b.ID, Bowled: len(b.Outings) > 0})
		fillMember(form, b.Bowler)
		roster = append(roster, b.Bowler)
	}
	known, err := leagues.Of(r.App).Elsewhere(r.Context(), d.League, roster)
	if err != nil {
		return err
	}
	return d.show(cmp.Or(team.Name, "Substitutes"), form, secretary.TeamForm{
		Desk: d.Desk, Number: number, Withdrawn: team.Withdrawn, Teams: d.Teams, Known: d.offers(known),
		Bowlers: append(members, secretary.Member{Key: memberKey(0)}), LateStart: len(d.Weeks) > 0 && d.Weeks[0].Number > 1,
	})
}

// teamOfForm returns the team that a form was drawn for, or nil for the substitutes.
func teamOfForm(r *pages.Request, l *league.League) (*league.Team, error) {
	was := r.PostFormValue("was")
	if team := l.Team(was); team != nil || was == "" {
		return team, nil
	}
	return nil, record.Stale("this team has been renamed or taken out since the page was loaded")
}

func saveTeam(r *pages.Request) (string, error) {
	return change(r, leaguePath(r)+"/teams", func(l *league.League) error {
		team, err := teamOfForm(r, l)
		if err != nil {
			return err
		}
		now := teamForm(l, *cmp.Or(team, &league.Team{}))
		for _, key := range r.PostForm["bowler"] {
			if b := memberOf(l, key); b != nil {
				fillMember(now, b)
			}
		}
		if err := r.CatchUp(now); err != nil {
			return err
		}
		f := &fields{Request: r}
		for _, key := range r.PostForm["bowler"] {
			readMember(f, l, key)
		}
		if team != nil {
			team.Withdrawn = team.Withdrawn && f.text("team_back") == ""
			team.Opening = league.TeamTotals{
				Won: f.points("team_won"), Lost: f.points("team_lost"),
				Pins: f.number("team_pins"), ScratchPins: f.number("team_scratch_pins"), Highs: f.highs("team_"),
			}
			l.RenameTeam(team.Name, f.text("team_name"))
		}
		return f.err
	})
}

func memberOf(l *league.League, key string) *league.Bowler {
	id, _ := strconv.ParseInt(strings.Trim(key, "b_"), 10, 64) // 0 is nobody's
	return l.Member(id)
}

func readMember(f *fields, l *league.League, key string) {
	b, name, from := memberOf(l, key), f.text(key+"name"), f.required("from")
	if league.IsVacancy(name) && l.Bowler(name) == nil {
		name = ""
	}
	switch {
	case b == nil || !f.PostForm.Has(key+"name") || name == b.Name:
	case name == "":
		f.blame(key+"name", l.RemoveBowler(b.Name))
		return
	case record.Key(name) == record.Key(b.Name):
		f.blame(key+"name", record.Invalidf("%s is the same bowler as %s: change the spelling with Rename or merge", name, b.Name))
	default:
		f.blame(key+"name", l.ReplaceBowler(b, name))
	}
	team, left := f.text("was"), f.PostFormValue(key+"team") == secretary.HasLeft
	if f.PostForm.Has(key + "team") {
		team = view.Either(left, "", f.text(key+"team"))
	}
	switch {
	case b == nil && name == "":
		return
	case b == nil && l.Bowler(name) != nil:
		f.blame(key+"name", inLeagueAlready(l.Bowler(name)))
		return
	case b == nil:
		l.Bowlers = append(l.Bowlers, league.Bowler{Name: name, Team: team})
		b = &l.Bowlers[len(l.Bowlers)-1]
		l.Join(b, from)
	case team != b.Team:
		b.Move(team, from)
	}
	if f.PostForm.Has(key + "member") {
		b.Member = f.text(key + "member")
	}
	b.Left, b.Division = left, f.text(key+"division")
	b.Entering, b.Base = f.optional(key+"entering"), f.optional(key+"base")
	b.Opening = league.BowlerTotals{Games: f.number(key + "games"), Pins: f.number(key + "pins"), Highs: f.highs(key)}
	f.blame(key+"pins", l.CheckOpening(b))
}

func removeTeam(r *pages.Request) (string, error) {
	return change(r, leaguePath(r)+"/teams", func(l *league.League) error {
		team, err := teamOfForm(r, l)
		if team != nil {
			l.Withdraw(team.Name)
		}
		return err
	})
}
