package round

import (
	"fmt"
	"strings"
	"time"
)

// ParseTime reads a length of time: 90 (seconds), 90s, 1m30s, 1:30 or 3 min.
func ParseTime(text string) (time.Duration, error) {
	plain := strings.NewReplacer(
		" ", "",
		"minutes", "m", "minute", "m", "mins", "m", "min", "m",
		"seconds", "s", "second", "s", "secs", "s", "sec", "s",
	).Replace(strings.ToLower(text))
	if minutes, seconds, found := strings.Cut(plain, ":"); found && len(seconds) == 2 && seconds < "60" {
		plain = minutes + "m" + seconds
	}
	if plain != "" && plain[len(plain)-1] >= '0' && plain[len(plain)-1] <= '9' {
		plain += "s"
	}
	duration, err := time.ParseDuration(plain)
	if err != nil {
		return 0, fmt.Errorf("%q is not a time; write 90 (seconds), 90s, 1m30s, 1:30 or 3 min", text)
	}
	return duration, nil
}

// ParseDuration reads the length of a round.
func ParseDuration(text string) (time.Duration, error) {
	duration, err := ParseTime(text)
	if err == nil && (duration < MinDuration || duration > MaxDuration) {
		err = fmt.Errorf("%q is %g seconds, but a round lasts from 15 seconds (15s) to 6 minutes (6m)",
			text, duration.Seconds())
	}
	return duration, err
}

// ParseTimer reads the duration of a countdown that is shown to a whole room. "off" means Untimed.
func ParseTimer(text string) (time.Duration, error) {
	if strings.EqualFold(text, "off") {
		return Untimed, nil
	}
	duration, err := ParseTime(text)
	if err == nil && (duration < time.Second || duration > time.Hour) {
		err = fmt.Errorf("%q is not from a second to an hour; for no limit, give off", text)
	}
	return duration, err
}

// Seconds returns a duration as machine formats give it: in seconds, to the millisecond.
func Seconds(d time.Duration) float64 { return float64(d.Milliseconds()) / 1000 }
