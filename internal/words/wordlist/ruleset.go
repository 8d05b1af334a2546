package wordlist

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"gobble/internal/base/phrase"
	"gobble/internal/game/board"
	"gobble/internal/game/deal"
	"gobble/internal/game/rules"
	"gobble/internal/game/scoring"
	"gobble/internal/game/solver"
	"gobble/internal/game/spec"
)

// Ruleset is the rules and the word list that a result was reached under.
type Ruleset struct {
	Rules rules.Rules
	List  List
}

// DescribeSolving describes the ruleset for people, where the list is used to find words.
func (t Ruleset) DescribeSolving() string {
	return phrase.Clean(fmt.Sprintf("%s; %s", t.Rules, t.List.Description))
}

// DescribeJudging describes the ruleset for people, where the list is used to accept words.
func (t Ruleset) DescribeJudging() string {
	if t.List.PlayersDecide {
		return fmt.Sprintf("%s; the players decide what is a word", t.Rules)
	}
	return t.DescribeSolving()
}

// DescribeForPage names the rules and the word list in the words of a page.
func (t Ruleset) DescribeForPage() string {
	say, table := t.List.Wording().Terms, t.Rules
	if say.Line == "" {
		return t.DescribeSolving()
	}
	name := table.Name
	if name == rules.House {
		name = fmt.Sprintf(say.House, table.HouseTable())
	}
	if values := table.HouseValuesText(); values != "" {
		name += " (" + values + ")"
	}
	if table.HasCustomMinLength() {
		name += fmt.Sprintf(say.MinLength, table.MinLength)
	}
	if table.Penalty > 0 {
		name += fmt.Sprintf(say.Penalty, table.Penalty)
	}
	list := cmp.Or(t.List.plainName, t.List.Name)
	if t.List.PlayersDecide {
		list = strings.Replace(list, spec.None, spec.Builtin, 1)
	}
	list = strings.Replace(list, spec.Builtin, say.Builtin, 1)
	if t.List.Kids {
		list += say.Kids
	}
	if t.List.Blocked != nil {
		list += say.Family
	}
	return phrase.Clean(fmt.Sprintf(say.Line, name, list))
}

// JSONRuleset holds the keys that give the ruleset in a JSON object.
type JSONRuleset struct {
	Language   string `json:"language"`
	Rules      string `json:"rules"`
	MinLength  int    `json:"min_length"`
	HouseTable string `json:"house_table,omitempty"`
	Values     string `json:"values,omitempty"`
	Penalty    int    `json:"penalty,omitempty"`
	Dictionary string `json:"dictionary"`
}

// JSON returns the ruleset as keys to embed in an object.
func (t Ruleset) JSON() JSONRuleset {
	return JSONRuleset{
		Language: t.List.Language.Code, Rules: t.Rules.Name, MinLength: t.Rules.MinLength,
		HouseTable: t.Rules.HouseTable(), Values: t.Rules.HouseValuesText(), Penalty: t.Rules.Penalty,
		Dictionary: t.List.Name,
	}
}

// Judge returns the judge of words on a board, which may be nil.
func (t Ruleset) Judge(b *board.Board) scoring.Judge {
	l := t.List
	judge := scoring.Judge{
		Language: l.Language, Rules: t.Rules, Board: b,
		Words: l.Words, Denied: l.Denied, Blocked: l.Blocked, Spelling: l.Spelling,
	}
	if l.PlayersDecide {
		judge.Words = nil
	}
	return judge
}

// ForDealing returns the lists that a dealer checks boards against.
func (t Ruleset) ForDealing() deal.Lists {
	return deal.Lists{
		Rules: t.Rules, Answers: t.List.Answers(), Accepted: t.Judge(nil).Words,
		ForChildren: t.List.Kids, Blocked: t.List.Blocked, Unfit: t.List.Unfit(),
	}
}

// Solver returns a new solver, whose words have their spellings. It must be used by one goroutine at a time.
func (t Ruleset) Solver() *solver.Solver {
	s := solver.New(t.List.Answers(), t.Rules)
	if len(t.List.typed) > 0 || t.List.book() != nil || slices.Contains(t.List.Language.Alphabet(), 'σ') {
		s.Spelling = t.List.Spelling
	}
	return s
}

// Expected returns a solution with only the words that may be hints or be listed as missed. Its totals are still for the
// whole board.
func (t Ruleset) Expected(solution solver.Solution) solver.Solution {
	if t.List.ExpectsOnlyCommon() {
		solution.List = slices.DeleteFunc(slices.Clone(solution.List), func(word board.Word) bool { return !word.Common })
	}
	return solution
}

// Lookup is the answer on one word.
type Lookup struct {
	Word       string         `json:"word"`
	Spelling   string         `json:"-"`
	Spellings  []string       `json:"spellings,omitempty"`
	Status     scoring.Status `json:"status"`
	Common     bool           `json:"common"`
	Language   string         `json:"language"`
	Dictionary string         `json:"dictionary"`
}

// LookUp says whether a word is in the list, however short it is.
func (l List) LookUp(entry string) Lookup {
	verdict, _ := Ruleset{List: l}.Judge(nil).Check(entry) // only the search of a board can fail
	found := Lookup{Word: verdict.Key, Status: verdict.Status, Language: l.Language.Code, Dictionary: l.Name}
	if letters, ok := l.Language.Spell(nil, verdict.Key); ok {
		found.Word, found.Common = string(l.Language.AppendWord(nil, letters)), l.Words.IsCommon(letters)
	}
	found.Spelling, found.Spellings = verdict.Spelling, board.Word{Key: found.Word, Spelling: verdict.Spelling}.Spellings()
	return found
}
