package cli

import (
	"fmt"

	"github.com/spf13/cobra"
)

func newBackupCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "backup FILE",
		Short: "Write a consistent copy of the database",
		Long: `Write a consistent copy of the database to a new file, even while the server is
running. The copy is a database itself: to restore it, give it as --db.`,
		Example: `  pinfall backup pinfall-march.db`,
		Args:    cobra.ExactArgs(1),
	}
	db := databaseFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		ctx, stop := untilInterrupted(cmd)
		defer stop()
		return db.read(ctx, func(s storage) error {
			if err := s.file.Backup(ctx, args[0]); err != nil {
				return err
			}
			_, err := fmt.Fprintf(cmd.OutOrStdout(), "Copied %s to %s.\n", db.path, args[0])
			return err
		})
	}
	return cmd
}
