package tui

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
)

// action is something that the player can do now. One list gives the keys, the footer and its buttons.
type action struct {
	// cap and label are shown in the footer, unless label is "".
	cap, label string
	// keys are as Bubble Tea names them, with spaces between.
	keys string
	run  func() tea.Cmd
}

func do(work func()) func() tea.Cmd {
	return func() tea.Cmd {
		work()
		return nil
	}
}

// press runs the first of some actions that has a key.
func press(actions []action, key tea.KeyPressMsg) (cmd tea.Cmd, found bool) {
	for _, a := range actions {
		if slices.Contains(strings.Fields(a.keys), key.String()) {
			return a.run(), true
		}
	}
	return nil, false
}

func quit() tea.Cmd { return tea.Quit }

// actions returns what can be done. Of two with the same key, the first has it.
func (m *model) actions() []action {
	end := action{"Ctrl-E", "end round", "ctrl+e ctrl+d ctrl+q", do(func() { m.Round.Stop(m.now) })}
	switch m.state() {
	case round.Ready:
		return m.lobbyActions()
	case round.Paused:
		return []action{{"Enter", "go on", "enter space esc ctrl+p", do(func() { m.Round.Resume(m.now) })}, end}
	case round.Over:
		return slices.Concat(m.entryActions(), m.listActions(), m.resultActions())
	case round.Playing:
	}
	actions := slices.Concat(m.entryActions(), m.listActions(), []action{
		{"Tab", "turn", "tab", do(m.turn)},
		{"Ctrl-P", "pause", "ctrl+p esc", do(func() { m.Round.Pause(m.now) })},
	})
	if m.Round.GivesHints() {
		actions = append(actions, action{"?", "hint", "?", do(m.hint)})
	}
	return append(actions, end)
}

func (m *model) lobbyActions() []action {
	actions := []action{{"Enter", "start", "enter space", do(func() {
		m.notice = notice{}
		m.Round.Start(m.now)
	})}}
	if m.hasChoices() {
		move := func(by int) func() tea.Cmd {
			return do(func() { m.settingRow = (m.settingRow + by + len(m.settings)) % len(m.settings) })
		}
		actions = append(actions,
			action{"↑↓", "setting", "down tab", move(1)}, action{keys: "up shift+tab", run: move(-1)},
			action{"←→", "change", "right", do(func() { m.change(m.settingRow, 1) })},
			action{keys: "left", run: do(func() { m.change(m.settingRow, -1) })},
		)
	}
	return append(actions, action{"Esc", "quit", "esc q ctrl+q ctrl+d", quit})
}

func (m *model) hasChoices() bool {
	return slices.ContainsFunc(m.settings, func(s session.Setting) bool { return len(s.Choices) > 1 })
}

func (m *model) change(row, by int) {
	m.settingRow = row
	s := m.settings[row]
	if len(s.Choices) == 1 {
		m.notice = notice{s.Name + " is fixed for this game", quiet}
		return
	}
	choice := (s.Chosen + by + len(s.Choices)) % len(s.Choices)
	m.load(m.host.Change(row, choice))
	// The pane would go out of sight, with no way to change it back.
	if _, fits := m.layout(); !fits {
		m.load(m.host.Change(row, max(slices.Index(m.settings[row].Choices, s.Choices[s.Chosen]), 0)))
		m.notice = notice{s.Choices[choice] + " needs a bigger window", bad}
	}
}

// takesWords reports whether a word can be built now.
func (m *model) takesWords() bool { return m.Round.TakesWords(m.now) && !m.searching() }

func (m *model) entryActions() []action {
	if m.entry.word == "" {
		return nil
	}
	return []action{
		{keys: "enter space", run: do(m.submit)},
		{keys: "backspace ctrl+h", run: do(m.entry.back)},
		{keys: "esc ctrl+u ctrl+w", run: do(m.entry.clear)},
	}
}

func (m *model) listActions() []action {
	rows := m.listRows()
	if len(rows) == 0 || m.searching() {
		return nil
	}
	const page = 8
	move := func(across, down int) func() tea.Cmd {
		return do(func() { m.choose(m.list.neighbour(rows, across, down)) })
	}
	actions := []action{
		{keys: "down", run: move(0, 1)}, {keys: "up", run: move(0, -1)},
		{keys: "right", run: move(1, 0)}, {keys: "left", run: move(-1, 0)},
		{keys: "pgdown", run: move(0, page)}, {keys: "pgup", run: move(0, -page)},
		{keys: "end", run: move(0, len(rows))}, {keys: "home", run: move(0, -len(rows))},
	}
	chosen, found := m.list.chosenItem(rows)
	switch {
	case found && chosen.kind == removable:
		actions = append(actions, action{"Del", "remove", "delete backspace ctrl+x", do(func() { m.remove(chosen.Word) })})
	case found && chosen.kind == refused:
		actions = append(actions, action{"Enter", "allow", "enter", do(func() { m.allow(chosen.Word) })})
	default:
		actions[0].cap, actions[0].label = "↑↓", "words"
	}
	if found && !m.Round.Revealed() {
		actions = append(actions, action{keys: "esc", run: do(func() { m.choose(item{}) })})
	}
	return actions
}

