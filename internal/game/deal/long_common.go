package deal

// A hard board should be demanding and not empty, so a board with a level gets a long common word if it can. The board
// is first searched for without that wish. If it has no such word, a second and shorter search requires one, and the
// first board is kept if that search fails.

// wantedCommonLength returns the length of the common word that a board should have, or 0 if it needs none.
func (m *Maker) wantedCommonLength() int {
	const smallestSide, forAdults, forChildren = 4, 6, 5
	switch {
	case m.constraints.Difficulty == AnyDifficulty || min(m.size.Rows, m.size.Cols) < smallestSide:
		return 0
	case m.constraints.ForChildren:
		return forChildren
	}
	return forAdults
}

// findLongCommonWords returns the common words that are just long enough, which are the easiest to plant.
func (m *Maker) findLongCommonWords() (words []plantable) {
	wanted, hasCommon := max(m.wantedCommonLength(), m.gameRules.MinLength), m.words.HasCommon()
	for letters, common := range m.words.Words() {
		if (common || !hasCommon) && (len(letters) == wanted || len(letters) == wanted+1) {
			words = append(words, plantable{tiles: tilesFor(nil, m.lang, letters), common: true})
		}
	}
	return words
}

// addLongCommonWord replaces a slot's board if it lacks a long common word, and an equally good board has one.
func (s *search) addLongCommonWord(job *slot) {
	if !job.best.meetsConstraints || s.wantedCommonLength() == 0 {
		return
	}
	copy(s.board.Tiles, job.best.board.Tiles)
	if s.missingCommonLetters() == 0 || len(s.longCommonWords()) == 0 {
		return
	}
	second := slot{number: job.number, group: job.group}
	s.needsLongCommon, s.checksLines = true, true
	s.findBest(&second)
	s.needsLongCommon = false
	if second.best.meetsConstraints && second.best.cost <= job.best.cost {
		job.best = second.best
	}
}

// missingCommonLetters returns how many letters the current board's longest common word lacks.
func (s *search) missingCommonLetters() int {
	wanted, hasCommon := s.wantedCommonLength(), s.words.HasCommon()
	solution, _ := s.solver.SolveInPlace(s.board, false) // the board's words have been counted, so it can be searched
	s.addSolvingWork(solution.Words, true)
	for _, word := range solution.List { // the longest first
		if word.Common || !hasCommon {
			return max(wanted-word.Length, 0)
		}
	}
	return wanted
}
