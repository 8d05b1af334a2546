package printing

import (
	"gobble/internal/cli/app"
	"gobble/internal/config"
	"gobble/internal/game/round"
	"gobble/internal/output/pages"
	"gobble/internal/output/report"
	"gobble/internal/output/webpage"
	"gobble/internal/system/console"
	"gobble/internal/words/wordlist"
)

// writeWebPage writes all the puzzles as one playable page. Anybody may open a page, so it is always a family game.
func (j Job) writeWebPage() error {
	chosenRuleset := j.Ruleset
	j.Ruleset = func(code string) (wordlist.Ruleset, error) {
		ruleset, err := chosenRuleset(code)
		if err == nil {
			ruleset.List, err = ruleset.List.ForFamily()
		}
		return ruleset, err
	}
	return writeAndSay(j.App, j.Output, func(out report.Output) error {
		puzzles, err := j.Puzzles()
		if err != nil {
			return err
		}
		return webpage.Write(out, puzzles, webpage.Options{Timer: j.Timer, Lowercase: j.Lowercase, Bank: j.Bank})
	})
}

// checkForWebPage reads the timer, and deals with the flags that only printed pages have a use for.
func (f *PuzzleFlags) checkForWebPage(a *app.App) (err error) {
	if f.isWebPage = true; f.Layout != pages.Worksheets {
		return console.Usagef("--layout %s is for printed pages; a web page has one layout", f.Layout)
	}
	if f.perPage.Given() || f.answers.Given() || a.Flags.Has(config.Paper) {
		a.Note("--per-page, --answers and --paper are for a PDF, and do not change a web page")
	}
	if f.timer.Given() {
		if f.Timer, err = round.ParseTimer(f.timer.Value); err != nil {
			return console.Usagef("--timer: %w", err)
		}
	}
	return nil
}
