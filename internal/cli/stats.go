package cli

import "github.com/spf13/cobra"

// newStats reserves the command's name; it is not built yet.
func newStats(*app) *cobra.Command { return &cobra.Command{Use: "stats", Hidden: true} }
