package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/spf13/cobra"

	"github.com/pinfall/pinfall/internal/app/leagues"
	"github.com/pinfall/pinfall/internal/league"
	"github.com/pinfall/pinfall/internal/leaguebook"
	"github.com/pinfall/pinfall/internal/view/standings"
	"github.com/pinfall/pinfall/internal/wire"
)

func newLeagueStandingsCommand() *cobra.Command {
	var week int
	cmd := &cobra.Command{
		Use:   "standings NAME",
		Short: "Show a league's standings sheet",
		Long: `Show the sheet as of the last week with scores, or an earlier one. CSV has the
teams' standings alone. Without --format, the ending of --output decides.`,
		Example: `  pinfall league standings "Tuesday Mixed" --week 3
  pinfall league standings "Tuesday Mixed" --output standings.xlsx`,
	}
	cmd.Flags().IntVar(&week, "week", 0, "as of the week with this `NUMBER`")
	return seasonReport(cmd, func(l *league.League) (*league.Season, error) { return l.After(week) }, seasonWriters{
		"text": writeStandingsSheet,
		"json": func(w io.Writer, s *league.Season) error { return json.NewEncoder(w).Encode(wire.NewStandings(s)) },
		"csv":  leaguebook.WriteCSV,
		"xlsx": leaguebook.WriteWorkbook,
	})
}

// seasonWriters are by format.
type seasonWriters map[string]func(io.Writer, *league.Season) error

// seasonReport has a command write a report on the league that is its argument.
func seasonReport(cmd *cobra.Command, seasonOf func(*league.League) (*league.Season, error), writers seasonWriters) *cobra.Command {
	var format, output string
	db := databaseFlag(cmd)
	cmd.Args = cobra.ExactArgs(1)
	formatFlag(cmd, &format, "text", "json", "csv", "xlsx")
	cmd.Flags().StringVar(&output, "output", "", "write to `FILE`, replacing any that is there")

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if ending := strings.ToLower(strings.TrimPrefix(filepath.Ext(output), ".")); writers[ending] != nil && !cmd.Flags().Changed("format") {
			format = ending
		}
		if format == "xlsx" && output == "" && isTerminal(cmd.OutOrStdout()) {
			return wrongCall{errors.New("a workbook is not for a terminal: give --output FILE")}
		}
		return db.read(cmd.Context(), func(s storage) error {
			l, err := leagues.Of(s.App).Find(cmd.Context(), args[0])
			if err != nil {
				return err
			}
			season, err := seasonOf(l.League)
			if err != nil {
				return err
			}
			return writeOutput(cmd, db, output, func(w io.Writer) error { return writers[format](w, season) })
		})
	}
	return cmd
}

func writeStandingsSheet(out io.Writer, s *league.Season) error {
	sheet := standings.Layout{Season: s}.Sheet()
	var tables []standings.Table
	for _, section := range sheet.Sections() {
		tables = append(tables, section.Tables...)
	}
	return writeTables(out, sheet.Name, strings.TrimSpace(sheet.Subtitle()+"\n"+sheet.Title), tables...)
}

func writeTables(out io.Writer, title, subtitle string, tables ...standings.Table) error {
	p := paletteFor(out)
	var text strings.Builder
	fmt.Fprintln(&text, strings.TrimSpace(p.feat.Render(title)+"\n"+subtitle))
	for _, table := range tables {
		p.leagueTable(&text, table)
	}
	_, err := io.WriteString(out, text.String())
	return err
}

// leagueTable pads its own columns, since a large league's sheet has thousands of cells.
func (p palette) leagueTable(out io.Writer, t standings.Table) {
	lines, widths := make([][]string, 1+len(t.Rows)), make([]int, len(t.Columns))
	for i, column := range t.Columns {
		lines[0] = append(lines[0], column.Name)
		for n, row := range t.Rows {
			lines[n+1] = append(lines[n+1], row.Cells[i].String())
		}
		for _, line := range lines {
			widths[i] = max(widths[i], lipgloss.Width(line[i]))
		}
	}
	fmt.Fprintf(out, "\n%s\n", p.strong.Render(t.Title))
	for n, cells := range lines {
		for i, cell := range cells {
			if gap := strings.Repeat(" ", widths[i]-lipgloss.Width(cell)); t.Columns[i].Words {
				cells[i] = cell + gap
			} else {
				cells[i] = gap + cell
			}
		}
		line := strings.Join(cells, "  ")
		if fmt.Fprintln(out, strings.TrimRight(line, " ")); n == 0 {
			fmt.Fprintln(out, p.faint.Render(strings.Repeat("─", lipgloss.Width(line))))
		}
	}
	for _, note := range t.Notes {
		fmt.Fprintln(out, p.faint.Render(note))
	}
}
