// Package dict embeds the built-in languages, one folder each. Package
// langpack describes the folders.
package dict

import "embed"

// The first step needs the network and some tools; the second needs only Go.
//go:generate go run gobble/internal/tools/wordgen
//go:generate go run gobble/internal/tools/lexgen

// Files holds the small files of each language. The full word lists are in Lexicons or Packed instead.
//
//go:embed */*.yaml */blocked.txt */unfit.txt */kids.txt */*-only.txt */*.nodes */NOTICE
var Files embed.FS

// Packed holds the gzipped word lists of the languages that are compiled on first use. Embedding them all in compiled
// form would double the program's size.
//
//go:embed */*.txt.gz
var Packed embed.FS

// Meanings holds each language's word definitions. It is separate from Files so that the linker can leave it out of a
// program that shows no definitions.
//
//go:embed */meanings.zip
var Meanings embed.FS

// Spellings holds the real spellings of the words that are not written as they are played, such as "élève".
//
//go:embed */spellings.zip
var Spellings embed.FS
