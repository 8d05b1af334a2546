package cli

import "github.com/spf13/cobra"

// newTournament reserves the command's name; it is not built yet.
func newTournament(*app) *cobra.Command { return &cobra.Command{Use: "tournament", Hidden: true} }
