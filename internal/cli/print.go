package cli

import "github.com/spf13/cobra"

// newPrint reserves the command's name; it is not built yet.
func newPrint(*app) *cobra.Command { return &cobra.Command{Use: "print", Hidden: true} }
