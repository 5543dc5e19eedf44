package pocket

import (
	"cmp"
	"net/http"
	"strings"
	"time"

	"github.com/pinfall/pinfall/internal/app/outbox"
	"github.com/pinfall/pinfall/internal/view"
	"github.com/pinfall/pinfall/internal/web/pages"
	"github.com/pinfall/pinfall/internal/web/route"
)

type phoneView struct {
	outbox.Status
	SendsHome bool
	Server    string // the root of the server's own site
	Trouble   string
	SignedOut bool
	NotOwner  bool
	Waiting   []outbox.WaitingGame
	More      int // waiting games that are not listed
}

// showPhone shows how safe the games are: in the browser, in a backup and on the server.
func (p *pocket) showPhone(r *pages.Request) error {
	status, noStatus := p.store.Status(r.Context())
	waiting, err := p.store.Waiting(r.Context(), view.PerPage)
	if err := cmp.Or(noStatus, err); err != nil {
		return err
	}
	return r.Render(view.Page{Title: "On this device"}, phoneView{
		Status: status, SendsHome: p.store.SendsHome, Server: strings.TrimSuffix(r.Pages.Site.Root, "/pocket"),
		Trouble: string(p.trouble), SignedOut: p.trouble == signedOut, NotOwner: p.trouble == notOwner,
		Waiting: waiting, More: status.Unsent + status.Differing - len(waiting),
	})
}

// showNote answers with the line at the top of every page.
func (p *pocket) showNote(r *pages.Request) error {
	status, err := p.store.Status(r.Context())
	if err != nil {
		return err
	}
	return route.Write(r.W, http.StatusOK, "text/plain; charset=utf-8", []byte(p.note(status)))
}

func (p *pocket) note(s outbox.Status) string {
	switch {
	case !p.store.SendsHome || p.trouble == notOwner:
		return backupNote(s)
	case s.Unsent > 0 && p.trouble == signedOut:
		return view.Count(s.Unsent, "game") + " not sent: sign in"
	case s.Unsent > 0:
		return view.Count(s.Unsent, "game") + " not sent yet"
	case s.UnsentNames > 0:
		return view.Count(s.UnsentNames, "new name") + " not sent yet"
	case s.Differing > 0:
		return "The server differs on " + view.Count(s.Differing, "game")
	}
	return "No game waits to be sent"
}

func backupNote(s outbox.Status) string {
	switch {
	case !s.BackedUp.IsZero():
		return "Last backup: " + view.Day(s.BackedUp.Local().Format(time.DateOnly)) + view.Either(s.NeedsBackup, ", now out of date", "")
	case s.NeedsBackup:
		return "No backup yet"
	}
	return "Works with no signal"
}

func (p *pocket) noteBackup(r *pages.Request) (string, error) {
	return "/phone", p.store.NoteBackup(r.Context())
}

func (p *pocket) dismissRefusals(r *pages.Request) (string, error) {
	return "/phone", p.store.Dismiss(r.Context())
}

// showSuggestions answers with the texts that details have had before, once a field wants them.
func showSuggestions(r *pages.Request) error {
	used, err := r.App.Used(r.Context())
	if err != nil {
		return err
	}
	html, err := r.Pages.Site.Render(view.UsedTexts(used))
	if err != nil {
		return err
	}
	return route.Write(r.W, http.StatusOK, "text/html; charset=utf-8", html)
}
