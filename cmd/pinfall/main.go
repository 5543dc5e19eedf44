// Pinfall scores bowling: games however they are written, live matches on a
// phone, and the statistics of a bowler's history. Run "pinfall help" for more.
package main

import (
	"os"

	"github.com/pinfall/pinfall/internal/cli"
)

func main() { os.Exit(cli.Run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) }
