package lexicon_test

import (
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"testing"

	"gobble/internal/game/language"
	"gobble/internal/game/lexicon"
	"gobble/internal/testutil/languagetest"
)

// model is the simplest possible word list. It maps each word to whether it is common.
type model map[string]bool

func randomWord(random *rand.Rand, letters []language.Letter) []language.Letter {
	word := make([]language.Letter, 1+random.IntN(4))
	for i := range word {
		word[i] = letters[random.IntN(len(letters))]
	}
	return word
}

func randomList(t *testing.T, random *rand.Rand, letters []language.Letter) (*lexicon.Lexicon, model) {
	t.Helper()
	var builder lexicon.Builder
	words := model{}
	for range random.IntN(200) {
		word, common := randomWord(random, letters), random.IntN(3) == 0
		if err := builder.Add(word, common); err != nil {
			t.Fatal(err)
		}
		words[string(word)] = words[string(word)] || common
	}
	return builder.Build(), words
}

func (m model) check(t *testing.T, what string, x *lexicon.Lexicon) {
	t.Helper()
	var order []string
	commonWords := 0
	for word, common := range x.Words() {
		order = append(order, string(word))
		if common != m[string(word)] || x.IsCommon(word) != common || !x.Has(word) {
			t.Fatalf("%s: %v is wrongly marked", what, word)
		}
		if common {
			commonWords++
		}
	}
	if !slices.Equal(order, slices.Sorted(maps.Keys(m))) || x.Len() != len(m) || x.CommonLen() != commonWords {
		t.Fatalf("%s: has %q, counted as %d and %d; want %v", what, order, x.Len(), x.CommonLen(), m)
	}
}

func TestLexiconAgreesWithAMap(t *testing.T) {
	alphabets := [][]language.Letter{{0, 1, 2, 31}, {0, 31, 32, 63}}
	for seed := range uint64(200) {
		random := rand.New(rand.NewPCG(seed, 0))
		x, xWords := randomList(t, random, alphabets[seed%2])
		y, yWords := randomList(t, random, alphabets[seed/2%2])
		for range 50 {
			word := randomWord(random, alphabets[1])
			if _, want := xWords[string(word)]; x.Has(word) != want {
				t.Fatalf("seed %d: Has(%v) is %t", seed, word, !want)
			}
		}

		without, common, marked, united := model{}, model{}, model{}, maps.Clone(yWords)
		for word, isCommon := range xWords {
			if _, removed := yWords[word]; !removed {
				without[word] = isCommon
			}
			if isCommon {
				common[word] = true
			}
			marked[word] = isCommon || yWords[word]
			united[word] = marked[word]
		}
		without.check(t, "Without", x.Without(y))
		common.check(t, "CommonOnly", x.CommonOnly())
		marked.check(t, "WithCommonOf", x.WithCommonOf(y))
		both, err := lexicon.Union([]*lexicon.Lexicon{x, y})
		if err != nil {
			t.Fatal(err)
		}
		united.check(t, "Union", both)
		xWords.check(t, "the original", x)

		// The second copy is misaligned, which makes Open copy the nodes.
		for _, data := range [][]byte{x.Marshal(), append([]byte{0}, x.Marshal()...)[1:]} {
			opened, err := lexicon.Open(data)
			if err != nil || opened.Fingerprint() != x.Fingerprint() {
				t.Fatalf("seed %d: Open: %v", seed, err)
			}
			xWords.check(t, "Open", opened)
		}
	}
}

func TestFingerprintDependsOnlyOnTheWords(t *testing.T) {
	lang := languagetest.Language(t, "en")
	of := func(words ...string) *lexicon.Lexicon { return languagetest.Words(t, lang, words...) }
	want := of("cat*", "dog").Fingerprint()
	reordered, reduced := of("dog", "cat", "cat*"), of("cat*", "dog", "emu").Without(of("emu"))
	if reordered.Fingerprint() != want || reduced.Fingerprint() != want {
		t.Error("the same words have another fingerprint")
	}
	if of("cat", "dog").Fingerprint() == want || of("cat*", "dogs").Fingerprint() == want {
		t.Error("other words have the same fingerprint")
	}
}

func TestDamageIsFound(t *testing.T) {
	data := languagetest.Words(t, languagetest.Language(t, "en"), "cat*", "cats", "dog").Marshal()
	if !lexicon.ChecksumMatches(data) {
		t.Fatal("a whole file fails its checksum")
	}
	for i := range data {
		if _, err := lexicon.Open(data[:i]); !errors.Is(err, lexicon.ErrDamaged) || lexicon.ChecksumMatches(data[:i]) {
			t.Errorf("a file cut to %d bytes gives %v", i, err)
		}
		flipped := slices.Clone(data)
		flipped[i] ^= 0x10
		if _, err := lexicon.Open(flipped); err == nil && lexicon.ChecksumMatches(flipped) {
			t.Errorf("a change of byte %d goes unseen", i)
		}
	}
}
