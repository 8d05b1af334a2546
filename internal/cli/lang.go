package cli

import "github.com/spf13/cobra"

// newLang reserves the command's name; it is not built yet.
func newLang(*app) *cobra.Command { return &cobra.Command{Use: "lang", Hidden: true} }
