package leagues

import (
	"errors"

	"github.com/pinfall/pinfall/internal/league"
	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/view/secretary"
	"github.com/pinfall/pinfall/internal/view/standings"
	"github.com/pinfall/pinfall/internal/web/pages"
)

// An unseenRoster stops a form whose teams have yet to be shown as they were read.
type unseenRoster struct{ secretary.Pasted }

func (unseenRoster) Error() string { return "the teams have yet to be checked" }

// checkSeen lets a form through once its teams have been shown. One with no field for that asks for no preview.
func checkSeen(r *pages.Request, read *league.League) error {
	digest := record.IDFrom(r.PostFormValue("teams"), r.PostFormValue("team_size"))
	if !r.PostForm.Has("seen") || r.PostFormValue("seen") == digest {
		return nil
	}
	r.PostForm.Set("seen", digest)
	return unseenRoster{secretary.Pasted{Teams: len(read.Teams), Bowlers: len(read.Bowlers), Tables: standings.Pasted(read)}}
}

// pasted returns the teams that a form was stopped to show, which is no problem.
func pasted(r *pages.Request) *secretary.Pasted {
	unseen, stopped := errors.AsType[unseenRoster](r.Problem)
	if !stopped {
		return nil
	}
	r.Problem = nil
	return &unseen.Pasted
}
