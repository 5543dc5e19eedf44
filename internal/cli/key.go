package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	qr "github.com/piglig/go-qr"
	"github.com/spf13/cobra"

	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/app/leagues"
	"github.com/pinfall/pinfall/internal/web/route"
)

type keyCommand struct {
	db           *database
	league, team string
	replace      bool
}

func newKeyCommand() *cobra.Command {
	c := &keyCommand{}
	cmd := &cobra.Command{
		Use:   "key",
		Short: "Print or replace a key: the owner's, a secretary's or a captain's",
		Long: `Print a key that a server beyond loopback asks for, making it if need be. On a
terminal it comes with a sign-in link and its QR code; piped, it is printed alone.

The owner's key opens everything. It is kept in the database, unless $PINFALL_KEY
is set or the server is started with --key.

A secretary's runs one league and its later seasons. A captain's enters the scores
of one team's matches. Both work beside --key.`,
		Example: `  pinfall key
  pinfall key --replace
  pinfall key --league "Tuesday Mixed"
  pinfall key --league "Tuesday Mixed" --team Owls`,
		Args: cobra.NoArgs,
		RunE: c.run,
	}
	c.db = databaseFlag(cmd)
	cmd.Flags().BoolVar(&c.replace, "replace", false, "make a new key, which signs out all who have the old one")
	cmd.Flags().StringVar(&c.league, "league", "", "the key of the secretary of the league with this `NAME`")
	cmd.Flags().StringVar(&c.team, "team", "", "with --league, the key of this `TEAM`'s captain")
	return cmd
}

func (c *keyCommand) run(cmd *cobra.Command, _ []string) error {
	// A name left blank by a script must not print a key that opens more.
	ofLeague, ofTeam := cmd.Flags().Changed("league"), cmd.Flags().Changed("team")
	find := c.ownersKey
	switch {
	case ofTeam && !ofLeague:
		return wrongCall{errors.New("--team needs --league")}
	case ofTeam && c.team == "":
		return wrongCall{errors.New("--team needs a team's name")}
	case ofLeague:
		find = c.leaguesKey
	case c.replace && os.Getenv("PINFALL_KEY") != "":
		return wrongCall{errors.New("PINFALL_KEY sets the key: change it there")}
	}
	ctx, out := cmd.Context(), cmd.OutOrStdout()
	show := func(s storage) error {
		key, err := find(ctx, s)
		serving, unread := s.Serving(ctx)
		if err := cmp.Or(err, unread); err != nil {
			return err
		}
		fmt.Fprintln(out, key)
		if !ofLeague && serving.OwnKey && os.Getenv("PINFALL_KEY") == "" {
			cmd.PrintErrln("pinfall: the server was last started with a key of its own; this one works only without --key")
			return nil
		}
		if serving.Address == "" || !isTerminal(out) {
			return nil
		}
		return printSignIn(out, serving.Address, key)
	}
	// A key that is there is only read, which leaves a backup as it is.
	if err := c.db.read(ctx, show); !errors.Is(err, app.ErrReadOnly) {
		return err
	}
	return c.db.change(ctx, show)
}

func (c *keyCommand) ownersKey(ctx context.Context, s storage) (string, error) {
	if c.replace {
		if err := s.ReplaceKey(ctx); err != nil {
			return "", err
		}
	}
	key, err := s.Key(ctx)
	return cmp.Or(os.Getenv("PINFALL_KEY"), key), err
}

func (c *keyCommand) leaguesKey(ctx context.Context, s storage) (string, error) {
	key, err := leagues.Of(s.App).Key(ctx, c.league, c.team, c.replace)
	return key.Text, err
}

func printSignIn(out io.Writer, address, key string) error {
	link := route.SignInLink(address, "", key)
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
