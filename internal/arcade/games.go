package arcade

import (
	"github.com/spf13/cobra"

	"gobble/internal/arcade/four"
	"gobble/internal/arcade/picture"
	"gobble/internal/arcade/view"
	"gobble/internal/base/seeded"
	"gobble/internal/cli/flags"
	"gobble/internal/config"
	"gobble/internal/system/console"
)

// opener creates a game that is ready to be shown.
type opener = func() (view.Game, error)

// runGame returns a cobra RunE function that opens one game and plays it.
func (a *app) runGame(open opener) func(*cobra.Command, []string) error {
	return a.withSettings(func() error {
		game, err := open()
		if err != nil {
			return err
		}
		return view.Play(a.Console, game, a.settings.Bell)
	})
}

func (a *app) showMenu() error {
	against := func(skill four.Skill) opener {
		return func() (view.Game, error) { return a.fourAgainst(skill), nil }
	}
	openJigsaw := func() (view.Game, error) { return a.jigsawOf(picture.Crocodile()), nil }
	return view.Menu(a.Console, []view.Choice{
		{Name: "Bricks", About: "fill rows with falling shapes", Open: a.openBricks},
		{Name: "Four in a Row", About: "for two people", Open: against("")},
		{Name: "Four (easy)", About: "against a careless computer", Open: against(four.Easy)},
		{Name: "Four (hard)", About: "against one that looks ahead", Open: against(four.Hard)},
		{Name: "Jigsaw", About: "put the crocodile together", Open: openJigsaw},
	}, a.settings.Bell)
}

// nextRandom returns an independent random generator for each game that is opened.
func (a *app) nextRandom() seeded.Random { return a.random.Fork(a.random.Uint64()) }

func newBricks(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "bricks",
		Short: "Fill rows with falling shapes",
		Long: `Fill rows with falling shapes. A full row clears for 10 points times the level, and
every 10 rows is a new, faster level. The game ends when the pile reaches the top.

Left and right move, up turns, down hurries and Enter drops. Space starts and pauses.`,
		Example: "  gobble-arcade bricks\n  gobble-arcade bricks --level 5 --seed friday",
		Args:    cobra.NoArgs,
		RunE:    a.runGame(a.openBricks),
	}
	flags.Of(cmd).AddGame(config.BricksLevel)
	return cmd
}

func (a *app) openBricks() (view.Game, error) {
	path, err := scoresPath()
	if err != nil {
		return nil, err
	}
	stored, err := readScores(path)
	if err != nil {
		return nil, err
	}
	return &view.Bricks{
		Random:        a.nextRandom(),
		FirstLevel:    a.settings.BricksLevel,
		HighScore:     stored.Bricks,
		SaveHighScore: func(score int) error { return saveBricksScore(path, score) },
	}, nil
}

func newFour(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "four",
		Short: "Play Four in a Row against a person or the computer",
		Long: `Drop pieces in turn. Four in a row, a column or a diagonal wins.

Press a column's number, click it, or aim with the arrows and press Enter.`,
		Example: "  gobble-arcade four\n  gobble-arcade four --computer hard\n  gobble-arcade four --size 6x6",
		Args:    cobra.NoArgs,
		RunE: a.runGame(func() (view.Game, error) {
			if skill := four.Skill(a.settings.FourComputer); skill == four.Easy || skill == four.Hard {
				return a.fourAgainst(skill), nil
			}
			return a.fourAgainst(""), nil
		}),
	}
	flags.Of(cmd).AddGame(config.FourSize, config.FourComputer)
	return cmd
}

func (a *app) fourAgainst(computer four.Skill) view.Game {
	size := a.settings.FourSize
	return &view.Four{Match: four.NewMatch(size.Rows, size.Cols), Computer: computer, Random: a.nextRandom()}
}

func newJigsaw(a *app) *cobra.Command {
	var path string
	cmd := &cobra.Command{
		Use:   "jigsaw",
		Short: "Put a picture together",
		Long: `Put a picture together inside its outline. A piece snaps when it is near its place.

Drag with the mouse, or pick a piece with Tab and move it with the arrows. r scatters again.`,
		Example: "  gobble-arcade jigsaw\n  gobble-arcade jigsaw --image logo.png --pieces 20",
		Args:    cobra.NoArgs,
	}
	cmd.RunE = a.runGame(func() (view.Game, error) {
		if !cmd.Flags().Changed("image") {
			return a.jigsawOf(picture.Crocodile()), nil
		}
		if path == "" {
			return nil, console.Usagef("--image is empty; name a JPEG, PNG or WebP file")
		}
		loaded, err := picture.Load(path)
		if err != nil {
			return nil, err
		}
		return a.jigsawOf(loaded), nil
	})
	cmd.Flags().StringVar(&path, "image", "", "JPEG, PNG or WebP `FILE` to cut up (default: a crocodile)")
	flags.Of(cmd).AddGame(config.JigsawPieces)
	return cmd
}

func (a *app) jigsawOf(p *picture.Picture) view.Game {
	return &view.Jigsaw{Picture: p, Pieces: a.settings.JigsawPieces, Random: a.nextRandom()}
}
