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
	"gobble/internal/input/hunspell"
	"gobble/internal/input/textfile"
	"gobble/internal/output/report"
	"gobble/internal/system/console"
	"gobble/internal/system/storage"
	"gobble/internal/words/catalog"
	"gobble/internal/words/langbuild"
	"gobble/internal/words/langpack"
)

type addFlags struct {
	build        langbuild.Options
	folds, tiles []string
	force        bool
}

func newAdd(a *app.App) *cobra.Command {
	var f addFlags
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
		RunE: func(_ *cobra.Command, args []string) error { return f.run(a, args[0], args[1]) },
	}
	flags := cmd.Flags()
	flags.StringArrayVar(&f.folds, "fold", nil,
		"`RULES` for reading letters as others: é=e,ß=ss, or accents to drop them all (accents,ñ=ñ keeps ñ)")
	flags.StringArrayVar(&f.tiles, "tiles", nil,
		"`PAIRS` of letters that share a tile: ij,ch; qu is added if Q nearly always has a U, unless this is none")
	flags.BoolVar(&f.build.KeepCapitals, "keep-capitals", false, "keep words that start with a capital, such as German nouns")
	flags.StringVar(&f.build.Alphabet, "alphabet", "",
		"the small `LETTERS` in order; words with others are skipped (default: those in the list)")
	flags.StringVar(&f.build.Common, "common-file", "", "`FILE` of the words that everybody knows, for --common")
	flags.StringVar(&f.build.Kids, "kids-file", "", "`FILE` of the words that a child of eight knows, for --vocabulary kids")
	flags.StringArrayVar(&f.build.Block, "block", nil, "`FILE` of words to block, for --family")
	flags.StringArrayVar(&f.build.Dice, "dice-file", nil, "`FILE` of real dice to deal their size with: AAEEGN ABBJOO HIMNQuU ...")
	flags.StringVar(&f.build.Name, "name", "", "the language's `NAME` (default: from its code)")
	flags.StringVar(&f.build.Source, "source", "", "`TEXT` that credits the list (default: its file's name)")
	flags.StringVar(&f.build.Licence, "licence", "", "the list's `LICENCE`")
	flags.BoolVar(&f.force, "force", false, "replace an added language of this code")
	return cmd
}

func (f *addFlags) run(a *app.App, name, path string) error {
	if err := f.parse(a, name); err != nil {
		return err
	}
	if err := a.Languages.CheckFree(f.build.Code, f.force); err != nil {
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
	f.build.Progress = func(stage string) {
		progress.SetLabel(stage)
		progress.Add(pending)
		pending = 2 * size / (langbuild.Stages + 1)
	}

	var result *langbuild.Result
	if dictionary, found := hunspell.Find(path); found {
		result, err = langbuild.Expand(dictionary, a.Note, f.build)
	} else if err == nil && info.IsDir() {
		result, err = f.readFolder(a, path)
	} else {
		result, err = f.readList(a, path, progress)
	}
	if err != nil {
		return err
	}
	f.build.Progress("Saving")
	survey := langbuild.TakeSurvey(result.Contents)
	dir, err := a.Languages.Add(a.CatchInterrupt(), result.Contents, f.force)
	if err != nil {
		return err
	}
	progress.Stop()
	_, err = io.WriteString(a.Out, report.AddedLanguage(a.Style(a.Out), result, survey, dir))
	for _, advice := range result.Advice(survey, a.Given) {
		a.Note(advice)
	}
	return err
}

// parse checks all that can be checked before a long list is read.
func (f *addFlags) parse(a *app.App, name string) (err error) {
	b := &f.build
	b.Code = langbuild.CodeFor(catalog.AsCode(name))
	if !langpack.IsCode(b.Code) || strings.Contains(name, ".") {
		return console.Usagef("%q is not a language code; use two or three letters, perhaps with a suffix, "+
			"and then the list: gobble lang add sv FILE", name)
	}
	if b.Folds, err = langbuild.ParseFolds(f.folds); err != nil {
		return console.Usagef("--fold: %w", err)
	}
	if b.Tiles, err = langbuild.ParseTiles(f.tiles); err != nil {
		return console.Usagef("--tiles: %w", err)
	}
	if a.Given("alphabet") {
		if b.Alphabet, err = langbuild.ParseAlphabet(b.Alphabet, b.Folds); err != nil {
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

func (f *addFlags) readList(a *app.App, path string, progress *console.Progress) (result *langbuild.Result, err error) {
	err = a.Files().Read(path, func(source textfile.Source) error {
		source.Reader = io.TeeReader(source.Reader, progress)
		result, err = langbuild.Build(source, f.build)
		return err
	})
	return result, err
}

func (f *addFlags) readFolder(a *app.App, dir string) (*langbuild.Result, error) {
	flag := a.FirstGiven(strings.Fields("fold tiles keep-capitals alphabet common-file kids-file block dice-file name source licence")...)
	if flag != "" {
		return nil, console.Usagef("--%s is for a word list; a language's folder is added as it is", flag)
	}
	contents, err := langpack.Read(f.build.Code, langpack.Received(dir))
	if err != nil {
		return nil, fmt.Errorf("%s is not a language's folder that can be used: %w", dir, err)
	}
	return &langbuild.Result{Contents: contents}, nil
}
