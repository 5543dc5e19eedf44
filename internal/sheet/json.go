package sheet

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"strconv"

	"golang.org/x/text/encoding"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/record"
)

// jsonVersion is the value of "pinfall_export", which opens the file.
const jsonVersion = 1

type jsonGame struct {
	ID       string  `json:"id"`
	Bowler   string  `json:"bowler"`
	Date     string  `json:"date,omitzero"`
	Event    string  `json:"event,omitzero"`
	Location string  `json:"location,omitzero"`
	Number   int     `json:"game,omitzero"`
	Rules    string  `json:"rules"`
	Marks    *string `json:"marks,omitzero"`
	Total    *int    `json:"total"`
}

func (s Scanner) scanJSON(r io.Reader) error {
	data, err := readWhole(r)
	if errors.Is(err, encoding.ErrInvalidUTF8) {
		return notText(bytes.Count(data, []byte("\n")) + 1)
	} else if err != nil {
		return err
	}
	var file struct {
		Version int `json:"pinfall_export"`
	}
	switch err := json.Unmarshal(data, &file); {
	case err != nil:
		return record.Invalidf("the file is not a whole pinfall JSON export: %v", err)
	case file.Version == 0:
		return record.Invalid(`the file is JSON, but not a pinfall export: it has no "pinfall_export"`)
	case file.Version > jsonVersion:
		return record.Invalid("the export was written by a newer pinfall: upgrade to read it")
	}
	return s.scanJSONGames(data)
}

// scanJSONGames walks the list of games in text that is known to be a JSON object.
func (s Scanner) scanJSONGames(data []byte) error {
	decoder := json.NewDecoder(bytes.NewReader(data))
	_, err := decoder.Token()
	for err == nil {
		if name, _ := decoder.Token(); name == "games" {
			break
		}
		err = decoder.Decode(new(json.RawMessage))
	}
	if open, _ := decoder.Token(); err != nil || open != json.Delim('[') {
		return record.Invalid(`the export has no list of "games"`)
	}
	at, counted := Place{Line: 1}, 0
	for decoder.More() {
		var raw json.RawMessage
		if err := decoder.Decode(&raw); err != nil {
			return err
		}
		start := int(decoder.InputOffset()) - len(raw)
		at.Line, counted = at.Line+bytes.Count(data[counted:start], []byte("\n")), start
		row := Row{Place: at}
		row.Err = s.readJSONGame(raw, &row)
		if err := s.emit(&row); err != nil {
			return err
		}
	}
	return nil
}

func (s Scanner) readJSONGame(raw []byte, row *Row) (err error) {
	var g jsonGame
	if err := json.Unmarshal(raw, &g); err != nil {
		return record.Invalidf("not a game: %v", err)
	}
	row.Game = record.Game{ID: g.ID, Bowler: record.Bowler{Name: g.Bowler}, Details: record.Details{Event: g.Event, Location: g.Location}}
	row.date, row.number, row.ours = g.Date, strconv.Itoa(g.Number), g.ID != ""
	parser := s.Parser
	if g.Rules != "" {
		if parser.Rules, err = pinfall.ParseRules(g.Rules); err != nil {
			return err
		}
	}
	switch {
	case g.Marks != nil:
		row.Text = *g.Marks
		if row.Balls, err = parser.Parse(row.Text); err != nil || g.Total == nil {
			return err
		}
		return row.Balls.CheckTotal(*g.Total)
	case g.Total != nil:
		row.Balls = parser.Rules.NewGame()
		return row.SetTotal(*g.Total)
	}
	return record.Invalid(`the game has neither "marks" nor "total"`)
}
