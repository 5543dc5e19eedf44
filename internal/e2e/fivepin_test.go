package e2e

import (
	"fmt"
	"strings"
	"testing"
)

func TestFivePinIsBowledByPinsWithNoSignal(t *testing.T) {
	t.Parallel()
	useFreshModule(t)
	s, b := newServer(t), newBrowser(t)
	m := s.api("", `{"rules":"five-pin","bowlers":["Ann"]}`)
	p := b.openLane(s.url("/matches/" + m.ID))
	p.until(pocketInstalled)
	s.kill()

	p.press("pin3 pins")
	p.until(`document.querySelector('[data-key="pin3"]').disabled`)
	p.press("foul pin1 pin2 pins")
	p.seeCards("H5F")
	p.press("-")
	p.seeCards("H5F-")
	p.keys("234\r")
	p.seeCards("H5F- A")
	p.keys("/")
	p.seeCards("H5F- A/")
	for strikes := range 10 {
		p.until(fmt.Sprint(`document.querySelector("[name=ball]").value == `, 6+strikes))
		p.press("down")
	}
	p.seeCards("H5F- A/ " + strings.Repeat("X ", 7) + "XXX")
	p.see(".card .total", "385")

	p.correct(1, 2)
	p.press("pin2 pin3 pin4 pin5 pins")
	p.see(".now .boxes", "L")
	p.press("- pin1 pins")
	p.follow("[value=save]")
	p.see(".card .total", "370")
	p.auditPage()

	s.start()
	s.awaitMarks(m, "H5{4-5}F- L-2 "+strings.Repeat("X ", 7)+"XXX")
}
