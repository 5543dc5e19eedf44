package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	qr "github.com/piglig/go-qr"
	"github.com/spf13/cobra"

	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/web"
)

func newKeyCommand() *cobra.Command {
	var replace bool
	cmd := &cobra.Command{
		Use:   "key",
		Short: "Print or replace the access key",
		Long: `Print the key that a server beyond loopback asks for. On a terminal it comes
with a sign-in link and its QR code; piped, it is printed alone.

This is the key kept in the database, or $PINFALL_KEY if that is set. A server
started with --key uses the key that it was given instead.`,
		Example: `  pinfall key
  pinfall key --replace`,
		Args: cobra.NoArgs,
	}
	db := databaseFlag(cmd)
	cmd.Flags().BoolVar(&replace, "replace", false, "make a new key, which signs everyone out at once")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		ctx, out, given := cmd.Context(), cmd.OutOrStdout(), os.Getenv("PINFALL_KEY")
		if replace && given != "" {
			return wrongCall{errors.New("PINFALL_KEY sets the key: change it there")}
		}
		show := func(s storage) error {
			if replace {
				if err := s.ReplaceKey(ctx); err != nil {
					return err
				}
			}
			key, err := s.Key(ctx)
			serving, unread := s.Serving(ctx)
			if err := cmp.Or(err, unread); err != nil {
				return err
			}
			key = cmp.Or(given, key)
			fmt.Fprintln(out, key)
			if serving.OwnKey && given == "" {
				cmd.PrintErrln("pinfall: the server was last started with a key of its own; this one works only without --key")
				return nil
			}
			if serving.Address == "" || !isTerminal(out) {
				return nil
			}
			return printSignIn(out, serving.Address, key)
		}
		// A key that is there is only read, which leaves a backup as it is.
		if err := db.read(ctx, show); !errors.Is(err, app.ErrReadOnly) {
			return err
		}
		return db.change(ctx, show)
	}
	return cmd
}

func printSignIn(out io.Writer, address, key string) error {
	link := web.SignInLink(address, key)
	code, err := qr.EncodeText(link, qr.Low)
	if err != nil {
		return err
	}
	const margin = 2
	var text strings.Builder
	for y := -margin; y < code.Size()+margin; y += 2 {
		text.WriteString("\x1b[30;107m") // a camera needs dark on light, whatever the terminal's colours
		for x := -margin; x < code.Size()+margin; x++ {
			text.WriteString(halfBlocks[[2]bool{code.Module(x, y), code.Module(x, y+1)}])
		}
		text.WriteString("\x1b[0m\n")
	}
	_, err = fmt.Fprintf(out, "\nSign in with this link, or scan it with a phone:\n%s\n\n%s", link, text.String())
	return err
}

var halfBlocks = map[[2]bool]string{{false, false}: " ", {true, false}: "▀", {false, true}: "▄", {true, true}: "█"}
