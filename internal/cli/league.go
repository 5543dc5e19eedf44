package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/pinfall/pinfall/internal/app/leagues"
	"github.com/pinfall/pinfall/internal/league"
	"github.com/pinfall/pinfall/internal/view"
	"github.com/pinfall/pinfall/internal/view/standings"
	"github.com/pinfall/pinfall/internal/wire"
)

func newLeagueCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "league",
		Short: "Run a league: its schedule, scores, standings and money",
		Long: `A league keeps only what was entered. Averages, handicaps, points and standings
are worked out from that. 'pinfall serve' has pages to set one up and run it.`,
		Example: `  pinfall league import tuesday.json
  pinfall league scores "Tuesday Mixed" week-6.xlsx
  pinfall league standings "Tuesday Mixed"`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	cmd.AddCommand(newLeagueListCommand(), newLeagueImportCommand(), newLeagueExportCommand(),
		newLeagueScoresCommand(), newLeagueStandingsCommand(), newLeagueScheduleCommand(),
		newLeagueRollOffCommand(), newLeagueChampionCommand(), newLeagueAveragesCommand(), newLeagueNextCommand(),
		newLeagueMoneyCommand(), newLeaguePayCommand())
	return cmd
}

func newLeagueListCommand() *cobra.Command {
	var format string
	cmd := &cobra.Command{Use: "list", Short: "List the leagues", Args: cobra.NoArgs}
	db := databaseFlag(cmd)
	formatFlag(cmd, &format, "text", "json")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		return db.readOrEmpty(cmd.Context(), func(s storage) error {
			all, err := leagues.Of(s.App).List(cmd.Context())
			if err != nil {
				return err
			}
			if len(all) == 0 {
				cmd.PrintErrln("pinfall: there are no leagues: 'pinfall league import' or 'pinfall serve' makes one")
				return nil
			}
			return writeLeagues(cmd.OutOrStdout(), all, format)
		})
	}
	return cmd
}

func writeLeagues(out io.Writer, list []leagues.Summary, format string) (err error) {
	var rows [][]string
	for _, l := range list {
		if rows = append(rows, []string{l.Name, strconv.Itoa(l.Teams), standings.Progress(l.First, l.Week, l.Weeks)}); format == "json" && err == nil {
			err = json.NewEncoder(out).Encode(wire.NewLeague(l))
		}
	}
	if format == "text" {
		_, err = fmt.Fprint(out, paletteFor(out).table([]string{"League", "Teams", "Season"}, rows, 1))
	}
	return err
}

func newLeagueImportCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "import FILE",
		Short: "Make a league from its JSON file, all or nothing",
		Args:  cobra.ExactArgs(1),
	}
	db := databaseFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		file, name, err := openFile(cmd, args[0])
		if err != nil {
			return err
		}
		defer func() { _ = file.Close() }()
		entered, err := league.Read(file)
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		return db.create(cmd.Context(), func(s storage) error {
			l, err := leagues.Of(s.App).Add(cmd.Context(), entered)
			if err != nil {
				return err
			}
			fmt.Fprintf(cmd.OutOrStdout(), "Imported %s: %s, %s and %s.\n",
				l.Name, view.Count(len(l.Teams), "team"), view.Count(len(l.Bowlers), "bowler"), view.Count(len(l.Weeks), "week"))
			outcome, err := leagues.Of(s.App).Outcome(cmd.Context(), l.ID, l.ID)
			for _, remark := range outcome.Remarks() {
				cmd.PrintErrln(printable(remark))
			}
			return err
		})
	}
	return cmd
}

func newLeagueExportCommand() *cobra.Command {
	var output string
	cmd := &cobra.Command{
		Use:   "export NAME",
		Short: "Write a league's JSON file",
		Args:  cobra.ExactArgs(1),
	}
	db := databaseFlag(cmd)
	cmd.Flags().StringVar(&output, "output", "", "write to `FILE`, replacing any that is there")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		return db.read(cmd.Context(), func(s storage) error {
			l, err := leagues.Of(s.App).Find(cmd.Context(), args[0])
			if err != nil {
				return err
			}
			return writeOutput(cmd, db, output, l.Write)
		})
	}
	return cmd
}

func newLeagueScheduleCommand() *cobra.Command {
	var (
		teams, weeks int
		format       string
	)
	cmd := &cobra.Command{
		Use:   "schedule --teams N",
		Short: "Print a schedule of team numbers, lane by lane",
		Long: `Print who meets whom on each pair of lanes, the odd lane first. In each round
every two teams meet once. With an odd number of teams, 0 is the bye.`,
		Example: "  pinfall league schedule --teams 10 --weeks 32",
		Args:    cobra.NoArgs,
	}
	cmd.Flags().IntVar(&teams, "teams", 0, "the `NUMBER` of teams, from 2 to 48")
	cmd.Flags().IntVar(&weeks, "weeks", 0, "the `NUMBER` of weeks (default one round)")
	formatFlag(cmd, &format, "text", "json")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if !cmd.Flags().Changed("weeks") {
			weeks = league.RoundLength(teams)
		}
		schedule, err := league.RoundRobin(teams, weeks)
		if err != nil {
			return wrongCall{err}
		}
		out := cmd.OutOrStdout()
		if format == "json" {
			return json.NewEncoder(out).Encode(wire.Schedule{Weeks: schedule})
		}
		_, err = fmt.Fprint(out, paletteFor(out).schedule(schedule))
		return err
	}
	return cmd
}

func (p palette) schedule(weeks [][]league.Pair) string {
	header, rows := []string{"Week"}, [][]string{}
	for pair := range weeks[0] {
		header = append(header, fmt.Sprintf("%d-%d", 2*pair+1, 2*pair+2))
	}
	for week, pairs := range weeks {
		row := []string{strconv.Itoa(week+1) + ":"}
		for _, pair := range pairs {
			row = append(row, fmt.Sprintf("%d-%d", pair[0], pair[1]))
		}
		rows = append(rows, row)
	}
	return p.table(header, rows, 0)
}
