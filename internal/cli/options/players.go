package options

import (
	"gobble/internal/cli/app"
	"gobble/internal/game/tournament"
	"gobble/internal/input/lists"
	"gobble/internal/input/textfile"
	"gobble/internal/system/console"
	"gobble/internal/words/catalog"
)

// ReadPlayers returns the people that --players gives: names with commas between, or a file whose header may be in the
// language with the given code.
func ReadPlayers(a *app.App, values []string, code string) (people []lists.Person, err error) {
	if len(values) > 1 || !lists.IsRoster(values[0]) {
		for _, name := range lists.SplitAtCommas(values) {
			people = append(people, lists.Person{Name: name})
		}
		if err := tournament.CheckNames(lists.NamesOf(people)); err != nil {
			return nil, console.Usagef("--players: %w", err)
		}
		return people, nil
	}
	err = a.Files().Read(values[0], func(source textfile.Source) (err error) {
		people, err = lists.ReadPeople(source, catalog.HeaderLabels(code))
		if badName := tournament.CheckNames(lists.NamesOf(people)); err == nil && badName != nil {
			return &textfile.Error{File: source.Name, Err: badName}
		}
		return err
	})
	return people, err
}
