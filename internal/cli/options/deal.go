package options

import (
	"cmp"
	"errors"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"gobble/internal/cli/app"
	"gobble/internal/config"
	"gobble/internal/dealer"
	"gobble/internal/game/deal"
	"gobble/internal/system/console"
)

// MaxIndex keeps a board's index exact in every JSON reader.
const MaxIndex = 1 << 53

// Deal chooses a series of boards, for every command that deals.
type Deal struct {
	request dealer.Request
	daily   dailyFlag
	skip    int64
	order   order
}

// dailyFlag is a switch that may be given a date.
type dailyFlag struct {
	on   bool
	date string
}

func (f *dailyFlag) Set(text string) error {
	if on, err := strconv.ParseBool(text); err == nil {
		*f = dailyFlag{on: on}
		return nil
	}
	if _, err := time.Parse(time.DateOnly, text); err != nil {
		return errors.New("give no value for today, or a date such as 2026-01-31")
	}
	*f = dailyFlag{true, text}
	return nil
}

func (f *dailyFlag) String() string { return strconv.FormatBool(f.on) }
func (f *dailyFlag) Type() string   { return "bool" }

// DealFlags names the flags of Deal, which make no sense with a board that is given.
func DealFlags() []string { return append([]string{"seed", "daily", "skip", "dice"}, OrderFlags()...) }

// Add adds the flags.
func (f *Deal) Add(cmd *cobra.Command) {
	flags := cmd.Flags()
	flags.StringVarP(&f.request.Seed, "seed", "s", "", "any `TEXT`; the same seed deals the same boards (default: a fresh one)")
	flags.VarPF(&f.daily, "daily", "", "deal today's board, the same for everybody; --daily=2026-01-31 deals that day's").NoOptDefVal = "true"
	flags.Int64Var(&f.skip, "skip", 0, "leave out the first `K` boards of the series")
	flags.StringVar(&f.request.Dice, "dice", "",
		"dice `SET`, which gives the size; in English new or classic (4x4), master or big (5x5), superbig (6x6)")
	config.AddFlags(flags, config.Size)
	f.order.add(cmd)
	cmd.MarkFlagsMutuallyExclusive("seed", "daily")
}

// Request checks the flags, and returns them with the settings.
func (f *Deal) Request(a *app.App) (request dealer.Request, settings *config.Settings, err error) {
	settings, lang, err := a.SettingsAndLanguage()
	switch {
	case err != nil:
		return request, nil, err
	case f.skip < 0 || f.skip >= MaxIndex:
		return request, nil, console.Usagef("--skip: %d is not from 0 to %d", f.skip, int64(MaxIndex-1))
	case f.request.Seed == "" && a.Given("seed"):
		return request, nil, console.Usagef("--seed is empty; give any text, or leave the flag out for a fresh seed")
	case f.daily.on:
		f.request.Daily, f.request.Seed = true, cmp.Or(f.daily.date, deal.DailySeed(time.Now()))
	}
	f.request.Skip = uint64(f.skip)
	f.request.Order, err = f.order.read(a, lang)
	return f.request, settings, err
}

// Dealer returns the dealer of the request.
func (f *Deal) Dealer(a *app.App) (*dealer.Dealer, error) {
	request, settings, err := f.Request(a)
	if err != nil {
		return nil, err
	}
	return dealer.New(request, settings, a.Note)
}

// ShowDealing starts a bar if boards are made to order, which can be slow. The caller must stop it.
func ShowDealing(a *app.App, d *dealer.Dealer, count uint64) (stop func()) {
	if d.IsPlain() {
		return func() {}
	}
	progress := a.StartProgress("making boards to order", int64(d.Skip+count))
	d.Made = func() { progress.Add(1) }
	return progress.Stop
}
