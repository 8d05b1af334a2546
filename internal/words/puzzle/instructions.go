package puzzle

import (
	"fmt"
	"slices"

	"gobble/internal/game/language"
)

// Instructions returns the rules that apply to the puzzle's board, in the puzzle's language.
func (p Puzzle) Instructions(lowercase bool) []string {
	wording, rules, lang, tiles := p.Wording(), p.Ruleset.Rules, p.Board.Language, p.Board.Tiles
	onceRule := wording.Once
	if slices.Contains(tiles, language.Blocked) {
		onceRule += " " + wording.DarkCells
	}
	lengthRule := fmt.Sprintf(wording.Shortest, rules.MinLength)
	if slices.ContainsFunc(p.Answers, func(a Answer) bool { return a.Length < rules.MinLength }) {
		lengthRule = fmt.Sprintf(wording.ShortPlanted, rules.MinLength)
	}
	if at := slices.IndexFunc(tiles, language.Tile.IsPair); at >= 0 {
		face := lang.TileFace(tiles[at])
		if lowercase {
			// Without quotation marks, "in counts as two letters" would look like a typing error.
			face = "“" + lang.TileText(tiles[at]) + "”"
		}
		lengthRule += " " + fmt.Sprintf(wording.TwoLetters, face)
	}
	all := []string{wording.Touching, onceRule, lengthRule}
	if slices.ContainsFunc(tiles, func(t language.Tile) bool { return t.Kind() != language.Plain }) {
		all = append(all, wording.Tiles.Special)
	}
	if rules.ByValue() {
		all = append(all, wording.Tiles.Values)
	}
	qu, _ := lang.Qu()
	isPairButNotQu := func(t language.Tile) bool { return t.IsPair() && t != qu }
	if rules.PairBonus() > 0 && slices.ContainsFunc(tiles, isPairButNotQu) {
		all = append(all, fmt.Sprintf(wording.Tiles.PairBonus, rules.PairBonus()))
	}
	return slices.DeleteFunc(all, func(text string) bool { return text == "" })
}

// CountByLength returns how many of some answers have each length. The last count includes all longer words.
func CountByLength(answers []Answer, longest int) []int {
	counts := make([]int, longest+1)
	for _, answer := range answers {
		counts[min(answer.Length, longest)]++
	}
	return counts
}
