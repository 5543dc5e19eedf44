package cli

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/pinfall/pinfall/internal/phone/site"
)

func newPocketCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "pocket DIR",
		Short: "Write pinfall as an app for phones that needs no server",
		Long: `Write the pocket app to a folder, as a static site. Put the folder on any host
that has HTTPS, under any path, and open it once on a phone: from then on it
needs no signal, and keeps its games on the phone.

Write to the same folder again to update it.`,
		Example: `  pinfall pocket site`,
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			dir := args[0]
			if page, err := os.ReadFile(filepath.Join(dir, "index.html")); err == nil && !bytes.Contains(page, []byte("<title>pinfall</title>")) {
				return fmt.Errorf("%s holds another site: name a new folder, such as %s", dir, filepath.Join(dir, "pinfall"))
			}
			if err := site.New("").Write(dir); err != nil {
				return err
			}
			_, err := fmt.Fprintf(cmd.OutOrStdout(), "Wrote the pocket app to %s. Serve it over HTTPS, and open it on a phone.\n", dir)
			return err
		},
	}
}
