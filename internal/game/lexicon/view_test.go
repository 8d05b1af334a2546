package lexicon_test

import (
	"errors"
	"maps"
	"math/rand/v2"
	"testing"

	"gobble/internal/game/language"
	"gobble/internal/game/lexicon"
)

// shortWords returns a list of short words, and the same words with whether each is common.
func shortWords(t *testing.T, random *rand.Rand) (*lexicon.Lexicon, map[string]bool) {
	t.Helper()
	var builder lexicon.Builder
	words := map[string]bool{}
	for range 150 {
		word, common := make([]language.Letter, 1+random.IntN(4)), random.IntN(2) == 0
		for i := range word {
			word[i] = language.Letter(random.IntN(4))
		}
		if err := builder.Add(word, common); err != nil {
			t.Fatal(err)
		}
		words[string(word)] = words[string(word)] || common
	}
	return builder.Build(), words
}

func TestViewsAgreeWithAMap(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 100 {
		base, want := shortWords(t, random)
		view := base
		for range 3 {
			other, listed := shortWords(t, random)
			set, err := base.ParseSet(lexicon.AppendSet(nil, base.Find(other)))
			if err != nil {
				t.Fatal(err)
			}
			change := random.IntN(3)
			view = []*lexicon.Lexicon{view.Hiding(set), view.WithOnlyCommon(set), view.WithRare(set)}[change]
			for word := range want {
				switch _, isListed := listed[word]; {
				case change == 0 && isListed:
					delete(want, word)
				case change == 1:
					want[word] = isListed
				case change == 2 && isListed:
					want[word] = false
				}
			}
		}
		stored, err := lexicon.Open(view.Marshal())
		if err != nil {
			t.Fatal(err)
		}
		for _, list := range []*lexicon.Lexicon{view, stored} {
			got, common := map[string]bool{}, 0
			for word, isCommon := range list.Words() {
				if got[string(word)] = isCommon; isCommon {
					common++
				}
			}
			if !maps.Equal(got, want) || list.Len() != len(want) || list.CommonLen() != common ||
				list.HasCommon() != (common > 0) || list.CommonOnly().Len() != common {
				t.Fatalf("got %d words, %d common: %v; want %v", list.Len(), list.CommonLen(), got, want)
			}
		}
	}
}

func TestASetOfALongerListIsRefused(t *testing.T) {
	long, _ := shortWords(t, rand.New(rand.NewPCG(1, 2)))
	stored := lexicon.AppendSet(nil, long.Find(long))
	if _, err := new(lexicon.Builder).Build().ParseSet(stored); !errors.Is(err, lexicon.ErrDamaged) {
		t.Errorf("got %v", err)
	}
}
