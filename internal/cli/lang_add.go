package cli

import (
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"gobble/internal/input"
	"gobble/internal/output/report"
	"gobble/internal/term/console"
	"gobble/internal/words/catalog"
	"gobble/internal/words/langbuild"
	"gobble/internal/words/langpack"
)

type langAddOptions struct {
	build        langbuild.Options
	folds, tiles []string
	force        bool
}

func newLangAdd(a *app) *cobra.Command {
	var opts langAddOptions
	cmd := &cobra.Command{
		Use:   "add CODE FILE",
		Short: "Make a language from a word list",
		Long: `Make a language from a word list: find its alphabet, derive its dice and compile its
words. CODE is two or three letters, perhaps with a suffix: sv, pt-br. FILE is any
list that --dict takes, - for standard input, or a language's folder from a friend.

Words with a capital are skipped as names, and no letter is folded unless you ask.`,
		Example: `  gobble lang add sv /usr/share/dict/swedish
  gobble lang add de /usr/share/dict/ngerman --keep-capitals --fold ß=ss
  gobble lang add fr /usr/share/dict/french --fold accents,œ=oe
  gobble lang add nl /usr/share/dict/dutch --fold accents --tiles ij
  gobble lang add en-kids school.txt --name "School English" --block rude.txt`,
		Args: needArgs(2, 2, "a language code and a word list"),
		RunE: func(_ *cobra.Command, args []string) error { return opts.run(a, args[0], args[1]) },
	}
	flags := cmd.Flags()
	flags.StringArrayVar(&opts.folds, "fold", nil, "`RULES` for reading letters as others: é=e,ß=ss, or accents to drop them all (accents,ñ=ñ keeps ñ)")
	flags.StringArrayVar(&opts.tiles, "tiles", nil, "`PAIRS` of letters that share a tile: ij,ch; qu is added if Q nearly always has a U, unless this is none")
	flags.BoolVar(&opts.build.KeepCapitals, "keep-capitals", false, "keep words that start with a capital, such as German nouns")
	flags.StringVar(&opts.build.Alphabet, "alphabet", "", "the small `LETTERS` in order; words with others are skipped (default: those in the list)")
	flags.StringVar(&opts.build.Common, "common-file", "", "`FILE` of the words that everybody knows, for --common")
	flags.StringArrayVar(&opts.build.Block, "block", nil, "`FILE` of words to block, for --family")
	flags.StringArrayVar(&opts.build.Dice, "dice-file", nil, "`FILE` of real dice to deal their size with: AAEEGN ABBJOO HIMNQuU ...")
	flags.StringVar(&opts.build.Name, "name", "", "the language's `NAME` (default: from its code)")
	flags.StringVar(&opts.build.Source, "source", "", "`TEXT` that credits the list (default: its file's name)")
	flags.StringVar(&opts.build.Licence, "licence", "", "the list's `LICENCE`")
	flags.BoolVar(&opts.force, "force", false, "replace an added language of this code")
	return cmd
}

func (opts *langAddOptions) run(a *app, name, path string) error {
	if err := opts.parse(a, name); err != nil {
		return err
	}
	if err := a.languages.CheckFree(opts.build.Code, opts.force); err != nil {
		return err
	}
	// Reading is the first third of the bar, and the later stages share the rest.
	var size int64
	info, err := os.Stat(path)
	if err == nil && info.Mode().IsRegular() {
		size = info.Size()
	}
	progress := a.StartProgress("Reading the words", 3*size)
	defer progress.Stop()
	var pending int64
	opts.build.Progress = func(stage string) {
		progress.SetLabel(stage)
		progress.Add(pending)
		pending = 2 * size / (langbuild.Stages + 1)
	}

	var result *langbuild.Result
	if err == nil && info.IsDir() {
		result, err = opts.readFolder(a, path)
	} else {
		result, err = opts.readList(a, path, progress)
	}
	if err != nil {
		return err
	}
	opts.build.Progress("Saving")
	survey := langbuild.TakeSurvey(result.Contents)
	dir, err := a.languages.Add(a.CatchInterrupt(), result.Contents, opts.force)
	if err != nil {
		return err
	}
	progress.Stop()
	if _, err := io.WriteString(a.Out, addedText(a.Style(a.Out), result, survey, dir)); err != nil {
		return err
	}
	opts.advise(a, result, survey)
	return nil
}

