package cli

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/pinfall/pinfall/internal/app/leagues"
	"github.com/pinfall/pinfall/internal/sheet"
	"github.com/pinfall/pinfall/internal/view"
	"github.com/pinfall/pinfall/internal/view/standings"
	"github.com/pinfall/pinfall/internal/wire"
)

func newLeagueScoresCommand() *cobra.Command {
	var (
		format  string
		options sheet.Options
	)
	cmd := &cobra.Command{
		Use:   "scores NAME FILE",
		Short: "Enter a league's scores from a spreadsheet, all or nothing",
		Long: `Read a row for each bowler, in lineup order, with a week, a team and games. They
replace those teams' scores for those weeks. Absent and vacant marks are kept,
and a substitute's row leaves blank the games that they did not bowl.`,
		Example: `  pinfall league scores "Tuesday Mixed" week-6.xlsx`,
		Args:    cobra.ExactArgs(2),
	}
	db := databaseFlag(cmd)
	formatFlag(cmd, &format, "text", "json")
	choiceFlags(cmd, &options.Choices)
	dateFlags(cmd, &options)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		file, name, err := openFile(cmd, args[1])
		if err != nil {
			return err
		}
		defer func() { _ = file.Close() }()
		return db.change(cmd.Context(), func(s storage) error {
			outcome, err := leagues.Of(s.App).ImportScores(cmd.Context(), args[0], name, file, options)
			switch {
			case err != nil:
				return withAdvice(err)
			case format == "json":
				return json.NewEncoder(cmd.OutOrStdout()).Encode(wire.NewLeagueScores(outcome))
			}
			reportLeagueScores(cmd, outcome)
			return nil
		})
	}
	return cmd
}

func reportLeagueScores(cmd *cobra.Command, outcome leagues.ImportedScores) {
	out := cmd.OutOrStdout()
	for _, note := range slices.Concat(outcome.Notes, outcome.Remarks()) {
		cmd.PrintErrln(printable(note))
	}
	fmt.Fprintf(out, "Entered %s.\n", view.Count(outcome.Lineups, "lineup"))
	if len(outcome.Newcomers) > 0 {
		fmt.Fprintf(out, "New to the league, as substitutes: %s.\n", strings.Join(outcome.Newcomers, ", "))
	}
	if len(outcome.Gone) > 0 {
		fmt.Fprintf(out, "No longer on its roster: %s.\n", strings.Join(outcome.Gone, ", "))
	}
	for _, table := range standings.Corrections(outcome.Changes) {
		paletteFor(out).leagueTable(out, table)
	}
}
