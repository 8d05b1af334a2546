package dealing

// This file deals the boards of a term, and puts its problems and remarks into words.

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"gobble/internal/base/phrase"
	"gobble/internal/cli/app"
	"gobble/internal/config"
	"gobble/internal/game/deal"
	"gobble/internal/game/spec"
	"gobble/internal/input/lists"
	"gobble/internal/input/textfile"
	"gobble/internal/input/topics"
	"gobble/internal/words/catalog"
	"gobble/internal/words/puzzle"
	"gobble/internal/words/term"
)

// ReadTable reads the table of puzzles that --puzzles names.
func ReadTable(a *app.App, path string) (table topics.Table, err error) {
	err = a.Files().Read(path, func(source textfile.Source) (err error) {
		table, err = topics.Read(source, catalog.AllHeaderLabels())
		return err
	})
	return table, err
}

// Term deals a board for each topic of a table and each pupil. The table may be empty. If anything cannot be made, the
// error lists every row that is at fault. checkSize is as for term.Term.Deal.
func (d *Dealer) Term(
	table topics.Table, pupils []lists.Person, checkSize func(boards, tiles int64) error,
) ([]puzzle.Draft, error) {
	ruleset, err := d.Ruleset(config.ForSolving)
	if err != nil {
		return nil, err
	}
	if d.dealer.CountCommon {
		if err := ruleset.List.NeedCommon(spec.CountCommon); err != nil {
			return nil, err
		}
	}
	if err := d.dealer.UseListsForTopics(ruleset.ForDealing()); err != nil {
		return nil, d.explainImpossible(err)
	}
	d.noteIncluded()
	progress := d.app.StartProgress("making boards to order", int64(max(len(table.Topics), 1)*len(pupils)))
	d.dealer.OnBoardMade = func() { progress.Add(1) }
	result, err := term.Term{
		Table: table, Pupils: pupils, Dealer: d.dealer, List: ruleset.List,
		SizeIsFixed: d.app.Flags.FirstOf(spec.Size, spec.Dice) != "",
	}.Deal(checkSize)
	progress.Stop()
	switch {
	case err != nil:
		return nil, err
	case len(result.Problems) > 0:
		return nil, d.explainProblems(result.Problems)
	}
	for _, note := range result.Notes {
		d.note(placed(note.Place, note.Err).Error())
	}
	d.noteMisses(result)
	d.noteWords(result.TooShort, "planted, but too short to score; see --min-length")
	if words := slices.Compact(slices.Sorted(slices.Values(result.Unlisted))); len(words) > 0 {
		const maxNamed = 100
		d.note(phrase.JoinAtMost(words, maxNamed) + ": not in the word list, but counted on these sheets; " +
			"for gobble score to accept them too, put them in a file and give it --allow FILE")
	}
	return result.Drafts, nil
}

func (d *Dealer) noteMisses(result term.Result) {
	if len(result.Misses) == 0 {
		return
	}
	worst := slices.MaxFunc(result.Misses, func(a, b deal.LevelMiss) int {
		return a.Band.Distance(a.Familiar) - b.Band.Distance(b.Familiar)
	})
	text := "to fit the words, the level is missed on " + phrase.Count(len(result.Misses), "board")
	if len(result.MissedIn) > 0 {
		text += ", in " + someWords(result.MissedIn)
	}
	d.note(fmt.Sprintf("%s; at worst a board has %s, where %s has %d to %d. "+
		"The sheets are fine to use; shorter lists keep closer to the level",
		text, phrase.Count(worst.Familiar, "common word"), worst.Level, worst.Band.Min, worst.Band.Max))
}

// placed puts a row before an error, unless the error does not come from a table.
func placed(place topics.Place, err error) error {
	if place.File == "" {
		return err
	}
	return topics.Problem{Place: place, Err: err}
}

func (d *Dealer) explainProblems(problems []topics.Problem) error {
	const maxListed = 200
	var lines []string
	for _, problem := range problems[:min(len(problems), maxListed)] {
		lines = append(lines, placed(problem.Place, errors.New(d.explainProblem(problem.Err))).Error())
	}
	if len(problems) == 1 {
		return errors.New(lines[0])
	}
	if len(problems) > maxListed {
		lines = append(lines, fmt.Sprintf("and %d more", len(problems)-maxListed))
	}
	return fmt.Errorf("nothing was written, because of %d problems:\n  %s", len(problems), strings.Join(lines, "\n  "))
}

// explainProblem returns one line that says what is wrong with a row and what to do about it.
func (d *Dealer) explainProblem(err error) string {
	if word, ok := errors.AsType[*deal.UnspellableError](err); ok {
		return err.Error() + "; " + spellingAdvice(word, d.app.Languages)
	}
	if blocked, ok := errors.AsType[*deal.BlockedWordsError](err); ok {
		return "--family blocks " + someWords(blocked.Words) + "; take it out, or give --family=off and no --block"
	}
	topic, ok := errors.AsType[*deal.TopicError](err)
	if !ok {
		return err.Error()
	}
	advice := "give a larger size, or none to let the board grow"
	if topic.MayGrow {
		advice = "give a larger size, or take it out"
	}
	room, lacksRoom := errors.AsType[*deal.RoomError](err)
	unmet, isUnmet := errors.AsType[*deal.UnmetError](err)
	var text string
	switch {
	case lacksRoom && len(room.Words) == 1:
		text = fmt.Sprintf("%s needs %d tiles, and a %s board has %d; %s",
			room.Words[0], room.Tiles, topic.Size, topic.Size.Cells(), advice)
	case lacksRoom, isUnmet && unmet.Nearest.Tiles == nil && !unmet.Repeats && !unmet.TooManyPaths:
		text = fmt.Sprintf("%s cannot be fitted on a %s board; %s",
			phrase.Count(len(topic.Words), "word"), topic.Size, advice)
	default:
		// The usual explanations describe the dealer's own boards, so they get a dealer that stands for this topic.
		forTopic := *d
		forTopic.Series.Dice.Rows, forTopic.Series.Dice.Cols = topic.Size.Rows, topic.Size.Cols
		text = strings.ReplaceAll(forTopic.explainUnmet(forTopic.explainImpossible(topic.Err)).Error(), "\n", ". ")
	}
	return strings.Replace(err.Error(), topic.Error(), text, 1)
}
