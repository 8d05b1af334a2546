package deal

import (
	"cmp"
	"fmt"
	"slices"

	"gobble/internal/base/seeded"
	"gobble/internal/game/language"
)

// plantable is a word to plant, with the tiles that spell it.
type plantable struct {
	text    string
	letters []language.Letter
	tiles   []language.Tile
	common  bool
}

// tilesFor appends one tile for each letter of word. If the language has a Qu tile, q and u share that tile.
func tilesFor(dst []language.Tile, lang *language.Language, word []language.Letter) []language.Tile {
	qu, _ := lang.Qu()
	for len(word) > 0 {
		tile := language.Single(word[0])
		if qu.Starts(word) {
			tile = qu
		}
		dst, word = append(dst, tile), word[tile.Len():]
	}
	return dst
}

// tileCounts is a number of tiles for each tileKind.
type tileCounts [language.MaxLetters + 1]int16

// tileKind numbers the tiles that can be planted. Qu is 0, and the single letters start at 1.
func tileKind(tile language.Tile) int {
	if tile.Len() == 2 {
		return 0
	}
	return int(tile)
}

// missingFor returns how many more tiles are needed to spell the word.
func (s *tileCounts) missingFor(word *plantable) int {
	grown := *s
	return grown.addMissing(word)
}

// addMissing adds the tiles that are missing for the word, and returns how many it added.
func (s *tileCounts) addMissing(word *plantable) (added int) {
	var own tileCounts
	for _, tile := range word.tiles {
		k := tileKind(tile)
		own[k]++
		if own[k] > s[k] {
			s[k]++
			added++
		}
	}
	return added
}

// tilesNeededFor returns the smallest set of tiles from which each of the words can be spelled, and its size.
func tilesNeededFor(words []*plantable) (s tileCounts, total int) {
	for _, word := range words {
		total += s.addMissing(word)
	}
	return s, total
}

// spellIncluded turns the included words into tiles, and checks that enough of them fit on the board.
func (m *Maker) spellIncluded() error {
	m.perBoard = cmp.Or(m.constraints.IncludeAny, len(m.constraints.Include))
	if m.perBoard > len(m.constraints.Include) {
		return fmt.Errorf("cannot plant %d of %d words", m.perBoard, len(m.constraints.Include))
	}
	var (
		needed      tileCounts
		total       int
		lastTooLong *RoomError
	)
	for _, text := range m.constraints.Include {
		letters, ok := m.lang.Spell(nil, text)
		if !ok || text == "" {
			return fmt.Errorf("no %s board can spell %q", m.lang.Name, text)
		}
		word := plantable{text: text, letters: letters, tiles: tilesFor(nil, m.lang, letters)}
		if len(word.tiles) > m.size.Cells() {
			m.tooLong, lastTooLong = append(m.tooLong, text), &RoomError{[]string{text}, len(word.tiles)}
			continue
		}
		m.toPlant = append(m.toPlant, word)
		total += needed.addMissing(&word)
	}
	switch {
	case len(m.toPlant) < m.perBoard:
		return lastTooLong
	case len(m.toPlant) == m.perBoard && total > m.size.Cells():
		return &RoomError{m.constraints.Include, total}
	}
	return nil
}

// findLongWords collects the words that satisfy Constraints.Longest and fit on the board. Once it has many, it adds
// only common words that are barely long enough.
func (m *Maker) findLongWords() error {
	const enoughWords, lengthsToKeep = 5000, 2
	wanted, possible := max(m.constraints.Longest, m.gameRules.MinLength), 0
	var tiles []language.Tile
	for letters, common := range m.words.Words() {
		if len(letters) < wanted && len(letters) <= possible {
			continue
		}
		if len(m.longWords) >= enoughWords && (!common || len(letters) >= wanted+lengthsToKeep) {
			continue
		}
		tiles = tilesFor(tiles[:0], m.lang, letters)
		if len(tiles) > m.size.Cells() {
			continue
		}
		possible = max(possible, len(letters))
		if len(letters) >= wanted {
			m.longWords = append(m.longWords, plantable{tiles: slices.Clone(tiles), common: common})
		}
	}
	if len(m.longWords) == 0 {
		return &LongestError{possible}
	}
	return nil
}

// pickCheapest draws random words from the pool, and returns the word that adds the fewest tiles to the group. It
// returns nil if every word that it drew is in the group already.
func pickCheapest(pool []plantable, group []*plantable, draws int, random *seeded.Random) (best *plantable) {
	// A common word is preferred even if it needs a few more tiles.
	const rareWordCost = 2
	have, _ := tilesNeededFor(group)
	lowestCost := NoLimit
	for range draws {
		word := &pool[random.Below(len(pool))]
		cost := have.missingFor(word)
		if !word.common {
			cost += rareWordCost
		}
		if cost < lowestCost && !slices.Contains(group, word) {
			best, lowestCost = word, cost
		}
	}
	return best
}

// wordQueue hands out the included words in turn, so that all of them are planted about equally often.
type wordQueue struct {
	maker  *Maker
	random seeded.Random
	// waiting holds the words that have not had their turn in this round.
	waiting []*plantable
}

// next returns the first waiting words that leave enough room for each other. It may return fewer than perBoard.
func (q *wordQueue) next() []*plantable {
	// This limit makes a whole dictionary as quick to plant from as a short spelling list.
	const lookAhead = 200
	m := q.maker
	var (
		group, skipped []*plantable
		have           tileCounts
		total          int
	)
	// Planting seldom succeeds if the words need every cell.
	room := m.size.Cells() - m.size.Cells()/8
	for refilled := false; len(group) < m.perBoard && len(skipped) < lookAhead; {
		if len(q.waiting) == 0 {
			if refilled {
				break
			}
			q.refill(slices.Concat(group, skipped))
			refilled = true
			continue
		}
		word := q.waiting[len(q.waiting)-1]
		q.waiting = q.waiting[:len(q.waiting)-1]
		if len(group) > 0 && m.perBoard < len(m.toPlant) && total+have.missingFor(word) > room {
			skipped = append(skipped, word)
			continue
		}
		group, total = append(group, word), total+have.addMissing(word)
	}
	slices.Reverse(skipped)
	q.waiting = append(q.waiting, skipped...)
	return group
}

func (q *wordQueue) refill(except []*plantable) {
	for i := range q.maker.toPlant {
		if word := &q.maker.toPlant[i]; !slices.Contains(except, word) {
			q.waiting = append(q.waiting, word)
		}
	}
	shuffle(q.waiting, &q.random)
}

func shuffle[T any](items []T, random *seeded.Random) {
	for i := range items {
		j := random.Below(i + 1)
		items[i], items[j] = items[j], items[i]
	}
}
