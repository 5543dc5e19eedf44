package cli

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/pinfall/pinfall/internal/sheet/formats"
)

func newExportCommand() *cobra.Command {
	var formatName, output string
	cmd := &cobra.Command{
		Use:   "export",
		Short: "Write stored games as CSV, XLSX or JSON",
		Long: `Write every stored game, or those that the filters select. An export imports
back with nothing lost. Without --format, the ending of --output decides.`,
		Example: `  pinfall export --output games.xlsx
  pinfall export --bowler Ann --from 2026-01-01 --format json`,
		Args: cobra.NoArgs,
	}
	db, selected := databaseFlag(cmd), selectionFlags(cmd, "all")
	formatFlag(cmd, &formatName, formats.All.Exports()...)
	cmd.Flags().StringVar(&output, "output", "", "write to `FILE`, replacing any that is there")

	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if ending := filepath.Ext(output); ending != "" && !cmd.Flags().Changed("format") {
			formatName = strings.ToLower(ending[1:])
		}
		format, err := formats.All.Named(formatName)
		if err != nil {
			return wrongCall{fmt.Errorf("%w, or give --format", err)}
		}
		if format.Name == "xlsx" && output == "" && isTerminal(cmd.OutOrStdout()) {
			return wrongCall{errors.New("a workbook is not for a terminal: give --output FILE")}
		}
		ctx, stop := untilInterrupted(cmd)
		defer stop()
		return db.read(ctx, func(s storage) error {
			filter, err := selected.filter(ctx, s)
			if err != nil {
				return err
			}
			write, err := s.Export(ctx, format, filter)
			if err != nil {
				return err
			}
			return writeOutput(cmd, db, output, write)
		})
	}
	return cmd
}
