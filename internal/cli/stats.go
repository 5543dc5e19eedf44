package cli

import (
	"cmp"
	"encoding/csv"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/sheet"
	"github.com/pinfall/pinfall/internal/stats"
)

func newStatsCommand() *cobra.Command {
	var (
		format   string
		by       stats.Grouping
		handicap *stats.Handicap
	)
	cmd := &cobra.Command{
		Use:   "stats",
		Short: "Show averages, strike and spare rates, and what to practise",
		Long: `Show a table of all bowlers, or every figure of one and what to practise. Only
finished games count, live and imported alike, and rule sets are never mixed.`,
		Example: `  pinfall stats --handicap 90/220
  pinfall stats --bowler Ann --from 2026-01-01
  pinfall stats --bowler Ann --by ball`,
		Args: cobra.NoArgs,
	}
	db, selected := databaseFlag(cmd), selectionFlags(cmd, "tenpin")
	formatFlag(cmd, &format, "text", "json", "csv")
	parsedFlag(cmd, &handicap, "handicap", "add the handicap by a `FORMULA` such as 90/220", stats.ParseHandicap)
	parsedFlag(cmd, &by, "by", "count games apart by `DETAIL`: "+strings.Join(stats.GroupingNames, ", "), stats.ParseGrouping, stats.GroupingNames...)

	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		var all []stats.Figures
		err := db.read(cmd.Context(), func(s storage) error {
			filter, err := selected.filter(cmd.Context(), s)
			if err == nil {
				all, err = s.StatsBy(cmd.Context(), filter, by, handicap)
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
		case selected.bowler != "" && by == "":
			_, err = fmt.Fprint(out, paletteFor(out).bowlerStats(all[0]))
		default:
			_, err = fmt.Fprint(out, paletteFor(out).statsTable(all, by))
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

// writeStatsCSV only ever gains columns at the end, where they move no one's formulas.
func writeStatsCSV(out io.Writer, all []stats.Figures) error {
	rows := [][]string{{
		"bowler", "rules", "games", "pins", "average", "high_game", "high_series", "handicap", "games_with_balls",
		"strikes_made", "strikes_of", "first_ball_pins", "first_ball_of", "spares_made", "spares_of",
		"single_pins_made", "single_pins_of", "splits_made", "splits_of", "open_frames", "clean_games",
		"non_splits_made", "non_splits_of", "after_strike_made", "after_strike_of", "longest_run",
		"shared_fills_made", "shared_fills_of", "shared_strikes_made", "shared_strikes_of",
		"shared_first_ball_pins", "shared_first_ball_of", "shared_spares_made", "shared_spares_of",
	}}
	if all[0].Group != nil {
		rows[0] = append(rows[0], "group")
	}
	if rows[0] = append(rows[0], "lost_single_pins", "lost_multi_pins", "lost_splits"); all[0].Group != nil {
		rows[0] = append(rows[0], "differs")
	}
	if all[0].FivePin != nil {
		rows[0] = append(rows[0], "head_pins_made", "head_pins_of", "chop_offs_made", "chop_offs_of", "aces_made", "aces_of",
			"corners_made", "corners_of", "middle_hits_made", "middle_hits_of", "left_standing")
	}
	for _, f := range all {
		row, s := []string{sheet.EscapeFormula(f.Bowler), f.Rules.String()}, f.Shared
		for _, n := range []*int{
			&f.Games, &f.Pins, &f.Average, &f.HighGame, f.HighSeries, f.Handicap, &f.BallGames,
			&f.Strikes.Made, &f.Strikes.Of, &f.FirstBall.Pins, &f.FirstBall.Of, &f.Spares.Made, &f.Spares.Of,
			&f.SinglePins.Made, &f.SinglePins.Of, &f.Splits.Made, &f.Splits.Of, &f.OpenFrames, &f.CleanGames,
			&f.NonSplits.Made, &f.NonSplits.Of, &f.AfterStrike.Made, &f.AfterStrike.Of, &f.LongestRun,
			&s.Fills.Made, &s.Fills.Of, &s.Strikes.Made, &s.Strikes.Of, &s.FirstBall.Pins, &s.FirstBall.Of, &s.Spares.Made, &s.Spares.Of,
		} {
			row = append(row, optional(n))
		}
		if f.Group != nil {
			row = append(row, sheet.EscapeFormula(*f.Group))
		}
		if l := f.Lost; l != nil {
			row = append(row, optional(&l.SinglePins), optional(&l.MultiPins), optional(&l.Splits))
		} else {
			row = append(row, "", "", "")
		}
		if f.Group != nil {
			row = append(row, strconv.FormatBool(*f.Differs))
		}
		if f.FivePin != nil {
			for _, rate := range []stats.Rate{f.HeadPins, f.ChopOffs, f.Aces, f.Corners, f.MiddleHits} {
				row = append(row, strconv.Itoa(rate.Made), strconv.Itoa(rate.Of))
			}
			row = append(row, strconv.Itoa(f.LeftStanding.Points))
		}
		rows = append(rows, row)
	}
	return csv.NewWriter(out).WriteAll(rows)
}