// parse checks all that can be checked before a long list is read.
func (opts *langAddOptions) parse(a *app, name string) (err error) {
	b := &opts.build
	if b.Code = langbuild.CodeFor(catalog.AsCode(name)); !langpack.IsCode(b.Code) || strings.Contains(name, ".") {
		return console.Usagef("%q is not a language code; use two or three letters, perhaps with a suffix, and then the list: gobble lang add sv FILE", name)
	}
	if b.Folds, err = langbuild.ParseFolds(opts.folds); err != nil {
		return console.Usagef("--fold: %w", err)
	}
	if b.Tiles, err = langbuild.ParseTiles(opts.tiles); err != nil {
		return console.Usagef("--tiles: %w", err)
	}
	if a.flags.Changed("alphabet") {
		if b.Alphabet, err = langbuild.ParseAlphabet(b.Alphabet, b.Folds); err != nil {
			return console.Usagef("--alphabet: %w", err)
		}
	}
	for _, text := range []*string{&b.Name, &b.Source, &b.Licence} {
		*text = strings.TrimSpace(report.Clean(*text))
	}
	for _, path := range slices.Concat(b.Block, b.Dice, []string{b.Common}) {
		if err := input.CheckExists(path); path != "" && err != nil {
			return err
		}
	}
	return nil
}

func (opts *langAddOptions) readList(a *app, path string, progress *console.Progress) (result *langbuild.Result, err error) {
	err = a.read(path, func(source input.Source) error {
		source.Reader = io.TeeReader(source.Reader, byteCounter{progress})
		result, err = langbuild.Build(source, opts.build)
		return err
	})
	return result, err
}

// byteCounter moves a bar by what is written to it.
type byteCounter struct{ progress *console.Progress }

func (c byteCounter) Write(data []byte) (int, error) {
	c.progress.Add(int64(len(data)))
	return len(data), nil
}

func (opts *langAddOptions) readFolder(a *app, dir string) (*langbuild.Result, error) {
	for _, flag := range []string{"fold", "tiles", "keep-capitals", "alphabet", "common-file", "block", "dice-file", "name", "source", "licence"} {
		if a.flags.Changed(flag) {
			return nil, console.Usagef("--%s is for a word list; a language's folder is added as it is", flag)
		}
	}
	contents, err := langpack.Read(opts.build.Code, os.DirFS(dir))
	if err != nil {
		return nil, fmt.Errorf("%s is not a language's folder that can be used: %w", dir, err)
	}
	return &langbuild.Result{Contents: contents}, nil
}

func addedText(style report.Style, result *langbuild.Result, survey langbuild.Survey, dir string) string {
	lang := result.Language
	spaced := func(letters []rune) string { return strings.Join(strings.Split(string(letters), ""), " ") }
	var text strings.Builder
	add := func(label, format string, args ...any) {
		text.WriteString(fact(style, label, fmt.Sprintf(format, args...)))
	}

	added := lang.Code
	if lang.Name != lang.Code {
		added = report.Clean(lang.Name) + " as " + lang.Code
	}
	text.WriteString(style.Bold("Added "+added+".") + "\n")
	add("Words", "%s", countWords(result.Words.Len(), result.Words.CommonLen()))
	label := "Skipped"
	for _, skipped := range result.Skipped {
		example := ""
		if skipped.Example != "" {
			example = fmt.Sprintf(" (%.40s)", skipped.Example)
		}
		add(label, "%d %s%s", skipped.Count, skipped.Reason, example)
		label = ""
	}
	if result.Blocked != nil {
		add("Blocked", "%s", report.Count(result.Blocked.Len(), "word"))
	}
	add("Letters", "%d: %s", len(lang.Alphabet()), spaced(lang.Alphabet()))
	var folds, cubes []string
	for from, to := range result.Manifest.Fold {
		folds = append(folds, from+"="+to)
	}
	if slices.Sort(folds); len(folds) > 0 {
		add("Folded", "%s", strings.Join(folds, " "))
	}
	if tiles := result.Manifest.Tiles; len(tiles) > 0 {
		add("Tiles", "%s", strings.Join(tiles, " "))
	}
	for _, die := range survey.Dice.Cubes {
		cubes = append(cubes, langbuild.CubeText(lang, die))
	}
	add("4x4 dice", "%s", strings.Join(cubes, " "))
	if len(survey.OffDice) > 0 {
		add("Left off", "%s", spaced(survey.OffDice))
	}
	add("Boards", "typically %s; nine in ten have %d to %d", report.Count(survey.Median, "word"), survey.Low, survey.High)
	add("Folder", "%s", dir)
	return text.String() + "Try it: gobble play --lang " + lang.Code + "\n"
}

// advise says how the language could be better.
func (opts *langAddOptions) advise(a *app, result *langbuild.Result, survey langbuild.Survey) {
	const fewWords = 10
	custom := langbuild.Custom(opts.build.Code)
	flag, _, _ := strings.Cut(strings.TrimPrefix(custom, "--"), " ")
	if custom != "" && result.Entries > 0 && !a.flags.Changed(flag) {
		a.Notef("%s usually plays better with %s; to use that, add it again with --force", result.Language.Name, custom)
	}
	if survey.Median < fewWords {
		a.Note("boards will have few words; a longer list, with inflected forms, makes a better game")
	}
}
