package gamescreen

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"gobble/internal/game/round"
	"gobble/internal/play/tui"
)

// actions returns what the player can do at the moment. If two actions have the same key, the first one gets it.
func (m *model) actions() []tui.Action {
	if m.practice != nil {
		return m.practiceActions()
	}
	end := tui.Listed("Ctrl-E", "end round", "ctrl+e ctrl+d ctrl+q", tui.Do(func() { m.Round.Stop(m.now) }))
	switch m.state() {
	case round.Ready:
		return m.lobbyActions()
	case round.Paused:
		resume := tui.Listed("Enter", "go on", "enter space esc ctrl+p", tui.Do(func() { m.Round.Resume(m.now) }))
		return []tui.Action{resume, end}
	case round.Over:
		return slices.Concat(m.entryActions(), m.listActions(), m.resultActions())
	case round.Playing:
	}
	actions := slices.Concat(m.entryActions(), m.listActions(), []tui.Action{
		tui.Listed("Tab", "turn", "tab", tui.Do(m.turnBoard)),
		tui.Listed("Ctrl-P", "pause", "ctrl+p esc", tui.Do(func() { m.Round.Pause(m.now) })),
	})
	if m.Round.GivesHints() {
		actions = append(actions, tui.Listed("?", "hint", "?", tui.Do(m.showHint)))
	}
	return append(actions, end)
}

func (m *model) lobbyActions() []tui.Action {
	actions := []tui.Action{tui.Listed("Enter", "start", "enter space", tui.Do(func() {
		m.notice = notice{}
		m.Round.Start(m.now)
	}))}
	if m.canChangeSettings() {
		move := func(by int) func() tea.Cmd {
			return tui.Do(func() { m.settingRow = (m.settingRow + by + len(m.settings)) % len(m.settings) })
		}
		actions = append(actions,
			tui.Listed("↑↓", "setting", "down tab", move(1)),
			tui.Unlisted("up shift+tab", move(-1)),
			tui.Listed("←→", "change", "right", tui.Do(func() { m.changeSetting(m.settingRow, 1) })),
			tui.Unlisted("left", tui.Do(func() { m.changeSetting(m.settingRow, -1) })),
		)
	}
	return append(actions, tui.Listed("Esc", "quit", "esc q ctrl+q ctrl+d", tui.Quit))
}

func (m *model) entryActions() []tui.Action {
	if m.entry.word == "" {
		return nil
	}
	return []tui.Action{
		tui.Unlisted("enter space", tui.Do(m.submit)),
		tui.Unlisted("backspace ctrl+h", tui.Do(m.entry.undo)),
		tui.Unlisted("esc ctrl+u ctrl+w", tui.Do(m.entry.clear)),
	}
}

func (m *model) listActions() []tui.Action {
	rows := m.listRows()
	if len(rows) == 0 || m.isSearching() {
		return nil
	}
	const pageRows = 8
	move := func(keys string, across, down int) tui.Action {
		return tui.Unlisted(keys, tui.Do(func() { m.selectItem(m.list.neighbour(rows, across, down)) }))
	}
	actions := []tui.Action{
		move("down", 0, 1), move("up", 0, -1),
		move("right", 1, 0), move("left", -1, 0),
		move("pgdown", 0, pageRows), move("pgup", 0, -pageRows),
		move("end", 0, len(rows)), move("home", 0, -len(rows)),
	}
	selected, found := m.list.selectedItem(rows)
	switch {
	case found && selected.kind == removable:
		remove := tui.Do(func() { m.remove(selected.Word) })
		actions = append(actions, tui.Listed("Del", "remove", "delete backspace ctrl+x", remove))
	case found && selected.kind == refused:
		actions = append(actions, tui.Listed("Enter", "allow", "enter", tui.Do(func() { m.allow(selected.Word) })))
	default:
		actions[0].KeyLabel, actions[0].Label = "↑↓", "words"
	}
	if found && !m.Round.Revealed() {
		actions = append(actions, tui.Unlisted("esc", tui.Do(m.clearSelection)))
	}
	return actions
}

func (m *model) resultActions() []tui.Action {
	if m.isResultLocked() {
		return nil
	}
	if m.Entered || m.isSearching() {
		return []tui.Action{tui.Listed("Esc", "quit", "esc q ctrl+q ctrl+d", tui.Quit)}
	}
	sameBoard := tui.Do(func() { m.reload(m.host.SameBoard()) })
	turn := tui.Unlisted("tab", tui.Do(m.turnBoard))
	// Plain letters can be commands only after the answers are shown, because until then they spell late words.
	if m.Round.Revealed() {
		return []tui.Action{
			tui.Listed("N", "new board", "n N ctrl+n", m.newBoard),
			tui.Listed("R", "same board", "r R ctrl+r", sameBoard),
			tui.Listed("Q", "quit", "q Q esc ctrl+q ctrl+d", tui.Quit),
			turn,
		}
	}
	return []tui.Action{
		tui.Listed("?", "missed words", "?", tui.Do(m.revealMissed)),
		tui.Listed("Ctrl-N", "new board", "ctrl+n", m.newBoard),
		tui.Listed("Ctrl-R", "same board", "ctrl+r", sameBoard),
		tui.Listed("Esc", "quit", "esc ctrl+q ctrl+d", tui.Quit),
		turn,
	}
}
