package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/pinfall/pinfall/internal/app/leagues"
	"github.com/pinfall/pinfall/internal/league"
	"github.com/pinfall/pinfall/internal/leaguebook"
	"github.com/pinfall/pinfall/internal/view"
	"github.com/pinfall/pinfall/internal/view/standings"
	"github.com/pinfall/pinfall/internal/wire"
)

func newLeagueAveragesCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "averages NAME",
		Short: "Report a league's final averages, with member numbers",
		Long: `Report pins over games for each bowler with a game, as an association asks for
them. JSON has a line for each. Without --format, the ending of --output decides.`,
		Example: `  pinfall league averages "Tuesday Mixed" --output averages.xlsx`,
	}
	return seasonReport(cmd, func(l *league.League) (*league.Season, error) { return l.Season(), nil }, seasonWriters{
		"text": writeAverages, "json": writeAveragesJSON, "csv": leaguebook.WriteAveragesCSV, "xlsx": leaguebook.WriteAveragesWorkbook,
	})
}

func writeAverages(out io.Writer, s *league.Season) error {
	return writeTables(out, s.Name, "", standings.FinalAverages(s))
}

func writeAveragesJSON(out io.Writer, s *league.Season) error {
	for _, row := range wire.NewFinalAverages(s) {
		if err := json.NewEncoder(out).Encode(row); err != nil {
			return err
		}
	}
	return nil
}

func newLeagueNextCommand() *cobra.Command {
	var sequel league.Sequel
	cmd := &cobra.Command{
		Use:   "next NAME NEW_NAME --start DATE",
		Short: "Make a league's next season",
		Long: `Make a league with the same settings, teams and bowlers, and a new schedule. Each
bowler with enough games enters with their final average. The old season stays.`,
		Example: `  pinfall league next "Tuesday Mixed" "Tuesday Mixed 2027" --start 2027-09-07`,
		Args:    cobra.ExactArgs(2),
	}
	db := databaseFlag(cmd)
	cmd.Flags().StringVar(&sequel.Start, "start", "", "the `DATE` of week 1, such as 2027-09-07")
	cmd.Flags().IntVar(&sequel.Games, "games", league.EstablishedGames, "the `NUMBER` of games that carry an average over")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if sequel.Name = args[1]; sequel.Start == "" {
			return wrongCall{fmt.Errorf("say when %s begins, with --start DATE", sequel.Name)}
		}
		return db.change(cmd.Context(), func(s storage) error {
			old, err := leagues.Of(s.App).Find(cmd.Context(), args[0])
			if err != nil {
				return err
			}
			l, err := leagues.Of(s.App).NextSeason(cmd.Context(), old.ID, sequel)
			if err != nil {
				return err
			}
			reportNextSeason(cmd.OutOrStdout(), old.League, l.League)
			return nil
		})
	}
	return cmd
}

func reportNextSeason(out io.Writer, old, l *league.League) {
	fmt.Fprintf(out, "Made %s: %s, %s and %s.\n", l.Name, view.Count(len(l.Teams), "team"), view.Count(len(l.Bowlers), "bowler"), view.Count(len(l.Weeks), "week"))
	if gone := old.Departures(); gone.Teams != nil || gone.Bowlers != nil {
		fmt.Fprintf(out, "Left out, having left: %s.\n", strings.Join(slices.Concat(gone.Teams, gone.Bowlers), ", "))
	}
	if !old.Season().Over() {
		fmt.Fprintf(out, "%s is not over, so its averages were taken as they stand.\n", old.Name)
	}
}

func newLeagueChampionCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "champion NAME TEAM",
		Short:   "Name a league's champion, whatever its results say",
		Long:    `Name the champion of a league that decides its title in a way of its own. With "" for the team, the results decide again.`,
		Example: `  pinfall league champion "Tuesday Mixed" "Alley Cats"`,
		Args:    cobra.ExactArgs(2),
	}
	return leagueChange(cmd, func(office leagues.Office, args []string) (leagues.Outcome, error) {
		return office.NameChampion(cmd.Context(), args[0], args[1])
	}, func(l *league.League, _ []string) string {
		if words := (standings.Layout{Season: l.Season()}).TitleInWords(); words != "" {
			return words + "."
		}
		return "There is no champion yet."
	})
}

func newLeagueRollOffCommand() *cobra.Command {
	var date string
	cmd := &cobra.Command{Use: "roll-off NAME", Short: "Schedule the roll-off that a finished season calls for", Args: cobra.ExactArgs(1)}
	cmd.Flags().StringVar(&date, "date", "", "its `DATE` (default a week after the last)")
	return leagueChange(cmd, func(office leagues.Office, args []string) (leagues.Outcome, error) {
		return office.ScheduleRollOff(cmd.Context(), args[0], date)
	}, func(l *league.League, _ []string) string {
		return fmt.Sprintf("%s, in week %d.", standings.Layout{Season: l.Season()}.TitleInWords(), l.LastWeek())
	})
}

// leagueChange has a command change the league that is its first argument, and then say a line about it.
func leagueChange(cmd *cobra.Command, change func(leagues.Office, []string) (leagues.Outcome, error), report func(*league.League, []string) string) *cobra.Command {
	db := databaseFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		return db.change(cmd.Context(), func(s storage) error {
			if _, err := change(leagues.Of(s.App), args); err != nil {
				return err
			}
			l, err := leagues.Of(s.App).Find(cmd.Context(), args[0])
			if err == nil {
				fmt.Fprintln(cmd.OutOrStdout(), report(l.League, args))
			}
			return err
		})
	}
	return cmd
}
