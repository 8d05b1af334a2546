package deal

import (
	"errors"
	"fmt"
	"strings"
	"time"
)

// ParseDays returns every date of a range such as 2027-01-01..2027-01-31.
func ParseDays(text string) (dates []string, err error) {
	const maxDays = 10_000
	from, to, _ := strings.Cut(text, "..")
	first, firstErr := time.Parse(time.DateOnly, from)
	last, lastErr := time.Parse(time.DateOnly, to)
	switch {
	case firstErr != nil || lastErr != nil:
		return nil, fmt.Errorf("%q is not a range of dates such as 2027-01-01..2027-01-31", text)
	case last.Before(first):
		return nil, fmt.Errorf("%s is after %s; put the earlier date first", from, to)
	case !last.Before(first.AddDate(0, 0, maxDays)):
		return nil, fmt.Errorf("a range has at most %d days", maxDays)
	}
	for day := first; !day.After(last); day = day.AddDate(0, 0, 1) {
		dates = append(dates, DailySeed(day))
	}
	return dates, nil
}

// DailyBoards returns the daily board of each date, in place of the boards of the dealer's own seed. A run of levels is
// spread over the dates.
func (d *Dealer) DailyBoards(dates []string) (boards []Dealt, err error) {
	for i, date := range dates {
		d.Series = NewSeries(date, d.Series.Language, d.Series.Dice)
		if d.maker == nil {
			boards = append(boards, withBonuses(Dealt{Board: d.Series.Board(1), Seed: date, Index: 1}, d.BonusTiles))
			continue
		}
		if level := d.LevelOf(i, len(dates)); level != d.maker.constraints.Difficulty {
			if err := d.useLevel(level); err != nil {
				return nil, err
			}
		}
		err := d.eachOfLevel(date, 1, map[string]bool{}, func(dealt Dealt) error {
			boards = append(boards, withBonuses(dealt, d.BonusTiles))
			return nil
		})
		if unmet, ok := errors.AsType[*UnmetError](err); ok {
			unmet.Level, unmet.Band = d.maker.constraints.Difficulty, d.maker.Band()
		}
		if err != nil {
			return nil, err
		}
	}
	return boards, nil
}
