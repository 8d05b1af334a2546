package lang

import (
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"gobble/internal/base/phrase"
	"gobble/internal/cli/app"
	"gobble/internal/cli/flags"
	"gobble/internal/input/hunspell"
	"gobble/internal/input/textfile"
	"gobble/internal/output/report"
	"gobble/internal/system/console"
	"gobble/internal/system/storage"
	"gobble/internal/words/catalog"
	"gobble/internal/words/langbuild"
	"gobble/internal/words/langpack"
)

type addOptions struct {
	build    langbuild.Options
	folds    flags.Optional[[]string]
	tiles    []string
	alphabet flags.Optional[string]
	// building has the flags that only apply to a word list, and not to a language's folder.
	building *flags.Group
	force    bool
}

func newAdd(a *app.App) *cobra.Command {
	var o addOptions
	cmd := &cobra.Command{
		Use:   "add CODE FILE",
		Short: "Make a language from a word list or a Hunspell dictionary",
		Long: `Make a language from a word list: find its alphabet, derive its dice and compile its
words. CODE is two or three letters, perhaps with a suffix: sv, pt-br. FILE is any
list that --dict takes, a Hunspell .dic with its .aff beside it, - for standard input,
or a language's folder from a friend.

Words with a capital are skipped as names, and no letter is folded unless you ask.`,
		Example: `  gobble lang add sv /usr/share/dict/swedish
  gobble lang add sv /usr/share/hunspell/sv_SE.dic --fold é=e
  gobble lang add it /usr/share/hunspell/it_IT.dic --fold accents
  gobble lang add en-kids school.txt --name "School English" --block rude.txt`,
		Args: app.NeedArgs(2, 2, "a language code and a word list"),
		RunE: func(_ *cobra.Command, args []string) error { return o.run(a, args[0], args[1]) },
	}
	o.building = flags.Under(cmd, "Making the language")
	group, b := o.building, &o.build
	o.folds.AddTo(group, "fold",
		"`RULES` for reading letters as others: é=e,ß=ss, or accents to drop them all (accents,ñ=ñ keeps ñ)")
	group.Add(&o.tiles, "tiles",
		"`PAIRS` of letters that share a tile: ij,ch; qu is added if Q nearly always has a U, unless this is none")
	group.Add(&b.KeepCapitals, "keep-capitals", "keep words that start with a capital, such as German nouns")
	o.alphabet.AddTo(group, "alphabet",
		"the small `LETTERS` in order; words with others are skipped (default: those in the list)")
	group.Add(&b.Common, "common-file", "`FILE` of the words that everybody knows, for --common")
	group.Add(&b.Kids, "kids-file", "`FILE` of the words that a child of eight knows, for --vocabulary kids")
	group.Add(&b.Block, "block", "`FILE` of words to block, for --family")
	group.Add(&b.Dice, "dice-file", "`FILE` of real dice to deal their size with: AAEEGN ABBJOO HIMNQuU ...")
	group.Add(&b.Name, "name", "the language's `NAME` (default: from its code)")
	group.Add(&b.Source, "source", "`TEXT` that credits the list (default: its file's name)")
	group.Add(&b.Licence, "licence", "the list's `LICENCE`")
	flags.Under(cmd, "Saving it").Add(&o.force, "force", "replace an added language of this code")
	return cmd
}

func (o *addOptions) run(a *app.App, name, path string) error {
	if err := o.parse(name); err != nil {
		return err
	}
	if err := a.Languages.CheckFree(o.build.Code, o.force); err != nil {
		return err
	}
	// Reading is the first third of the bar, and the later stages share the rest.
	var size int64
	info, err := os.Stat(path)
	if err == nil && storage.IsOrdinary(info) {
		size = info.Size()
	}
	progress := a.StartProgress("Reading the words", 3*size)
	defer progress.Stop()
	var pending int64
	o.build.Progress = func(stage string) {
		progress.SetLabel(stage)
		progress.Add(pending)
		pending = 2 * size / (langbuild.Stages + 1)
	}

	var result *langbuild.Result
	if dictionary, found := hunspell.Find(path); found {
		result, err = langbuild.Expand(dictionary, a.Note, o.build)
	} else if err == nil && info.IsDir() {
		result, err = o.readFolder(path)
	} else {
		result, err = o.readList(a, path, progress)
	}
	if err != nil {
		return err
	}
	o.build.Progress("Saving")
	survey := langbuild.TakeSurvey(result.Contents)
	dir, err := a.Languages.Add(a.CatchInterrupt(), result.Contents, o.force)
	if err != nil {
		return err
	}
	progress.Stop()
	summary := report.AddedLanguage(a.Style(a.Out), result, survey, dir)
	_, err = io.WriteString(a.Out, summary+"Try it: gobble play --lang "+result.Language.Code+"\n")
	if flag := o.suggestedFlag(); flag != "" && result.Entries > 0 {
		a.Notef("%s usually plays better with %s; to use that, add it again with --force", result.Language.Name, flag)
	}
	if survey.HasFewWords() {
		a.Note("boards will have few words; a longer list, with inflected forms, makes a better game")
	}
	return err
}

// suggestedFlag returns a flag that suits the language and was not given, or "".
func (o *addOptions) suggestedFlag() string {
	switch folds := langbuild.UsualFolds(o.build.Code); {
	case folds != "" && !o.folds.Given():
		return "--fold " + folds
	case langbuild.CapitalisesNouns(o.build.Code) && !o.build.KeepCapitals:
		return "--keep-capitals"
	}
	return ""
}

// parse checks everything that can be checked before a long list is read.
func (o *addOptions) parse(name string) (err error) {
	b := &o.build
	b.Code = langbuild.CodeFor(catalog.AsCode(name))
	if !langpack.IsCode(b.Code) || strings.Contains(name, ".") {
		return console.Usagef("%q is not a language code; use two or three letters, perhaps with a suffix, "+
			"and then the list: gobble lang add sv FILE", name)
	}
	if b.Folds, err = langbuild.ParseFolds(o.folds.Value); err != nil {
		return console.Usagef("--fold: %w", err)
	}
	if b.Tiles, err = langbuild.ParseTiles(o.tiles); err != nil {
		return console.Usagef("--tiles: %w", err)
	}
	if o.alphabet.Given() {
		if b.Alphabet, err = langbuild.ParseAlphabet(o.alphabet.Value, b.Folds); err != nil {
			return console.Usagef("--alphabet: %w", err)
		}
	}
	for _, text := range []*string{&b.Name, &b.Source, &b.Licence} {
		*text = strings.TrimSpace(phrase.Clean(*text))
	}
	for _, path := range slices.Concat(b.Block, b.Dice, []string{b.Common, b.Kids}) {
		if err := textfile.CheckExists(path); path != "" && err != nil {
			return err
		}
	}
	return nil
}

func (o *addOptions) readList(a *app.App, path string, progress *console.Progress) (
	result *langbuild.Result, err error) {
	err = a.Files().Read(path, func(source textfile.Source) error {
		source.Reader = io.TeeReader(source.Reader, progress)
		result, err = langbuild.Build(source, o.build)
		return err
	})
	return result, err
}

func (o *addOptions) readFolder(dir string) (*langbuild.Result, error) {
	if flag := o.building.FirstGiven(); flag != "" {
		return nil, console.Usagef("%s is for a word list; a language's folder is added as it is", flag)
	}
	contents, err := langpack.Read(o.build.Code, langpack.Received(dir))
	if err != nil {
		return nil, fmt.Errorf("%s is not a language's folder that can be used: %w", dir, err)
	}
	return &langbuild.Result{Contents: contents}, nil
}
