package leagues

import (
	"encoding/json"
	"slices"

	"github.com/pinfall/pinfall/internal/app/leagues"
	"github.com/pinfall/pinfall/internal/view/secretary"
	"github.com/pinfall/pinfall/internal/web/pages"
	"github.com/pinfall/pinfall/internal/web/route"
)

// offers returns what a page asks about those who are known from elsewhere.
func (d *desk) offers(all []leagues.Known) (offers []secretary.Known) {
	for _, known := range all {
		b := d.Member(known.ID)
		if b == nil {
			continue
		}
		said, _ := json.Marshal(known) // which has nothing that can fail
		offer := secretary.Known{ID: known.ID, Sentence: known.String(), Offer: string(said), MayBeElse: !known.Sure && !known.OnRoster}
		if b.Entering == nil && known.Games > 0 {
			offer.Average = &known.Average
		}
		offers = append(offers, offer)
	}
	return offers
}

func answerNames(r *pages.Request) (string, error) {
	averages, others := r.PostForm["average"], r.PostForm["else"]
	if r.PostForm.Has("all") {
		averages = r.PostForm["offered"]
	}
	var answers []leagues.Answer
	for _, offer := range slices.Compact(slices.Sorted(slices.Values(slices.Concat(averages, others)))) {
		answer := leagues.Answer{SomeoneElse: slices.Contains(others, offer), UseAverage: slices.Contains(averages, offer)}
		if json.Unmarshal([]byte(offer), &answer.Known) != nil {
			return "", route.BadRequest("this is not what the page offered")
		}
		answers = append(answers, answer)
	}
	outcome, err := leagues.Of(r.App).Answer(r.Context(), r.PathValue("league"), answers)
	return leaguePath(r) + "/teams?saved=" + outcome.ID, err
}
