package leagues

import (
	"cmp"
	"context"
	"fmt"
	"io"

	"github.com/pinfall/pinfall/internal/app/leagues"
	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/sheet"
	"github.com/pinfall/pinfall/internal/view"
	"github.com/pinfall/pinfall/internal/view/secretary"
	"github.com/pinfall/pinfall/internal/view/standings"
	"github.com/pinfall/pinfall/internal/web/pages"
)

// receiveScores leads to a file's preview, or with none asked for enters it at once.
func receiveScores(r *pages.Request) error {
	if !r.URL.Query().Has("preview") {
		imported, err := importScores(r)
		return showEntered(r, imported, err)
	}
	next, err := pages.ReceiveUpload(r, leaguePath(r)+"/scores/")
	if err != nil {
		return showEntered(r, leagues.ImportedScores{}, err)
	}
	return r.SeeOther(next)
}

func importScores(r *pages.Request) (leagues.ImportedScores, error) {
	file, name, err := uploaded(r)
	if err != nil {
		return leagues.ImportedScores{}, err
	}
	defer func() { _ = file.Close() }()
	dates, _ := sheet.ParseDateOrder(r.FormValue("dates")) // anything else leaves it to the file
	return leagues.Of(r.App).ImportScores(r.Context(), r.PathValue("league"), name, file, sheet.Options{Dates: dates})
}

// showEntered answers with a page of its own, since a file that is sent again does no harm.
func showEntered(r *pages.Request, imported leagues.ImportedScores, refusal error) error {
	d, err := openDesk(r, "week")
	if err != nil {
		return err
	}
	if r.Problem = refusal; refusal == nil {
		d.tell(imported.Outcome, append([]string{"Entered " + view.Count(imported.Lineups, "lineup") + "."}, imported.Notes...)...)
	}
	return d.showOverview()
}

func readScores(r *pages.Request, v *view.Preview, use func(*sheet.Reading) error) error {
	return pages.ReadUpload(r, v, func(ctx context.Context, name string, file io.Reader, options sheet.Options) (*sheet.Reading, error) {
		return leagues.Of(r.App).ReadScores(ctx, r.PathValue("league"), name, file, options)
	}, use)
}

func previewScores(r *pages.Request) error {
	d, err := openDesk(r, "week")
	if err != nil {
		return err
	}
	v := &secretary.ScoreFile{Desk: d.Desk, Preview: view.Preview{OfLeague: true}}
	err = readScores(r, &v.Preview, func(reading *sheet.Reading) error {
		tried, err := leagues.Of(r.App).TryFile(r.Context(), d.ID, reading)
		var notes []sheet.Remark
		for _, note := range tried.Notes {
			notes = append(notes, sheet.Remark{Text: note})
		}
		v.ShowRows(func(i int) (string, bool) { return "", reading.Games[i].Unbowled != sheet.Blank }, notes, r.Form)
		if len(reading.Bad) > 0 {
			return record.Invalid("some rows are refused, and a league's scores are entered all or none")
		} else if err == nil {
			v.Lineups, v.Newcomers, v.Digest = tried.Lineups, tried.Newcomers, digestOf(reading)
			v.Changes = standings.Corrections(tried.Changes)
		}
		return err
	})
	if r.Problem = cmp.Or(err, r.Problem); v.Reading == nil {
		return d.showOverview()
	}
	return d.show("Import "+v.Name, nil, v)
}

func digestOf(reading *sheet.Reading) (digest string) {
	for _, e := range reading.Games {
		digest = record.IDFrom(fmt.Sprint(digest, e.Place, e.Week, e.Date, e.Team, e.Bowler, e.Number, e.Total(), e.Unbowled))
	}
	return digest
}

func submitScores(r *pages.Request) error { return pages.SubmitPreview(r, enterScores, previewScores) }

func enterScores(r *pages.Request) error {
	var imported leagues.ImportedScores
	err := readScores(r, &view.Preview{}, func(reading *sheet.Reading) (err error) {
		if digestOf(reading) != r.PostForm.Get("shown") {
			return record.Stale("nothing was entered, because your choices have changed since that preview: here is what would happen now")
		}
		imported, err = leagues.Of(r.App).EnterFile(r.Context(), r.PathValue("league"), reading)
		return err
	})
	if err != nil {
		return err
	}
	return showEntered(r, imported, nil)
}
