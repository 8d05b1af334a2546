package coach_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"gobble/internal/game/board"
	"gobble/internal/game/coach"
	"gobble/internal/game/deal"
	"gobble/internal/game/lexicon"
	"gobble/internal/game/rules"
	"gobble/internal/game/scoring"
	"gobble/internal/game/solver"
	"gobble/internal/testutil/languagetest"
)

// table has four rolls. The anagrams of "tea" are on three of them, "tears" is on two, and "zoo" is on one.
type table struct {
	t     *testing.T
	rolls []board.Board
	words *lexicon.Lexicon
}

// newTable takes the words of the list. A star marks a common word.
func newTable(t *testing.T, words ...string) table {
	rolls := []board.Board{
		languagetest.Board(t, "en:tes/xar"), languagetest.Board(t, "en:tes/yar"),
		languagetest.Board(t, "en:tex/xax"), languagetest.Board(t, "en:zoo/xxx"),
	}
	return table{t, rolls, languagetest.Words(t, rolls[0].Language, words...)}
}

// played returns count rounds on the first roll, in each of which the player found the same words.
func (x table) played(count int, found ...string) []coach.Round {
	return slices.Repeat([]coach.Round{{Board: x.rolls[0], MinLength: 3, Found: found}}, count)
}

func (x table) review(rounds []coach.Round) *coach.Experience {
	return coach.Review(rounds, solver.New(x.words, rules.Sets()[0]))
}

func (x table) rank(rounds []coach.Round, deck coach.Deck) []coach.Row {
	rows, err := coach.Rank(x.rolls, x.words, rules.Sets()[0], x.review(rounds), deck)
	if err != nil {
		x.t.Fatal(err)
	}
	return rows
}

// expectRows compares rows with a text such as "eta tae (tea), zoo", where the known anagrams are in brackets.
func expectRows(t *testing.T, rows []coach.Row, want string) {
	t.Helper()
	var texts []string
	for _, row := range rows {
		var words []string
		for _, c := range row.Words {
			words = append(words, c.Key)
		}
		for _, c := range row.Known {
			words = append(words, "("+c.Key+")")
		}
		texts = append(texts, strings.Join(words, " "))
	}
	if got := strings.Join(texts, ", "); got != want {
		t.Errorf("the rows are %q, want %q", got, want)
	}
}

func TestWithNoRoundsRareWordsAreRankedByChanceTimesPoints(t *testing.T) {
	rows := newTable(t, "tea*", "eta", "tae", "tears", "zoo", "ear*", "absent").rank(nil, nil)
	expectRows(t, rows, "tears, eta tae (tea), zoo")
	if first := rows[0].Words[0]; first.Chance != 0.5 || first.Points != 2 {
		t.Errorf("the first word is %+v", first)
	}
}

func TestAListOfOnlyCommonWordsIsNotAssumedToBeKnown(t *testing.T) {
	expectRows(t, newTable(t, "tea*", "zoo*").rank(nil, nil), "tea, zoo")
}

func TestMissedWordsRiseAndFoundWordsFall(t *testing.T) {
	x := newTable(t, "tea*", "eta", "tears", "zoo")
	rows := x.rank(x.played(5, "eta", "tears"), nil)
	expectRows(t, rows, "tea (eta), zoo, tears")
	if count := rows[0].Words[0].Count; count != (coach.Count{Seen: 5, Missed: 5}) {
		t.Errorf("tea has %+v", count)
	}
}

func TestAWordThatIsFoundLatelyFallsDespiteYearsOfMisses(t *testing.T) {
	x := newTable(t, "tears", "zoo")
	expectRows(t, x.rank(append(x.played(1000), x.played(20, "tears")...), nil), "zoo, tears")
}

func TestAWordThatWasTooShortForARoundWasNotMissed(t *testing.T) {
	x := newTable(t, "eta")
	if count := x.rank([]coach.Round{{Board: x.rolls[0], MinLength: 4}}, nil)[0].Words[0].Count; count.Seen != 0 {
		t.Errorf("eta has %+v", count)
	}
}

