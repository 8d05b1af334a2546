// Package dict embeds the built-in languages, one folder each. Package
// langpack describes the folders.
package dict

import "embed"

// The first step needs the network and Voikko; the second needs only Go.
//go:generate go run gobble/internal/tools/wordgen
//go:generate go run gobble/internal/tools/lexgen

// Files holds the small files of each language. The word lists are embedded
// only in compiled form.
//
//go:embed */*.yaml */blocked.txt */NOTICE
var Files embed.FS
