package scoring

import (
	"fmt"
	"slices"
)

// List is one player's words as they wrote them.
type List struct {
	Name     string
	Words    []string
	Handicap Handicap
}

// Result is one player's list, judged.
type Result struct {
	Name string
	// Rank counts from 1. Ties share a rank, and the ranks after them are skipped.
	Rank   int
	Points int
	// Words keeps the order of the list.
	Words []Verdict
	// HandicapPoints is the part of Points that the Handicap added. It is negative if the handicap took points away.
	Handicap       Handicap
	HandicapPoints int
}

// Sharing says how to score a word that several players have found.
type Sharing int

// The ways to treat a shared word.
const (
	CancelShared Sharing = iota
	KeepShared
)

// Table judges the lists of players who played the same board. The results are sorted by rank, then by name.
func (j Judge) Table(lists []List, sharing Sharing) ([]Result, error) {
	results := make([]Result, len(lists))
	finders := map[string][]string{}
	for i, list := range lists {
		own := j
		own.Rules = list.Handicap.Rules(j.Rules)
		verdicts, err := own.checkList(list.Words)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", list.Name, err)
		}
		results[i] = Result{Name: list.Name, Words: verdicts}
		for _, v := range verdicts {
			if v.Status == OK {
				finders[v.Key] = append(finders[v.Key], list.Name)
			}
		}
	}
	for _, names := range finders {
		slices.Sort(names)
	}
	for i := range results {
		for k := range results[i].Words {
			v := &results[i].Words[k]
			if names := finders[v.Key]; v.Status == OK && len(names) > 1 {
				v.SharedBy = names
				if sharing == CancelShared && !lists[i].Handicap.KeepsShared {
					v.Status, v.Points = Shared, 0
				}
			}
			results[i].Points += v.Points
		}
		results[i] = lists[i].Handicap.Apply(results[i])
	}
	Rank(results)
	return results, nil
}

func (j Judge) checkList(words []string) ([]Verdict, error) {
	verdicts := make([]Verdict, len(words))
	firstAt := make(map[string]int, len(words))
	for i, word := range words {
		word = j.Language.Fold(word)
		if first, listed := firstAt[word]; listed {
			verdicts[i] = Verdict{Word: verdicts[first].Word, Status: Duplicate}
			verdicts[i].Points, verdicts[i].Path = 0, nil
			continue
		}
		firstAt[word] = i
		var err error
		if verdicts[i], err = j.Check(word); err != nil {
			return nil, fmt.Errorf("%q: %w", word, err)
		}
		if status := verdicts[i].Status; status == NotOnBoard || status == NotAWord {
			verdicts[i].Points = -j.Rules.Penalty
		}
	}
	return verdicts, nil
}