func (m *model) resultActions() []action {
	if m.guarded() {
		return nil
	}
	if m.Entered || m.searching() {
		return []action{{"Esc", "quit", "esc q ctrl+q ctrl+d", quit}}
	}
	sameBoard := do(func() { m.load(m.host.SameBoard()) })
	turn := action{keys: "tab", run: do(m.turn)}
	if m.Round.Revealed() {
		return []action{
			{"N", "new board", "n N ctrl+n", m.newBoard},
			{"R", "same board", "r R ctrl+r", sameBoard},
			{"Q", "quit", "q Q esc ctrl+q ctrl+d", quit}, turn,
		}
	}
	return []action{
		{"?", "missed words", "?", do(m.reveal)},
		{"Ctrl-N", "new board", "ctrl+n", m.newBoard},
		{"Ctrl-R", "same board", "ctrl+r", sameBoard},
		{"Esc", "quit", "esc ctrl+q ctrl+d", quit}, turn,
	}
}

func (m *model) newBoard() tea.Cmd {
	search, err := m.host.NewBoard()
	if err != nil {
		m.load(err)
		return nil
	}
	m.choose(item{})
	m.searchedSince = m.now
	return func() tea.Msg { return searched{search()} }
}

func (m *model) submit() {
	word := m.entry.word
	if word == "" {
		return
	}
	path := m.entry.path
	m.entry.clear()
	v, err := m.Round.Add(m.now, word)
	switch {
	case err != nil:
		m.notice = notice{err.Error(), bad}
	case v.Status == scoring.OK:
		m.notice = notice{fmt.Sprintf("✓ %s +%d%s", v.Spelling, v.Points, m.praise(v)), good}
	case v.Status == scoring.Late:
		m.notice = notice{fmt.Sprintf("%s: late, %s apart", v.Spelling, phrase.Count(m.Round.PointsFor(v), "point")), accent}
	default:
		m.notice = notice{"✗ " + v.Spelling + ": " + report.Reason(v, ""), bad}
	}
	m.lit, m.litUntil = highlight{path, m.notice.tone}, m.now.Add(flashTime)
	if m.state() == round.Playing {
		m.list = list{}
	}
}

func (m *model) praise(v scoring.Verdict) string {
	switch {
	case !m.Round.Allows().Answers:
	case len(m.Missed()) == 0 && m.Dictionary().Kids:
		return "  That is every easy word!"
	case len(m.Missed()) == 0:
		return "  That is every word!"
	case v.Length >= m.Solution.Longest:
		return "  None is longer!"
	}
	return ""
}

// choose marks a word in the list and shows its path. The zero item marks none.
func (m *model) choose(it item) {
	m.entry.clear()
	m.list.chosen, m.list.scrolled = it.Key, false
	m.lit, m.litUntil, m.notice = highlight{it.Path, accent}, time.Time{}, notice{}
}

func (m *model) remove(word board.Word) {
	if _, removed := m.Round.Remove(m.now, word.Key); removed {
		m.choose(item{})
		m.notice = notice{word.Spelling + ": removed", quiet}
	}
}

func (m *model) allow(word board.Word) {
	m.notice = notice{"✓ " + word.Spelling + " is a house word from now on", good}
	m.load(m.host.Allow(word.Key))
}

// turn turns the board a quarter, or a half if it would not fit on its side.
func (m *model) turn() {
	m.turns++
	if _, fits := m.layout(); !fits {
		m.turns++
	}
}

func (m *model) hint() {
	hint, err := m.Round.Hint(m.now, m.Expected())
	if err != nil {
		m.notice = notice{err.Error(), good}
		return
	}
	m.choose(item{Word: board.Word{Path: hint.Path}})
	blanks := strings.Repeat(" _", hint.Length-utf8.RuneCountInString(hint.Start))
	m.notice = notice{fmt.Sprintf("Hint: %s%s (%d letters)", m.Solution.Board.Language.Capitals(hint.Start), blanks, hint.Length), accent}
}

func (m *model) reveal() {
	m.Round.Reveal(m.now)
	m.choose(item{})
	missed := m.Missed()
	if m.duel != nil {
		// A word is in the list only once.
		missed = scoring.Missed(solver.Solution{List: missed}, m.duel.Results[0].Words)
	}
	if len(missed) == 0 {
		m.notice = notice{"You missed nothing!", good}
		return
	}
	// The list opens at the missed words, with the player's own a scroll away.
	own := len(m.listRows())
	m.missed, m.list.top = missedSections(missed, m.Solution.List), own
	best := scoring.Best(missed, 1)[0]
	m.choose(item{Word: best})
}
