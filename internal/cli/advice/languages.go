package advice

import (
	"fmt"

	"gobble/internal/words/catalog"
	"gobble/internal/words/langbuild"
)

func languageRules() []rule {
	return []rule{
		forType(func(e *catalog.BrokenError) string {
			return fmt.Sprintf("%v; mend it in %s, add it again with --force, or run: gobble lang remove %s",
				e, e.Dir, e.Code)
		}),
		forType(func(e *catalog.FixedError) string {
			return fmt.Sprintf("%v; choose another code, such as %s-club, or use --dict", e, e.Code)
		}),
		forType(func(e *catalog.InstalledError) string {
			return e.Error() + "; --force replaces it, and its seeds may then deal other boards"
		}),
		forType(func(e *langbuild.TooManyLettersError) string {
			return e.Error() + "; merge some with --fold, or choose them with --alphabet"
		}),
	}
}
