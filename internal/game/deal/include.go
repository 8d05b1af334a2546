package deal

import (
	"cmp"
	"fmt"
	"slices"

	"gobble/internal/base/seeded"
	"gobble/internal/game/language"
)

// plantable is a word with the tiles that spell it.
type plantable struct {
	text    string
	letters []language.Letter
	tiles   []language.Tile
	common  bool
}

// tilesFor gives each letter a tile, but q and u one together where the language has such a tile.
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

// stock counts tiles by their kind.
type stock [language.MaxLetters + 1]int16

// kind numbers the tiles that are planted: the single letters from 1, and Qu as 0.
func kind(tile language.Tile) int {
	if tile.Len() == 2 {
		return 0
	}
	return int(tile)
}

// lacks returns how many more tiles the stock would need to spell a word.
func (s *stock) lacks(word *plantable) int {
	grown := *s
	return grown.cover(word)
}

// cover adds the tiles that the stock lacks for a word, and returns how many.
func (s *stock) cover(word *plantable) (added int) {
	var own stock
	for _, tile := range word.tiles {
		k := kind(tile)
		own[k]++
		if own[k] > s[k] {
			s[k]++
			added++
		}
	}
	return added
}

// stockFor returns the fewest tiles that could spell each of the words.
func stockFor(words []*plantable) (s stock, total int) {
	for _, word := range words {
		total += s.cover(word)
	}
	return s, total
}

func (m *Maker) spellIncluded() error {
	m.perBoard = cmp.Or(m.order.IncludeAny, len(m.order.Include))
	if m.perBoard > len(m.order.Include) {
		return fmt.Errorf("cannot plant %d of %d words", m.perBoard, len(m.order.Include))
	}
	var (
		needed    stock
		total     int
		noRoomFor *RoomError
	)
	for _, text := range m.order.Include {
		letters, ok := m.lang.Spell(nil, text)
		if !ok || text == "" {
			return fmt.Errorf("no %s board can spell %q", m.lang.Name, text)
		}
		word := plantable{text: text, letters: letters, tiles: tilesFor(nil, m.lang, letters)}
		if len(word.tiles) > m.size.Cells() {
			m.tooLong, noRoomFor = append(m.tooLong, text), &RoomError{[]string{text}, len(word.tiles)}
			continue
		}
		m.toPlant = append(m.toPlant, word)
		total += needed.cover(&word)
	}
	switch {
	case len(m.toPlant) < m.perBoard:
		return noRoomFor
	case len(m.toPlant) == m.perBoard && total > m.size.Cells():
		return &RoomError{m.order.Include, total}
	}
	return nil
}

// findLongWords collects the words that meet Longest. Of a great many, the shortest are enough.
func (m *Maker) findLongWords() error {
	const plenty, lengthsToKeep = 5000, 2
	wanted, possible := max(m.order.Longest, m.table.MinLength), 0
	var tiles []language.Tile
	for letters, common := range m.words.Words() {
		if len(letters) < wanted && len(letters) <= possible {
			continue
		}
		if len(m.longWords) >= plenty && (!common || len(letters) >= wanted+lengthsToKeep) {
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

// thriftiest draws so many words from a pool, and returns the one that adds the
// fewest tiles to a group, or nil if it drew only words of the group.
func thriftiest(pool []plantable, group []*plantable, draws int, random *seeded.Random) (best *plantable) {
	// A word that people know is worth a few tiles.
	const rarity = 2
	have, _ := stockFor(group)
	least := NoLimit
	for range draws {
		word := &pool[random.Below(len(pool))]
		cost := have.lacks(word)
		if !word.common {
			cost += rarity
		}
		if cost < least && !slices.Contains(group, word) {
			best, least = word, cost
		}
	}
	return best
}

// wordQueue gives the included words their turns, so that all are planted about equally often.
type wordQueue struct {
	maker  *Maker
	random seeded.Random
	// waiting holds the words that have not had their turn in this round.
	waiting []*plantable
}

// next returns the first waiting words that leave each other room. They may be too few.
func (q *wordQueue) next() []*plantable {
	// Looking no further keeps a whole dictionary as quick as a spelling list.
	const lookAhead = 200
	m := q.maker
	var (
		group, passed []*plantable
		have          stock
		total         int
	)
	// A board with no tile to spare seldom works out.
	room := m.size.Cells() - m.size.Cells()/8
	for refilled := false; len(group) < m.perBoard && len(passed) < lookAhead; {
		if len(q.waiting) == 0 {
			if refilled {
				break
			}
			q.refill(slices.Concat(group, passed))
			refilled = true
			continue
		}
		word := q.waiting[len(q.waiting)-1]
		q.waiting = q.waiting[:len(q.waiting)-1]
		if len(group) > 0 && m.perBoard < len(m.toPlant) && total+have.lacks(word) > room {
			passed = append(passed, word)
			continue
		}
		group, total = append(group, word), total+have.cover(word)
	}
	slices.Reverse(passed)
	q.waiting = append(q.waiting, passed...)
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
