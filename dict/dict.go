// Package dict embeds the built-in languages, one folder each. Package
// langpack describes the folders.
package dict

import "embed"

// The first step needs the network and some tools; the second needs only Go.
//go:generate go run gobble/internal/tools/wordgen
//go:generate go run gobble/internal/tools/lexgen

// Files holds the small files of each language. The full word lists are embedded
// only in compiled form, or in Packed.
//
//go:embed */*.yaml */blocked.txt */unfit.txt */kids.txt */NOTICE
var Files embed.FS

// Packed holds the lists of the languages that are compiled on first use, as together they would double the program's size.
//
//go:embed */*.txt.gz
var Packed embed.FS

// Meanings holds each language's book of meanings. It is apart from Files so that a program that shows none is linked without them.
//
//go:embed */meanings.zip
var Meanings embed.FS
