package dealing

// This file puts the dealer's remarks into words.

import (
	"fmt"

	"gobble/internal/base/phrase"
)

// someWords lists words for a message. If there are many, it lists the first few.
func someWords(words []string) string { return phrase.JoinAtMost(words, 8) }

func (d *Dealer) noteWords(words []string, text string) {
	if len(words) > 0 {
		d.note(someWords(words) + ": " + text)
	}
}

// noteIncluded gives the notes on the words to plant, which are known before any board is dealt.
func (d *Dealer) noteIncluded() {
	remarks := d.dealer.Remarks
	d.noteWords(remarks.TooLong, fmt.Sprintf("too long for a %s board, so left out", d.Series.Size()))
	d.noteWords(remarks.TooShort, "planted, but too short to score; see --min-length")
	d.noteWords(remarks.Unlisted, "planted, but not in the word list; --allow FILE makes a word score")
	d.noteWords(remarks.WithBlockedInside,
		"a blocked word lies inside, forwards or backwards, and is let through there only")
}

// noteDealt gives the notes that are known only after count boards have been dealt.
func (d *Dealer) noteDealt(count uint64) {
	if d.dealer.Remarks.ReplacedDaily {
		d.note("with these flags, this is not the plain daily board; the same flags give everybody the same")
	}
	words, perBoard := uint64(len(d.dealer.Include)), uint64(d.dealer.IncludeAny)
	if perBoard == 0 {
		return
	}
	advice := "try more boards, larger ones or a lower --include-any"
	if min(d.dealer.Skip+count, words)*perBoard < words {
		boardsNeeded := (words + perBoard - 1) / perBoard
		advice = fmt.Sprintf("it takes at least %d boards, or a higher --include-any, to plant them all", boardsNeeded)
	}
	d.noteWords(d.dealer.Remarks.Unplanted, "planted on no board; "+advice)
}
