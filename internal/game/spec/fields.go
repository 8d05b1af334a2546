package spec

import (
	"slices"
	"sync"

	"gobble/internal/game/deal"
	"gobble/internal/game/round"
	"gobble/internal/game/rules"
	"gobble/internal/game/scoring"
)

// The names of the fields.
const (
	Language   = "language"
	Size       = "size"
	Dice       = "dice"
	Seed       = "seed"
	Daily      = "daily"
	Skip       = "skip"
	BonusTiles = "bonus-tiles"

	Difficulty  = "difficulty"
	Include     = "include"
	IncludeAny  = "include-any"
	SimplePaths = "simple-paths"
	MinWords    = "min-words"
	MaxWords    = "max-words"
	Longest     = "longest"
	NoDeadTiles = "no-dead-tiles"
	CountCommon = "count-common"

	Duration   = "duration"
	Untimed    = "untimed"
	Rules      = "rules"
	Points     = "points"
	Values     = "values"
	MinLength  = "min-length"
	KeepShared = "keep-shared"
	Penalty    = "penalty"

	Dict       = "dict"
	Allow      = "allow"
	Deny       = "deny"
	Family     = "family"
	Vocabulary = "vocabulary"
	Block      = "block"
	Region     = "region"
)

// The values of Region.
const (
	US          = "us"
	UK          = "uk"
	BothRegions = "both"
)

// The values of Vocabulary, besides the path of a file.
const (
	CommonVocabulary = "common"
	KidsVocabulary   = "kids"
)

// DefaultLanguage is the language of a game that names none.
const DefaultLanguage = "en"

// MaxIndex is the highest index of a board in a series. Every JSON reader can hold it exactly.
const MaxIndex = 1 << 53

// everywhere is every carrier of a field that is not about dealing.
const everywhere = Settings | Bots | Tournament | Challenge | Command

// Fields returns the table of a game's fields. The caller must not change it.
var Fields = sync.OnceValue(func() []Field {
	return slices.Concat(
		inPart(BoardPart, boardFields()),
		inPart(ConstraintPart, constraintFields()),
		inPart(RulesPart, rulesFields()),
		inPart(WordsPart, wordsFields()))
})

func inPart(part Part, fields []Field) []Field {
	for i := range fields {
		fields[i].Part = part
	}
	return fields
}

func boardFields() []Field {
	return []Field{
		Field{
			Name: Language, Carriers: everywhere, Default: DefaultLanguage,
			Help: "language `CODE`, such as en, fi, de, es, fr or nl",
		}.text(
			func(g Game) string { return g.Language },
			func(g *Game, code string) error { g.Language = code; return nil }),
		Field{
			Name: Size, Carriers: Settings | Tournament, Default: "4", Choices: []string{"3", "4", "5", "6"},
			Help: "board `SIZE`: 5, or 3x4 for rows by columns",
		}.text(
			func(g Game) string { return textIf(g.Size.Cells() > 0, g.Size.String()) },
			func(g *Game, text string) (err error) { g.Size, err = deal.ParseSize(text); return err }),
		Field{
			Name: Dice, Carriers: RefereeDealing,
			Help: "dice `SET`, which gives the size; " +
				"in English new or classic (4x4), master or big (5x5), superbig (6x6)",
		}.text(
			func(g Game) string { return g.Dealing.Dice },
			func(g *Game, name string) error { g.Dealing.Dice = name; return nil }),
		Field{
			Name: Seed, Carriers: RefereeDealing,
			Help: "any `TEXT`; the same seed deals the same boards (default: a fresh one)",
		}.text(func(g Game) string { return textIf(!g.Dealing.Daily, g.Dealing.Seed) }, setSeed),
		Field{
			Name: Daily, Carriers: RefereeDealing,
			Help: "deal today's board, the same for everybody",
		}.text(func(g Game) string { return textIf(g.Dealing.Daily, g.Dealing.Seed) }, setDaily),
		Field{
			Name: Skip, Carriers: RefereeDealing, Help: "leave out the first `K` boards of the series",
		}.text(func(g Game) string { return numberIf(g.Dealing.Skip > 0, int(g.Dealing.Skip)) }, setSkip),
		Field{
			Name: BonusTiles, Carriers: RefereeDealing,
			Help: "put bonuses on `N` tiles, for rules that score by value; the letters stay the same",
		}.count("tiles", 0, func(g *Game) *int { return &g.Dealing.BonusTiles }),
	}
}

func constraintFields() []Field {
	return []Field{
		Field{
			Name: Difficulty, Carriers: RefereeDealing, Choices: difficultyNames(),
			Help: "`LEVEL` of the boards: easy (many common words), medium, hard (few), " +
				"or a run such as easy..hard",
		}.text(difficultyText, setDifficulty),
		Field{
			Name: Include, Carriers: RefereeDealing,
			Help: "`WORDS` to plant on every board, with commas between, or a file of them",
		}.words(func(g *Game) *[]string { return &g.Dealing.Include }),
		Field{
			Name: IncludeAny, Carriers: RefereeDealing,
			Help: "plant only `K` of the words on each board, and let the words take turns",
		}.count("words", 1, func(g *Game) *int { return &g.Dealing.IncludeAny }),
		Field{
			Name: SimplePaths, Carriers: RefereeDealing,
			Help: "plant the words along rows and down columns, with few turns, for beginners",
		}.boolean(func(g *Game) *bool { return &g.Dealing.SimplePaths }),
		Field{
			Name: MinWords, Carriers: RefereeDealing, Help: "deal boards with at least `N` words",
		}.text(
			func(g Game) string { return numberIf(g.Dealing.WordRange().Min > 0, g.Dealing.WordRange().Min) },
			setWordBound(func(r *deal.Range) *int { return &r.Min })),
		Field{
			Name: MaxWords, Carriers: RefereeDealing, Help: "deal boards with at most `N` words",
		}.text(
			func(g Game) string {
				return numberIf(g.Dealing.WordRange().Max < deal.NoLimit, g.Dealing.WordRange().Max)
			},
			setWordBound(func(r *deal.Range) *int { return &r.Max })),
		Field{
			Name: Longest, Carriers: RefereeDealing, Help: "deal boards with a word of at least `N` letters",
		}.count("letters", 1, func(g *Game) *int { return &g.Dealing.Longest }),
		Field{
			Name: NoDeadTiles, Carriers: RefereeDealing, Help: "deal boards on which every tile is in some word",
		}.boolean(func(g *Game) *bool { return &g.Dealing.NoDeadTiles }),
		Field{
			Name: CountCommon, Carriers: RefereeDealing,
			Help: "count only common words for the number of words, the longest word and dead tiles",
		}.boolean(func(g *Game) *bool { return &g.Dealing.CountCommon }),
	}
}

