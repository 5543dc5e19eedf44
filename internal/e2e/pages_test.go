package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

func (p page) upload(s *server, content string) {
	path := filepath.Join(p.TempDir(), "league.csv")
	check(p, os.WriteFile(path, []byte(content), 0o600))
	p.do(chromedp.Navigate(s.url("/files")), chromedp.SetUploadFiles(chromedp.CSS("#file"), []string{path}))
	p.follow("form[enctype] button")
}

const league = "Spring league\ndate;marks;score\n14.03.2026;X 8{3-10}/ X 7/ X 7/ X 7/ X 7/X;200\n14.03.2026;X 56;\n21.03.2026;;100\n"

func TestUploadingAHistory(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	p := newBrowser(t).open("about:blank")
	p.upload(s, league)
	p.do(chromedp.Navigate(p.eval("location.href") + "&bowler=Zoe"))
	p.see("#bad", "Line 4")
	p.see("#new", "2")
	p.follow("#confirm button")
	p.follow(".note a")
	p.follow("tbody a")
	p.see("#average", "150")
	p.see(".leaves", "baby split")
	p.until(`document.querySelectorAll("svg.chart").length >= 2`)

	p.follow(".games a")
	p.eval(`score.value = "200"`)
	p.follow("#game-form button")
	p.see("main", "1 game saved")
	p.do(chromedp.Navigate(s.url("/bowlers/1")))
	p.see("#average", "200")
}

func TestTheMatchPagesAreAccessibleAndFitAPhone(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	p := newBrowser(t).open("about:blank")
	p.audit(s.url("/"), newServer(t, "--key", "sesame").url("/signin"))
	m := s.bowl(s.api("", `{"bowlers":["Ann","Bo"],"handicaps":{"Ann":9}}`), "8{7-10} F 7 / "+strings.Repeat("X ", 22))
	m = s.act(s.bowl(s.act(m, "next-game"), "8{7-10} F "+strings.Repeat("X ", 13)), "undo")
	baker := s.bowl(s.api("", `{"teams":[{"name":"Owls","bowlers":["Ann","Bo"]},{"name":"Larks","bowlers":["Cy","Di"]}],"baker":true}`), "X 7")
	for _, m := range []match{m, baker} {
		at := s.url("/matches/" + m.ID)
		p.audit(at, at+"/options", at+"/sheet", at+"/correct?frame=1&game_id="+m.Games[0].ID)
	}
	p.audit(s.url("/"), s.url("/?teams=1"), s.url("/matches"), s.url("/nothing"), s.url("/watch/nothing"))
}

func TestTheHistoryPagesAreAccessibleAndFitAPhone(t *testing.T) {
	t.Parallel()
	s := newServer(t)
	p := newBrowser(t).open("about:blank")
	s.storeGame(t, `{"bowler":"Ann","date":"2026-03-07","marks":"X X X X X X X X X XX9"}`)
	game := s.storeGame(t, `{"bowler":"Ann","date":"2026-03-14","marks":"X 7/ 9- X -8 8/ -6 X X X81"}`)
	p.audit(s.url("/calculator"), s.url("/bowlers"), s.url("/bowlers/1"), s.url(game), s.url("/games/new"), s.url("/teams/new"))

	s.bowl(s.api("", `{"bowlers":["Ann"],"date":"2026-03-21"}`), strings.Repeat("X ", 12))
	slip := s.storeGame(t, `{"bowler":"Ann","date":"2026-03-21","game":1,"total":30}`)
	p.audit(s.url("/bowlers/1"), s.url(slip))
	p.see(".doubt", "Same game: 300 stands")
	p.follow(`form[action$="/delete"] button`)
	p.see(".notice", "The game is deleted")
	p.audit(s.url("/deleted"))
	p.follow(".notice button")
	p.see("main", "1 game put back")
}
