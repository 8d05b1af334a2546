package gamescreen

import (
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"

	"gobble/internal/base/phrase"
	"gobble/internal/game/board"
	"gobble/internal/game/round"
	"gobble/internal/game/scoring"
	"gobble/internal/game/solver"
	"gobble/internal/output/report"
	"gobble/internal/play/session"
	"gobble/internal/play/tui"
	"gobble/internal/play/tui/boardview"
)

func (m *model) canChangeSettings() bool {
	return slices.ContainsFunc(m.settings, func(setting session.Setting) bool { return len(setting.Choices) > 1 })
}

// changeSetting moves a row of the settings to its next choice (by is 1) or its previous choice (by is -1).
func (m *model) changeSetting(row, by int) {
	m.settingRow = row
	setting := m.settings[row]
	if len(setting.Choices) == 1 {
		m.notice = notice{setting.Name + " is fixed for this game", tui.Quiet}
		return
	}
	choice := (setting.Chosen + by + len(setting.Choices)) % len(setting.Choices)
	m.reload(m.host.Change(row, choice))
	// Undo a change that does not fit the window, because the player could not see the settings to undo it.
	if !m.fitsWindow() {
		m.reload(m.host.Change(row, max(slices.Index(m.settings[row].Choices, setting.Choices[setting.Chosen]), 0)))
		m.notice = notice{setting.Choices[choice] + " needs a bigger window", tui.Bad}
	}
}

// acceptsWords reports whether the player can enter a word at the moment.
func (m *model) acceptsWords() bool { return m.Round.TakesWords(m.now) && !m.isSearching() }

func (m *model) newBoard() tea.Cmd {
	search, err := m.host.NewBoard()
	if err != nil {
		m.reload(err)
		return nil
	}
	m.clearSelection()
	m.searchStart = m.now
	return tui.SearchInBackground(search)
}

// submit has the round judge the word that was entered, and shows the verdict.
func (m *model) submit() {
	word := m.entry.completed(slices.Concat(m.Missed(), m.Solution.List))
	if word == "" {
		return
	}
	path := m.entry.path
	m.entry.clear()
	if strings.ContainsRune(word, openLetter) {
		m.notice = notice{"✗ " + word + ": no word fits", tui.Bad}
		return
	}
	if m.practice != nil {
		m.notice = m.guess(word)
	} else {
		v, err := m.Round.Add(m.now, word)
		if v.Status == scoring.OK && m.Ruleset.Rules.ByValue() {
			path = v.Path // the path that gave the points
		}
		m.notice = m.verdictNotice(v, err)
	}
	m.highlight, m.highlightUntil = boardview.Highlight{Path: path, Tone: m.notice.tone}, m.now.Add(flashTime)
	if m.state() == round.Playing {
		m.list = listPosition{}
	}
}

// verdictNotice puts the result of adding a word into words.
func (m *model) verdictNotice(v scoring.Verdict, err error) notice {
	switch {
	case err != nil:
		return notice{err.Error(), tui.Bad}
	case v.Status == scoring.OK:
		return notice{fmt.Sprintf("✓ %s +%d%s", v.Spelling, v.Points, m.praise(v)), tui.Good}
	case v.Status == scoring.Late:
		points := phrase.Count(m.Round.PointsFor(v), "point")
		return notice{fmt.Sprintf("%s: late, %s apart", v.Spelling, points), tui.Accent}
	default:
		return notice{"✗ " + v.Spelling + ": " + report.Reason(v, ""), tui.Bad}
	}
}

// praise returns a compliment to add to the verdict on a good word, or "".
func (m *model) praise(v scoring.Verdict) string {
	switch {
	case !m.Round.Permissions().Answers: // a compliment would give away something about the board
	case len(m.Missed()) == 0 && m.Dictionary().ExpectsOnlyCommon():
		return "  That is every easy word!"
	case len(m.Missed()) == 0:
		return "  That is every word!"
	case v.Length >= m.Solution.Longest:
		return "  None is longer!"
	}
	return ""
}

// selectItem selects a word in the list and highlights its path.
func (m *model) selectItem(it item) {
	m.entry.clear()
	m.list.selected, m.list.scrolled = it.Key, false
	m.highlight, m.highlightUntil = boardview.Highlight{Path: it.Path, Tone: tui.Accent}, time.Time{}
	m.notice = notice{}
}

func (m *model) clearSelection() { m.selectItem(item{}) }

func (m *model) remove(word board.Word) {
	if _, removed := m.Round.Remove(m.now, word.Key); removed {
		m.clearSelection()
		m.notice = notice{word.Spelling + ": removed", tui.Quiet}
	}
}

func (m *model) allow(word board.Word) {
	m.notice = notice{"✓ " + word.Spelling + " is a house word from now on", tui.Good}
	m.reload(m.host.Allow(word.Key))
}

// turnBoard gives the board a quarter turn, or a half turn if it would not fit the window on its side.
func (m *model) turnBoard() {
	m.turns++
	if !m.fitsWindow() {
		m.turns++
	}
}

func (m *model) showHint() {
	hint, err := m.Round.Hint(m.now, m.Expected())
	if err != nil {
		m.notice = notice{err.Error(), tui.Good}
		return
	}
	m.selectItem(item{Word: board.Word{Path: hint.Path}})
	blanks := strings.Repeat(" _", hint.Length-utf8.RuneCountInString(hint.Start))
	start := m.Solution.Board.Language.Capitals(hint.Start)
	m.notice = notice{fmt.Sprintf("Hint: %s%s (%d letters)", start, blanks, hint.Length), tui.Accent}
}

func (m *model) revealMissed() {
	m.Round.Reveal(m.now)
	m.clearSelection()
	missed := m.Missed()
	if m.duel != nil {
		// The duel's sections show the opponent's words, and no word may be in the list twice.
		missed = scoring.Missed(solver.Solution{List: missed}, m.duel.Results[0].Words)
	}
	if len(missed) == 0 {
		m.notice = notice{"You missed nothing!", tui.Good}
		return
	}
	// Scroll past the player's own words, so that the list shows the missed ones first.
	m.list.top = len(m.listRows())
	nearMisses := m.NearMisses(missed)
	m.missed = missedSections(missed, m.Solution.List, nearMisses)
	best := scoring.Best(missed, 1)[0]
	if len(nearMisses) > 0 {
		best = nearMisses[0].Missed[0]
	}
	m.selectItem(item{Word: best})
}
