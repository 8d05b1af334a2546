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

// Ruleset is the rules and the word list of a game. Every result names its ruleset.
type Ruleset struct {
	Rules rules.Rules
	List  List
}

// DescribeSolving describes the ruleset for a result that lists the words on a board.
func (r Ruleset) DescribeSolving() string {
	return phrase.Clean(fmt.Sprintf("%s; %s", r.Rules, r.List.Description))
}

// DescribeJudging describes the ruleset for a result that accepts or refuses players' words.
func (r Ruleset) DescribeJudging() string {
	if r.List.PlayersDecide {
		return fmt.Sprintf("%s; the players decide what is a word", r.Rules)
	}
	return r.DescribeSolving()
}

// DescribeForPage describes the ruleset in the language of a printed page.
func (r Ruleset) DescribeForPage() string {
	wording, table := r.List.Wording().Terms, r.Rules
	if wording.Line == "" {
		return r.DescribeSolving()
	}
	name := table.Name
	if name == rules.House {
		name = fmt.Sprintf(wording.House, table.HouseTable())
	}
	if values := table.HouseValuesText(); values != "" {
		name += " (" + values + ")"
	}
	if table.HasCustomMinLength() {
		name += fmt.Sprintf(wording.MinLength, table.MinLength)
	}
	if table.Penalty > 0 {
		name += fmt.Sprintf(wording.Penalty, table.Penalty)
	}
	list := cmp.Or(r.List.plainName, r.List.Name)
	if r.List.PlayersDecide {
		list = strings.Replace(list, spec.None, spec.Builtin, 1)
	}
	list = strings.Replace(list, spec.Builtin, wording.Builtin, 1)
	if r.List.Kids {
		list += wording.Kids
	}
	if r.List.Blocked != nil {
		list += wording.Family
	}
	return phrase.Clean(fmt.Sprintf(wording.Line, name, list))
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
func (r Ruleset) JSON() JSONRuleset {
	return JSONRuleset{
		Language: r.List.Language.Code, Rules: r.Rules.Name, MinLength: r.Rules.MinLength,
		HouseTable: r.Rules.HouseTable(), Values: r.Rules.HouseValuesText(), Penalty: r.Rules.Penalty,
		Dictionary: r.List.Name,
	}
}

// Judge returns the judge of words on a board, which may be nil.
func (r Ruleset) Judge(b *board.Board) scoring.Judge {
	l := r.List
	judge := scoring.Judge{
		Language: l.Language, Rules: r.Rules, Board: b,
		Words: l.Words, Denied: l.Denied, Blocked: l.Blocked, Spelling: l.Spelling,
	}
	if l.PlayersDecide {
		judge.Words = nil
	}
	return judge
}

// ForDealing returns the lists that a dealer checks boards against.
func (r Ruleset) ForDealing() deal.Lists {
	return deal.Lists{
		Rules: r.Rules, Answers: r.List.Answers(), Accepted: r.Judge(nil).Words,
		ForChildren: r.List.Kids, Blocked: r.List.Blocked, Unfit: r.List.Unfit(),
	}
}

// Solver returns a new solver, whose words have their spellings. It must be used by one goroutine at a time.
func (r Ruleset) Solver() *solver.Solver {
	s := solver.New(r.List.Answers(), r.Rules)
	if len(r.List.typed) > 0 || r.List.book() != nil || slices.Contains(r.List.Language.Alphabet(), 'σ') {
		s.Spelling = r.List.Spelling
	}
	return s
}

// Expected returns a solution with only the words that may be hints or be listed as missed. Its totals are still for
// the whole board.
func (r Ruleset) Expected(solution solver.Solution) solver.Solution {
	if r.List.ExpectsOnlyCommon() {
		isRare := func(word board.Word) bool { return !word.Common }
		solution.List = slices.DeleteFunc(slices.Clone(solution.List), isRare)
	}
	return solution
}

// Lookup is the result of looking a word up.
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
	found.Spelling = verdict.Spelling
	found.Spellings = board.Word{Key: found.Word, Spelling: verdict.Spelling}.Spellings()
	return found
}
