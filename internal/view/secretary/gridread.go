package secretary

import (
	"cmp"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/pinfall/pinfall/internal/league"
	"github.com/pinfall/pinfall/internal/record"
)

// ReadSheet reads a pair of the grid. What [SheetForm] wrote, it reads as the same match.
func ReadSheet(form url.Values, lane int) (league.Match, error) {
	sheet := league.Match{Lane: lane}
	for n := 0; n < 2 && form.Has(sideKey(lane, n)+"team"); n++ {
		side, err := readSide(form, sideKey(lane, n))
		if err != nil {
			return sheet, fmt.Errorf("%s: %w", side.Team, err)
		}
		sheet.Sides = append(sheet.Sides, side)
	}
	return sheet, nil
}

// ReadShown reads a pair as it was before anything was typed.
func ReadShown(form url.Values, lane int) (league.Match, error) {
	shown, err := url.ParseQuery(form.Get(shownKey(lane)))
	if err != nil {
		return league.Match{}, record.Invalid("the form is damaged: load the page again")
	}
	return ReadSheet(shown, lane)
}

func readSide(form url.Values, key string) (league.Side, error) {
	side := league.Side{Team: form.Get(key + "team"), Date: form.Get(key + "date"), Note: form.Get(key + "note")}
	if text := strings.TrimSpace(form.Get(key + "points")); text != "" {
		points, err := league.ParsePoints(text)
		if err != nil {
			return side, record.InField(key+"points", err)
		}
		side.Points = &points
	}
	for _, row := range entryRows(form, key) {
		e, err := readEntry(form, row)
		if err != nil {
			return side, err
		}
		side.Lineup = append(side.Lineup, e)
	}
	side.Lineup = league.ShareGames(side.Lineup)
	return side, nil
}

// entryRows returns the keys of a side's rows that make its lineup, in order of position.
func entryRows(form url.Values, side string) []string {
	rows := slices.DeleteFunc(rowKeys(form, side), func(row string) bool {
		spare := form.Has(row+"spare") || form.Get(row+"position") == "" // as when a draft is restored into a longer lineup
		return spare && strings.TrimSpace(form.Get(row+"name")+strings.Join(gameTexts(form, row), "")) == ""
	})
	slices.SortStableFunc(rows, func(a, b string) int { return cmp.Compare(form.Get(a+"position"), form.Get(b+"position")) })
	return rows
}

func gameTexts(form url.Values, row string) (texts []string) {
	for len(texts) < league.MaxGames && form.Has(gameKey(row, len(texts))) {
		texts = append(texts, form.Get(gameKey(row, len(texts))))
	}
	return texts
}

func readEntry(form url.Values, row string) (league.Entry, error) {
	e := league.Entry{Bowler: strings.TrimSpace(form.Get(row + "name"))}
	if e.Position, _ = strconv.Atoi(form.Get(row + "position")); e.Position == 0 {
		return e, record.InField(row+"position", record.Invalidf("say which position %s takes over", cmp.Or(e.Bowler, "the substitute")))
	}
	e.Vacant = e.Bowler == "" || record.AbsenceCalled(e.Bowler) == record.Vacant
	for game, text := range gameTexts(form, row) {
		score, err := league.ParseScore(text)
		switch {
		case err != nil:
			return e, record.InField(gameKey(row, game), fmt.Errorf("%s, game %d: %w", e.Name(), game+1, err))
		case e.Vacant && (score.Kind == league.Bowled || score.Kind == league.Shared):
			return e, record.InField(row+"name", record.Invalidf("position %d has a score but no bowler: a vacancy's score is filled in for you", e.Position))
		}
		e.Games = append(e.Games, score)
	}
	if e.Vacant {
		e.Bowler, e.Games = "", nil
	}
	return e, nil
}
