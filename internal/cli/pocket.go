package cli

import "github.com/spf13/cobra"

func newPocketCommand() *cobra.Command { return &cobra.Command{Use: "pocket", Hidden: true} }
