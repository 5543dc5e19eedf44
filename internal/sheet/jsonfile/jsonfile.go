// Package jsonfile reads and writes pinfall's own JSON export.
package jsonfile

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"golang.org/x/text/encoding"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/sheet"
)

// Format is the JSON export.
var Format = sheet.Format{Name: "json", ContentType: "application/json", Recognise: recognise, Read: read, Write: write, Size: size}

// version is the value of "pinfall_export", which opens the file.
const version = 1

type game struct {
	ID     string `json:"id"`
	Bowler string `json:"bowler"`
	Member string `json:"member,omitzero"`
	record.Details
	Number  int      `json:"game,omitzero"`
	Rules   string   `json:"rules"`
	Marks   *string  `json:"marks,omitzero"`
	Total   *int     `json:"total"`
	Team    string   `json:"team,omitzero"`
	Credits []string `json:"credits,omitzero"`
	Unsent  string   `json:"unsent,omitzero"`
}

// object tells JSON, whoever wrote it, from a game in brackets or braces, such as {"X","7/"}.
var object = sheet.Pattern(`^[\s\[]*\{\s*"[^"]*"\s*:|^\s*\[[ \t]*[\r\n]`)

func recognise(start []byte) bool {
	text, _ := io.ReadAll(sheet.Decode(bytes.NewReader(start))) // as far as it is text
	return object().Match(text)
}

func read(r io.Reader, s *sheet.Scanner) error {
	var whole bytes.Buffer
	err := sheet.CopyWhole(&whole, sheet.Decode(r))
	data := whole.Bytes()
	if errors.Is(err, encoding.ErrInvalidUTF8) {
		return sheet.NotText(bytes.Count(data, []byte("\n")) + 1)
	} else if err != nil {
		return err
	}
	var file struct {
		Version int `json:"pinfall_export"`
	}
	switch err := json.Unmarshal(data, &file); {
	case err != nil && bytes.Contains(data, []byte(`"pinfall_export"`)):
		return record.Invalidf("the file is not a whole pinfall JSON export: %v", err)
	case file.Version == 0:
		return record.Invalid(`the file is JSON, but not a pinfall export, which has "pinfall_export": save its games as CSV`)
	case file.Version > version:
		return record.Invalid("the export was written by a newer pinfall: upgrade to read it")
	}
	return readGames(data, s)
}

// readGames walks the list of games in text that is known to be a JSON object.
func readGames(data []byte, s *sheet.Scanner) error {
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
	at, counted := sheet.Place{Line: 1}, 0
	for decoder.More() {
		var raw json.RawMessage
		if err := decoder.Decode(&raw); err != nil {
			return err
		}
		start := int(decoder.InputOffset()) - len(raw)
		at.Line, counted = at.Line+bytes.Count(data[counted:start], []byte("\n")), start
		row := sheet.Row{Place: at}
		row.Err = readGame(raw, s.Parser, &row)
		if err := s.Emit(&row); err != nil {
			return err
		}
	}
	return nil
}

func readGame(raw []byte, parser pinfall.Parser, row *sheet.Row) (err error) {
	var g game
	if err := json.Unmarshal(raw, &g); err != nil {
		return record.Invalidf("not a game: %v", err)
	}
	if g.Number < 0 {
		return record.Invalidf("the game number %d is below 0", g.Number)
	}
	row.Game = record.Game{ID: g.ID, Bowler: record.Bowler{Name: g.Bowler, Member: g.Member}, Details: g.Details, Number: g.Number, Team: g.Team, Unsent: g.Unsent}
	if g.Rules != "" {
		if parser.Rules, err = pinfall.ParseRules(g.Rules); err != nil {
			return err
		}
	}
	switch {
	case g.Marks != nil:
		row.Text = *g.Marks
		if row.Balls, err = parser.Parse(row.Text); err != nil {
			return err
		}
		if err := row.Credit(g.Credits); err != nil || g.Total == nil {
			return err
		}
		return row.Balls.CheckTotal(*g.Total)
	case g.Total != nil:
		row.Balls = parser.Rules.NewGame()
		return row.SetTotal(*g.Total)
	}
	return record.Invalid(`the game has neither "marks" nor "total"`)
}

func marshal(g *record.Game) ([]byte, error) {
	out := game{
		ID: g.ID, Bowler: g.Bowler.Name, Member: g.Bowler.Member, Details: g.Details, Number: g.Number,
		Rules: g.Balls.Rules().String(), Total: new(g.Total()), Team: g.Team, Unsent: g.Unsent, Credits: sheet.Names(g.Credits),
	}
	if !g.TotalOnly {
		out.Marks = new(g.Balls.String())
	}
	return json.Marshal(out)
}

func size(g *record.Game) int {
	data, _ := marshal(g) // an error comes up again when it is written
	return len(data) + len(",\n")
}

func write(w io.Writer, games sheet.Games) error {
	out := bufio.NewWriter(w)
	fmt.Fprintf(out, `{"pinfall_export":%d,"games":[`, version)
	before := "\n"
	for g, err := range games {
		if err != nil {
			return err
		}
		data, err := marshal(g)
		if err != nil {
			return err
		}
		if _, err := fmt.Fprintf(out, "%s%s", before, data); err != nil {
			return err
		}
		before = ",\n"
	}
	fmt.Fprint(out, "\n]}\n")
	return out.Flush()
}