func rulesFields() []Field {
	return []Field{
		Field{
			Name: Duration, Carriers: everywhere, Default: "3m", Choices: []string{"1m", "90s", "3m", "5m"},
			Help: "`TIME` for a round, from 15s to 6m: 90, 1m30s or 1:30",
		}.text(
			func(g Game) string { return textIf(g.Duration != round.Untimed, g.Duration.String()) },
			func(g *Game, text string) (err error) { g.Duration, err = round.ParseDuration(text); return err }),
		Field{
			Name: Untimed, Carriers: Challenge | Command, Help: "play with no clock",
		}.onOff(func(g Game) bool { return g.Duration == round.Untimed }, setUntimed),
		Field{
			Name: Rules, Carriers: everywhere, Default: "gobble", Choices: rules.Names(),
			Help: "scoring `RULES`: gobble, classic (what the boxed game prints), big, superbig, wordhunt, " +
				"or by the letters' values: ruzzle, wordblitz or wordament",
		}.text(func(g Game) string { return textIf(g.Rules.Name != rules.House, g.Rules.Name) }, setRules(rules.Named)),
		Field{
			Name: Points, Carriers: everywhere, Help: "house `TABLE` of length=points, such as 2=1,4=2,6=5",
		}.text(func(g Game) string { return g.Rules.HouseTable() }, setRules(rules.ParseTable)),
		Field{
			Name: Values, Carriers: everywhere,
			Help: "house `VALUES` of letters, such as a=1,b=4, under rules that score by value",
		}.text(
			func(g Game) string { return g.Rules.HouseValuesText() },
			func(g *Game, text string) (err error) { g.Rules.HouseValues, err = rules.ParseValues(text); return err }),
		Field{
			Name: MinLength, Carriers: everywhere,
			Help: "`LETTERS` in the shortest word that counts (default: as the rules say)",
		}.text(
			func(g Game) string { return numberIf(g.Rules.HasCustomMinLength(), g.Rules.MinLength) },
			func(g *Game, text string) (err error) {
				g.Rules.MinLength, err = rules.ParseMinLength(text)
				return err
			}),
		Field{
			Name: KeepShared, Carriers: Tournament, Help: "let a word score for every player who has it",
		}.onOff(func(g Game) bool { return g.Sharing == scoring.KeepShared }, setKeepShared),
		Field{
			Name: Penalty, Carriers: Tournament,
			Help: "take `N` points off for each word that is not on the board or not in the list",
		}.text(func(g Game) string { return numberIf(g.Rules.Penalty > 0, g.Rules.Penalty) }, setPenalty),
	}
}

func wordsFields() []Field {
	// A challenge code goes to another computer, so it cannot name a file. Each player keeps their own family settings.
	const notInChallenge = everywhere &^ Challenge
	return []Field{
		Field{
			Name: Dict, Carriers: everywhere, Default: Builtin,
			Help: "word list: builtin, a `FILE` (repeat the flag to combine lists), or none to let the players decide",
		}.files(func(g *Game) *[]string { return &g.Words.Dict }),
		Field{
			Name: Allow, Carriers: notInChallenge, Default: None, Help: "`FILE` of house words to accept",
		}.files(func(g *Game) *[]string { return &g.Words.Allow }),
		Field{
			Name: Deny, Carriers: notInChallenge, Default: None, Help: "`FILE` of house words to refuse",
		}.files(func(g *Game) *[]string { return &g.Words.Deny }),
		Field{
			Name: Family, Carriers: notInChallenge, Default: Off,
			Help: "keep rude words off dealt boards, and show no unfit word or meaning",
		}.boolean(func(g *Game) *bool { return &g.Words.Family }),
		Field{
			Name: Vocabulary, Carriers: notInChallenge, Default: CommonVocabulary,
			Choices: []string{CommonVocabulary, KidsVocabulary},
			Help: "`WORDS` for targets and answers: " +
				"common, kids (what a child of eight knows; turns family on), or your file",
		}.text(vocabularyText, setVocabulary),
		Field{
			Name: Block, Carriers: notInChallenge, Default: None,
			Help: "`FILE` of more words to block; it turns family on",
		}.files(func(g *Game) *[]string { return &g.Words.Block }),
		Field{
			Name: Region, Carriers: notInChallenge, Default: BothRegions, Choices: []string{US, UK, BothRegions},
			Help: "`REGION` whose English spellings are common: us, uk or both; the others still score",
		}.text(func(g Game) string { return g.Words.Region }, setRegion),
	}
}
