package scoring

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"strings"

	"gobble/internal/base/phrase"
	"gobble/internal/game/rules"
)

// Handicap changes the rules for one player, so that players of different strength can have a close game.
// The zero Handicap changes nothing.
//
// A round's points are multiplied first, and the bonus is added afterwards: "x2,+5" turns 10 points into 25.
type Handicap struct {
	// Percent multiplies the round's points. It is 150 for "x1.5", and 0 to leave them as they are.
	Percent int
	// Bonus is added to the round's points. It may be negative.
	Bonus int
	// MinLength replaces the rules' minimum length, unless it is 0. A word that is too short for this player does not
	// cancel the same word on another list.
	MinLength int
	// KeepsShared lets this player score a word that others have too. The others still lose it.
	KeepsShared bool
}

// Handicaps has a handicap for each player who has one, by name.
type Handicaps map[string]Handicap

// Rules returns the rules that the player plays by.
func (h Handicap) Rules(general rules.Rules) rules.Rules {
	general.MinLength = cmp.Or(h.MinLength, general.MinLength)
	return general
}

// Apply returns a result with the handicap recorded and its points adjusted. Half a point is rounded away from zero.
func (h Handicap) Apply(result Result) Result {
	points := int(math.Round(float64(result.Points)*float64(cmp.Or(h.Percent, 100))/100)) + h.Bonus
	result.Handicap, result.HandicapPoints, result.Points = h, points-result.Points, points
	return result
}

// IsZero reports whether the handicap changes nothing.
func (h Handicap) IsZero() bool { return h == Handicap{} }

// String returns the handicap as ParseHandicap reads it, such as "x2,keep". It is "" for the zero Handicap.
func (h Handicap) String() string { return strings.Join(h.Parts("min%d", "keep"), ",") }

// Parts returns a text for each thing that the handicap changes. minLength is a format with a %d.
func (h Handicap) Parts(minLength, keep string) (parts []string) {
	if h.Percent != 0 {
		parts = append(parts, fmt.Sprint("x", float64(h.Percent)/100))
	}
	if h.Bonus != 0 {
		parts = append(parts, fmt.Sprintf("%+d", h.Bonus))
	}
	if h.MinLength != 0 {
		parts = append(parts, fmt.Sprintf(minLength, h.MinLength))
	}
	if h.KeepsShared {
		parts = append(parts, keep)
	}
	return parts
}

// ParseHandicap reads one or more of +5, -5, x2, min4 and keep, with commas between them. "none" is no handicap.
func ParseHandicap(text string) (h Handicap, err error) {
	text = strings.NewReplacer(" ", "", "×", "x", "−", "-").Replace(strings.ToLower(text))
	if text == "none" {
		return Handicap{}, nil
	}
	partOfKind := map[string]string{}
	for part := range strings.SplitSeq(text, ",") {
		kind, err := h.set(part)
		if err != nil {
			return Handicap{}, err
		}
		if other, twice := partOfKind[kind]; twice {
			return Handicap{}, fmt.Errorf("%q and %q are the same kind of handicap; give one", other, part)
		}
		partOfKind[kind] = part
	}
	return h, nil
}

// set reads one part of a handicap, and returns a name for its kind.
func (h *Handicap) set(part string) (kind string, err error) {
	const minFactor, maxFactor, maxBonus = 0.1, 100, 1_000_000
	bonus, bonusErr := strconv.Atoi(part)
	factor, factorErr := strconv.ParseFloat(strings.TrimPrefix(part, "x"), 64)
	switch {
	case part == "keep":
		h.KeepsShared = true
		return "keep", nil
	case strings.HasPrefix(part, "min"):
		if h.MinLength, err = rules.ParseMinLength(part[len("min"):]); err != nil {
			return "", fmt.Errorf("%q needs the length of the shortest word, as in min4: %w", part, err)
		}
		return "min", nil
	case strings.HasPrefix(part, "x") && factorErr == nil:
		if inRange := factor >= minFactor && factor <= maxFactor; !inRange {
			return "", fmt.Errorf("%q is not from x%v to x%v", part, minFactor, maxFactor)
		}
		h.Percent = int(math.Round(factor * 100))
		return "factor", nil
	case strings.IndexAny(part, "+-") == 0 && bonusErr == nil:
		if h.Bonus = bonus; bonus < -maxBonus || bonus > maxBonus {
			return "", fmt.Errorf("%q is over the limit of %d points", part, maxBonus)
		}
		return "bonus", nil
	}
	return "", fmt.Errorf("there is no handicap %.40q; choose from +5 or -5 (points each round), "+
		"x2 (multiplies the points), min4 (the shortest word), keep (shared words score) and none", part)
}

// ParseHandicaps reads texts of the form NAME=WHAT for some players. Several texts for one player are combined.
// A player who is given "none" has the zero Handicap in the result.
func ParseHandicaps(texts, players []string) (Handicaps, error) {
	const mostNamed = 40
	roster, parts, handicaps := NewRoster(players), map[string][]string{}, Handicaps{}
	for _, text := range texts {
		at := strings.LastIndexByte(text, '=') // a name may contain an =
		if at < 1 {
			return nil, fmt.Errorf("%q is not NAME=WHAT, such as amy=x2, amy=+5, dad=min4 or amy=keep", text)
		}
		name := strings.TrimSpace(text[:at])
		player, found := roster.Find(name)
		if !found {
			return nil, fmt.Errorf("%q is not among the players (%s)%s",
				name, phrase.JoinAtMost(players, mostNamed), roster.Suggest(name))
		}
		parts[player] = append(parts[player], text[at+1:])
		handicap, err := ParseHandicap(strings.Join(parts[player], ","))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", player, err)
		}
		handicaps[player] = handicap
	}
	return handicaps, nil
}
