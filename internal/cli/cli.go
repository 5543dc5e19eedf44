// Package cli is the pinfall command line.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"strings"
	"syscall"

	"github.com/spf13/cobra"
)

// Exit statuses.
const (
	exitOK        = 0
	exitFailure   = 1
	exitWrongCall = 2
)

// version is stamped into release builds.
var version string

// errReported ends a command that has already said what went wrong.
var errReported = errors.New("failed")

// A wrongCall is a mistake in a command's flags or arguments.
type wrongCall struct{ error }

// Run runs a command line and returns its exit status.
func Run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	root := &cobra.Command{
		Use:   "pinfall",
		Short: "Score bowling, keep score live, and see your statistics",
		Example: `  pinfall score X 7/ 9- X -8 8/ -6 X X X81
  pinfall serve
  pinfall import games.csv
  pinfall stats`,
		Version:       buildVersion(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	score := newScoreCommand()
	root.AddCommand(score, newServeCommand(), newImportCommand(), newExportCommand(),
		newStatsCommand(), newBackupCommand(), newKeyCommand(), newLeagueCommand(), newPocketCommand())
	root.InitDefaultHelpCmd()
	started := false
	root.PersistentPreRunE = func(cmd *cobra.Command, _ []string) error {
		started = true
		return applyEnvironment(cmd)
	}
	help, _, _ := root.Find([]string{"help"}) // it was just added
	help.Args = func(_ *cobra.Command, topic []string) error {
		if _, rest, err := root.Find(topic); err != nil || len(rest) > 0 {
			return fmt.Errorf("there is no help on %q", strings.Join(topic, " "))
		}
		return nil
	}
	if len(args) > 0 && args[0] == score.Name() {
		args = append(args[:1:1], shieldMarks(score.Flags(), args[1:])...)
	}
	root.SetArgs(append([]string{}, args...)) // nil would mean os.Args
	root.SetIn(stdin)
	root.SetOut(stdout)
	root.SetErr(stderr)

	cmd, err := root.ExecuteC()
	switch _, wrong := errors.AsType[wrongCall](err); {
	case err == nil:
		return exitOK
	case wrong || !started:
		fmt.Fprintf(stderr, "pinfall: %s\nRun '%s --help' for usage.\n", strings.TrimSpace(err.Error()), cmd.CommandPath())
		return exitWrongCall
	case !errors.Is(err, errReported):
		fmt.Fprintf(stderr, "pinfall: %v\n", err)
	}
	return exitFailure
}

func buildVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok && version == "" {
		return info.Main.Version
	}
	return version
}

// untilInterrupted returns a context that the first interrupt ends. A second ends the program.
func untilInterrupted(cmd *cobra.Command) (context.Context, context.CancelFunc) {
	ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	return ctx, stop
}

// openFile opens a file to read, or standard input for "-", and returns its name for messages.
func openFile(cmd *cobra.Command, path string) (io.ReadCloser, string, error) {
	if path == "-" {
		return io.NopCloser(cmd.InOrStdin()), "stdin", nil
	}
	file, err := os.Open(path)
	return file, path, err
}