func TestGapsGrowUntilACardIsMissed(t *testing.T) {
	deck, today, gaps := coach.Deck{}, coach.Day(100), []coach.Day{}
	for _, isKnown := range []bool{true, true, true, true, false, true} {
		due := deck.Answer("eta", isKnown, today).Due
		gaps, today = append(gaps, due-today), due
	}
	if !slices.Equal(gaps, []coach.Day{1, 3, 7, 14, 0, 1}) {
		t.Errorf("the gaps are %v", gaps)
	}
	if card := deck.Answer("tae", true, today-1); card.Box != 1 || card.Due != today {
		t.Errorf("knowing an anagram before it is due gives %+v", card)
	}
}

func TestASessionHasTheDueCardsFirstAndThenNewOnes(t *testing.T) {
	x, deck := newTable(t, "eta", "tears", "zoo"), coach.Deck{}
	deck.Answer("tears", true, 10)
	deck.Answer("zoo", false, 10)
	rows := x.rank(nil, deck)
	expectRows(t, rows, "eta, tears, zoo")
	expectRows(t, deck.Choose(rows, 10, 5), "zoo, eta")
	expectRows(t, deck.Choose(rows, 11, 2), "zoo, tears")
}

func TestADayEndsAtThePlayersMidnight(t *testing.T) {
	evening := time.Date(2026, 3, 1, 23, 59, 0, 0, time.FixedZone("", -8*60*60))
	day := coach.DayOf(evening)
	if coach.DayOf(evening.Add(-23*time.Hour)) != day || coach.DayOf(evening.Add(time.Minute)) != day+1 {
		t.Error("the day does not follow the time zone")
	}
}

func TestProgress(t *testing.T) {
	x := newTable(t, "tea*", "ear*", "ears*", "tear*", "tears*", "eta")
	p := x.review(slices.Concat(x.played(1), x.played(2, "ear"), x.played(2, "tea", "ear", "ears"))).Progress()
	got := fmt.Sprint(p.All.Rounds, p.All.Words[3:6], p.Earlier.Words[3], p.Recent.Words[3], p.Endings)
	if want := "5 [{10 4} {10 8} {5 5}] {4 2} {4 0} [{r {2 2} tear} {rs {2 2} tears} {s {4 2} ears}]"; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestNearMisses(t *testing.T) {
	found := []scoring.Verdict{{Word: board.NewWord("tear")}, {Word: board.NewWord("äly")}}
	var missed []board.Word
	for key := range strings.FieldsSeq("tears stear rate tea stears tehar älyä yäl") {
		missed = append(missed, board.NewWord(key))
	}
	var got []string
	for _, near := range coach.NearMisses(found, missed) {
		for _, word := range near.Missed {
			got = append(got, near.Found.Key+">"+word.Key)
		}
	}
	if want := "tear>tears tear>stear tear>rate äly>älyä äly>yäl"; strings.Join(got, " ") != want {
		t.Errorf("got %v", got)
	}
}

func BenchmarkTenYearsOfDailyRounds(b *testing.B) {
	lang, words, table := languagetest.Language(b, "en"), languagetest.Builtin(b, "en"), rules.Sets()[0]
	series := deal.NewSeries("1", lang, lang.DiceFor(4, 4))
	rolls, rounds := make([]board.Board, coach.RollsNeeded(series.Size())), make([]coach.Round, 3653)
	for i := range rolls {
		rolls[i] = series.Board(uint64(i + 1))
	}
	for i := range rounds {
		rounds[i] = coach.Round{Board: rolls[i], Found: []string{"tea", "ten", "toe"}}
	}
	for b.Loop() {
		if _, err := coach.Rank(rolls, words, table, coach.Review(rounds, solver.New(words, table)), nil); err != nil {
			b.Fatal(err)
		}
	}
}
