package cli

import "github.com/spf13/cobra"

func newLeagueCommand() *cobra.Command { return &cobra.Command{Use: "league", Hidden: true} }
