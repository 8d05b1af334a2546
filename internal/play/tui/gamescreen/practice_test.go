package gamescreen

import (
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"

	"gobble/internal/game/board"
	"gobble/internal/game/rules"
	"gobble/internal/play/practice"
	"gobble/internal/system/terminal"
	"gobble/internal/testutil/languagetest"
	"gobble/internal/words/wordlist"
)

// newLearner starts a session whose only card has the words "taser" and "resat". It returns nil if nothing is due.
func newLearner(t *testing.T) *player {
	b := languagetest.Board(t, "en:tes/xar")
	list := wordlist.List{Language: b.Language, Words: languagetest.Words(t, b.Language, "taser", "resat", "tea*")}
	plan, err := practice.NewPlan(practice.Options{
		Ruleset: wordlist.Ruleset{Rules: rules.Sets()[0], List: list}, Rolls: []board.Board{b},
		Languages: languagetest.Catalog, Note: func(text string) { t.Error(text) },
	})
	if err != nil {
		t.Fatal(err)
	}
	s, ok := plan.Start(time.Now(), 10)
	if !ok {
		return nil
	}
	p := &player{t: t, model: newPracticeModel(s, "")}
	p.send(terminal.Look{Colour: true}, tea.WindowSizeMsg{Width: 80, Height: 24})
	return p
}

func TestPracticeOverSeveralDays(t *testing.T) {
	t.Setenv("XDG_DATA_HOME", t.TempDir())
	synctest.Test(t, func(t *testing.T) {
		const day = 24 * time.Hour
		p := newLearner(t)
		p.expectOnScreen("Card 1 of 1", "new", "Find 2 anagrams of 5 letters.")
		p.typeKeys("tea\r")
		p.expectOnScreen("tea: a word, but not one to find here")
		p.typeKeys("taser\r")
		p.send(ctrl('e'))
		p.expectOnScreen("Missed.", "It comes back soon.", "RESAT", "Enter next card")
		if len(p.model.highlight.Path) != 5 {
			t.Errorf("the path of the missed word is %v", p.model.highlight.Path)
		}
		p.typeKeys("\rtaser resat ")
		p.expectOnScreen("Card 2 of 2", "Known!", "It comes back tomorrow.")
		if !p.leadsTo(key(tea.KeyEnter), tea.QuitMsg{}) || newLearner(t) != nil {
			t.Fatal("the session goes on, or the card is still due")
		}

		<-time.After(day)
		p = newLearner(t)
		p.typeKeys("taser resat ")
		p.expectOnScreen("Known!", "It comes back in 3 days.")
		if <-time.After(2 * day); newLearner(t) != nil {
			t.Fatal("the card is due too early")
		}

		<-time.After(day)
		p = newLearner(t)
		p.typeKeys("?taser resat ")
		p.expectOnScreen("Found with a hint.", "It comes back soon.")
	})
}
