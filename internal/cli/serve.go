package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/web"
)

type serveCommand struct {
	db     *database
	addr   string
	config web.Config
}

func newServeCommand() *cobra.Command {
	c := &serveCommand{}
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Serve the scorecard, statistics and API",
		Long: `Serve the calculator, live matches, statistics and the JSON API.

On loopback there is no sign-in. With --key, --public-url or an address that
other devices can reach, everything but the calculator and spectator links needs
the key. One is made and kept if none is given; 'pinfall key' prints it.`,
		Example: `  pinfall serve
  pinfall serve --addr :7410
  pinfall serve --public-url https://bowling.example.com`,
		Args: cobra.NoArgs,
		RunE: c.run,
	}
	c.db = databaseFlag(cmd)
	cmd.Flags().StringVar(&c.addr, "addr", "127.0.0.1:7410", "listen on `HOST:PORT`; :7410 lets phones on your network in")
	cmd.Flags().StringVar(&c.config.Key, "key", "", "ask for this `KEY`")
	parsedFlag(cmd, &c.config.Address, "public-url", "the `URL` at which a reverse proxy serves pinfall", web.ParsePublicURL)
	fromEnvironment(cmd, "addr", "key", "public-url")
	return cmd
}

func (c *serveCommand) run(cmd *cobra.Command, _ []string) error {
	if _, _, err := net.SplitHostPort(c.addr); err != nil {
		return wrongCall{fmt.Errorf("--addr %q is not HOST:PORT, such as 127.0.0.1:7410 or :7410", c.addr)}
	}
	if c.config.Key != strings.TrimSpace(c.config.Key) {
		return wrongCall{errors.New("a key cannot start or end with a space")}
	}
	ctx, stop := untilInterrupted(cmd)
	defer stop()
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", c.addr)
	if err != nil {
		return fmt.Errorf("cannot listen on %s (%w): choose another --addr", c.addr, cmp.Or(errors.Unwrap(err), err))
	}
	defer func() { _ = listener.Close() }()

	at := listener.Addr().(*net.TCPAddr)
	c.config.NeedsKey = c.config.Key != "" || c.config.Address != "" || !at.IP.IsLoopback()
	c.config.Address = cmp.Or(c.config.Address, "http://"+net.JoinHostPort(reachableIP(at.IP).String(), strconv.Itoa(at.Port)))
	c.config.Log = slog.New(slog.NewTextHandler(cmd.ErrOrStderr(), nil))
	return c.db.create(ctx, func(s storage) error {
		server, err := web.New(s.App, c.config)
		if err != nil {
			return err
		}
		if err := c.announce(ctx, cmd, s, at); err != nil {
			return err
		}
		return server.Serve(ctx, listener)
	})
}

func (c *serveCommand) announce(ctx context.Context, cmd *cobra.Command, s storage, at *net.TCPAddr) error {
	out := cmd.OutOrStdout()
	fmt.Fprintf(out, "Open %s\nListening on %s, keeping games in %s. Ctrl-C stops.\n", c.config.Address, at, c.db.path)
	if !c.config.NeedsKey {
		fmt.Fprintf(out, "Only this computer can reach it. To score on a phone, add --addr :%d\n", at.Port)
		return nil
	}
	key := c.config.Key
	if key == "" {
		var err error
		if key, err = s.Key(ctx); err != nil {
			return err
		}
	}
	if err := s.SetServing(ctx, app.Serving{Address: c.config.Address, OwnKey: c.config.Key != ""}); err != nil {
		return err
	}
	if isTerminal(out) { // anywhere else may be a log
		return printSignIn(out, c.config.Address, key)
	}
	if c.config.Key == "" {
		fmt.Fprintln(out, "It asks for a key, which 'pinfall key' prints.")
	}
	return nil
}

// reachableIP turns "every address" into one that a phone on the same network can use.
func reachableIP(ip net.IP) net.IP {
	if !ip.IsUnspecified() {
		return ip
	}
	interfaces, _ := net.Interfaces() // without them, loopback is all that is known
	for _, device := range interfaces {
		addresses, _ := device.Addrs()
		for _, address := range addresses {
			network, ok := address.(*net.IPNet)
			if ok && device.Flags&net.FlagRunning != 0 && network.IP.To4() != nil && network.IP.IsGlobalUnicast() {
				return network.IP
			}
		}
	}
	return net.IPv4(127, 0, 0, 1)
}
