package cli

import (
	"cmp"
	"encoding/csv"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/sheet"
	"github.com/pinfall/pinfall/internal/stats"
)

func newStatsCommand() *cobra.Command {
	var (
		format   string
		handicap *stats.Handicap
	)
	cmd := &cobra.Command{
		Use:   "stats",
		Short: "Show averages, strike and spare rates, and leaves",
		Long: `Show a table of all bowlers, or every figure of one. Only finished games count,
live and imported alike, and rule sets are never mixed.`,
		Example: `  pinfall stats --handicap 90/220
  pinfall stats --bowler Ann --from 2026-01-01`,
		Args: cobra.NoArgs,
	}
	db, selected := databaseFlag(cmd), selectionFlags(cmd, "tenpin")
	formatFlag(cmd, &format, "text", "json", "csv")
	parsedFlag(cmd, &handicap, "handicap", "add the handicap by a `FORMULA` such as 90/220", stats.ParseHandicap)

	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		var all []stats.Figures
		err := db.read(cmd.Context(), func(s storage) error {
			filter, err := selected.filter(cmd.Context(), s)
			if err == nil {
				all, err = s.Stats(cmd.Context(), filter, handicap)
			}
			return err
		})
		out := cmd.OutOrStdout()
		switch {
		case errors.Is(err, errNoDatabase):
			cmd.PrintErrf("pinfall: %v\n", err)
			return nil
		case err != nil:
			return err
		case len(all) == 0:
			cmd.PrintErrf("pinfall: there are no finished %s games to count\n", cmp.Or(selected.Rules, new(pinfall.Rules)))
			return nil
		case format == "json":
			return writeStatsJSON(out, all)
		case format == "csv":
			return writeStatsCSV(out, all)
		case selected.bowler != "":
			_, err = fmt.Fprint(out, paletteFor(out).bowlerStats(all[0]))
		default:
			_, err = fmt.Fprint(out, paletteFor(out).statsTable(all))
		}
		return err
	}
	return cmd
}

func writeStatsJSON(out io.Writer, all []stats.Figures) error {
	encoder := json.NewEncoder(out)
	for _, figures := range all {
		if err := encoder.Encode(figures); err != nil {
			return err
		}
	}
	return nil
}

func writeStatsCSV(out io.Writer, all []stats.Figures) error {
	rows := [][]string{{
		"bowler", "rules", "games", "pins", "average", "high_game", "high_series", "handicap", "games_with_balls",
		"strikes_made", "strikes_of", "first_ball_pins", "first_ball_of", "spares_made", "spares_of",
		"single_pins_made", "single_pins_of", "splits_made", "splits_of", "open_frames", "clean_games",
	}}
	for _, f := range all {
		row := []string{sheet.EscapeFormula(f.Bowler), f.Rules.String()}
		for _, n := range []*int{
			&f.Games, &f.Pins, &f.Average, &f.HighGame, f.HighSeries, f.Handicap, &f.BallGames,
			&f.Strikes.Made, &f.Strikes.Of, &f.FirstBall.Pins, &f.FirstBall.Of, &f.Spares.Made, &f.Spares.Of,
			&f.SinglePins.Made, &f.SinglePins.Of, &f.Splits.Made, &f.Splits.Of, &f.OpenFrames, &f.CleanGames,
		} {
			row = append(row, optional(n))
		}
		rows = append(rows, row)
	}
	return csv.NewWriter(out).WriteAll(rows)
}

func (p palette) statsTable(all []stats.Figures) string {
	header := []string{"Bowler", "Games", "Average", "High", "Series", "Strikes", "Spares"}
	if all[0].Handicap != nil {
		header = append(header, "Handicap")
	}
	var rows [][]string
	for _, f := range all {
		rows = append(rows, []string{
			f.Bowler, strconv.Itoa(f.Games), strconv.Itoa(f.Average), strconv.Itoa(f.HighGame), optional(f.HighSeries),
			f.Strikes.String(), f.Spares.String(), optional(f.Handicap),
		}[:len(header)])
	}
	return p.table(header, rows, 1)
}

func (p palette) bowlerStats(f stats.Figures) string {
	rows := [][]string{
		{"Games", strconv.Itoa(f.Games)},
		{"Pins", strconv.Itoa(f.Pins)},
		{"Average", strconv.Itoa(f.Average)},
		{"High game", strconv.Itoa(f.HighGame)},
		{"High series", optional(f.HighSeries)},
	}
	if f.Handicap != nil {
		rows = append(rows, []string{"Handicap", optional(f.Handicap)})
	}
	if f.BallGames > 0 {
		rows = slices.Concat(rows, [][]string{
			{"Strikes", f.Strikes.String()},
			{"First ball", f.FirstBall.String()},
			{"Spares", f.Spares.String()},
			{"Single pins", f.SinglePins.String()},
			{"Splits", f.Splits.String()},
			{"Open frames", strconv.Itoa(f.OpenFrames)},
			{"Clean games", fmt.Sprintf("%d of %d", f.CleanGames, f.BallGames)},
		})
	}
	text := p.table([]string{f.Bowler, f.Rules.String()}, rows, 1)
	var leaves [][]string
	for _, leave := range f.Leaves {
		leaves = append(leaves, []string{leave.Pins.String(), leave.Name(), leave.String()})
	}
	if len(leaves) > 0 {
		text += "\n" + p.table([]string{"Leave", "Name", "Converted"}, leaves, 2)
	}
	return text
}
