package web

import (
	"strings"
	"testing"

	"github.com/pinfall/pinfall/internal/record"
)

func TestOptionsSaveOnlyWhatWasChangedOnThem(t *testing.T) {
	s := newSite(t, Config{})
	m := s.start(`{"bowlers":["Ann"],"date":"2026-03-14","event":"Cup","notes":"one\ntwo"}`)
	options := "/matches/" + m.ID + "/options"
	form := "do=details&date=2026-03-14&notes=one%0D%0Atwo&" + s.valueIn(s.do("GET "+options, ""), "opened")
	s.submit(options, "do=details&event=Final&notes=three")

	s.submit(options, form+"&event=Cup&location=Elm")
	if m := s.get(m.ID); m.Event != "Final" || m.Location != "Elm" || m.Notes != "three" {
		t.Errorf("%+v", m)
	}
	clash := s.expect(409, "changed this to “Final”", "POST "+options, form+"&event=Semi&location=")
	s.submit(options, "do=details&event=Semi&"+s.valueIn(clash, "location")+"&"+s.valueIn(clash, "opened"))
	if m := s.get(m.ID); m.Event != "Semi" || m.Location != "Elm" {
		t.Errorf("%+v", m)
	}
}

func TestOptionsKeepToTheScorersTeam(t *testing.T) {
	s := newSite(t, Config{})
	m := s.start(`{` + owlsAndHawks + `}`)
	at := "/matches/" + m.ID
	s.reads(at+"/options?side=1", "Back to the lane Hawks in game 1")
	s.expect(200, `href="`+at+`?side=1"`, "GET "+at+"/sheet?side=1", "")
	if to := s.submit(at+"/options?side=1", "do=target&target=100&game_id="+m.Games[0].ID); to != at+"?side=1" {
		t.Error(to)
	}
}

func TestASubstituteForTheFillBallGivesThePlaceBack(t *testing.T) {
	s := newSite(t, Config{})
	m := s.start(`{"teams":[{"name":"Owls","bowlers":["Ann","Bo"]}],"handicaps":{"Bo":30},"baker":true}`)
	options := "/matches/" + m.ID + "/options"
	if strings.Contains(s.do("GET "+options, "").body, `"one_game" checked`) {
		t.Error("a substitute in the first frame is for one game")
	}
	m = s.bowlFor(m, 0, strings.Repeat("X ", 11))
	s.expect(200, `"one_game" checked`, "GET "+options, "")
	s.submit(options, "do=substitute&out=Bo&in=Cy&one_game=on&game_id="+m.Games[0].ID)
	s.bowlFor(m, 0, "X")
	s.submit(options, "do=next-regular&game=1")
	s.reads(options, "Bo handicap 30")
}

func TestAFirstNameIsNotTakenForANewBowler(t *testing.T) {
	s := newSite(t, Config{})
	m := s.bowlFor(s.start(`{"teams":[{"name":"Owls","bowlers":["Bo","Ann Lee"]}],"baker":true}`), 0, "X X")
	correcting := "/matches/" + m.ID + "/correct?frame=1&game_id=" + m.Games[0].ID
	s.expect(422, "Choose Ann Lee from the list", "POST "+correcting, "do=credit&bowler=ann")
	s.submit(correcting, "do=credit&member=Ann+Lee")

	options, game := "/matches/"+m.ID+"/options", "once=1&do=substitute&game_id="+m.Games[0].ID
	s.submit(options, game+"&out=Ann+Lee&in=Cy")
	s.expect(409, `name="in" value="Ann Lee"`, "POST "+options, game+"&out=Cy&in=Ann")
	s.expect(200, `"credits":["Ann Lee","Ann Lee"]`, "GET /api/v1/matches/"+m.ID, "")
}

func TestATeamsBenchAndOwnHandicapComeBack(t *testing.T) {
	s := newSite(t, Config{})
	at := s.submit("/teams/new", "name=Owls&bowler1=Ann&handicap1=10&bowler2=Bo&handicap2=20&bowler3=Cy&handicap3=30")
	opened := s.valueIn(s.do("GET "+at+"/lineup", ""), "opened")
	const start = "teams=1&team-1=Owls&handicapped=on&baker-1=25&bowler-1=Ann&handicap-1=10"
	lane := s.submit("/matches", start)
	s.reads(at, "Ann +10 Bench: Bo +20, Cy +30 The team’s own handicap: 25")
	s.expect(200, `name="baker-1" value="25"`, "GET /?team="+s.teamNamed("Owls").ID, "")

	s.submit(lane+"/options", "do=join&team=Owls&bowler=Cy")
	s.submit(lane+"/options", "do=handicap&team=Owls&handicap=26")
	s.reads(lane+"/options", "Cy handicap 30")
	s.reads(at, "own handicap: 26")
	s.submit("/matches", start+"&bowler-1=Bo&handicap-1=")
	s.reads(at, "Ann +10 Bo +20 Bench: Cy +30")

	const lineup = "bowler1=Cy&bowler2=Ann&starters=1&"
	stale := s.expect(409, "now has Ann +10, Bo +20", "POST "+at+"/lineup", lineup+opened)
	s.reads(s.submit(at+"/lineup", lineup+s.valueIn(stale, "opened")), "Cy Bench: Ann")
}

func TestEachBowlerOfAddScoresHasABall(t *testing.T) {
	s := newSite(t, Config{})
	const night = "bowler=Ann&score1=150&bowler2=Bo&bowler2score1=140&bowler3=Cy&bowler3score1=130&ball=Red&ball3=Blue"
	s.reads("/games/new?"+night, "Ball of Ann Ball of Bo Ball of Cy")
	s.submit("/games/new", night)
	var balls []string
	for g, err := range s.app.Games(t.Context(), record.Filter{}) {
		if err != nil {
			t.Fatal(err)
		}
		balls = append(balls, g.Ball)
	}
	if got := strings.Join(balls, "|"); got != "Red||Blue" {
		t.Error(got)
	}
}

func TestSearchingBowlers(t *testing.T) {
	s := newSite(t, Config{})
	s.bowl(s.start(`{"bowlers":["Zoë","O’Neil","Ann"]}`).ID, "X X X")
	page := s.expect(200, "Zoë", "GET /bowlers?q=zoe,+o'neil", "").body
	if !strings.Contains(page, "O’Neil<") || strings.Contains(page, ">Ann<") {
		t.Error(page)
	}
}
