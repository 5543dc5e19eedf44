package cli

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"
)

// writeOutput writes where --output says: to a file, or else to standard output.
func writeOutput(cmd *cobra.Command, db *database, output string, write func(io.Writer) error) error {
	switch {
	case output == "" || output == "-":
		return write(cmd.OutOrStdout())
	case sameFile(output, db.path):
		return wrongCall{errors.New("--output names the database itself")}
	}
	if err := replaceFile(output, write); err != nil {
		return fmt.Errorf("cannot write %s: %w", output, err)
	}
	return nil
}

func sameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}

// replaceFile leaves an earlier file as it was unless the new one is written whole.
func replaceFile(path string, write func(io.Writer) error) error {
	partial := fmt.Sprintf("%s.%d.partial", path, os.Getpid())
	if info, err := os.Lstat(path); err == nil && !info.Mode().IsRegular() {
		partial = path // a device, pipe or link is written through
	}
	file, err := os.Create(partial)
	if err != nil {
		return errors.Unwrap(err)
	}
	out := bufio.NewWriter(file)
	if err = write(out); err == nil {
		err = out.Flush()
	}
	if err := errors.Join(err, file.Close()); partial == path {
		return err
	} else if err != nil {
		return errors.Join(err, os.Remove(partial))
	}
	return os.Rename(partial, path)
}
