// Package stream solves a stream of boards on all cores, and writes the answers in input order.
//
// One goroutine reads boards into batches, a worker on each core turns a batch into text, and the finished batches are
// written in the order in which they were read.
package stream

import (
	"sync"

	"gobble/internal/base/ordered"
	"gobble/internal/game/language"
	"gobble/internal/game/scoring"
	"gobble/internal/game/solver"
	"gobble/internal/input/boards"
	"gobble/internal/output/report"
	"gobble/internal/system/console"
	"gobble/internal/words/wordlist"
)

// A batch is big enough that passing it to a worker costs little compared with solving it,
// and small enough that its answers take little memory. A summary is a short
// line for each board, while the other formats list every word.
const (
	summaryBatchTiles = 16384
	listingBatchTiles = 512
)

// Stream is one run of the solver.
type Stream struct {
	Ruleset func(code string) (wordlist.Ruleset, error)
	// Words, if there are any, are the only words to look for.
	Words []string
	// Top, unless it is 0, is how many of a board's words are listed. Paths draws their paths in the text format.
	Top   int
	Paths bool
	// Complain is called for each bad board.
	Complain func(error)
	// Status is the exit status for the answers so far, or nil for success.
	Status error

	out                   report.Output
	batches               sync.Pool
	answered, anyBadBoard bool
}

// batch is some boards of one language, and then their answers.
type batch struct {
	entries []boards.Entry
	tiles   int
	setup   *languageSetup
	// fatal ends the run: the word list could not be loaded.
	fatal error
	// written, if it is set, is closed when the answers have been written.
	written chan struct{}

	text     []byte
	answers  int
	errs     []error
	answerNo bool
}

type languageSetup struct {
	ruleset wordlist.Ruleset
	writer  *report.Solutions
}

// Run reads the boards that args name, and writes the answers.
func (s *Stream) Run(reader *boards.Reader, args []string, out report.Output) error {
	s.out = out
	s.batches.New = func() any { return new(batch) }
	reader.Converse = out.Format == report.JSON
	if out.Format == report.CSV {
		header := report.SolutionsHeader
		if len(s.Words) > 0 {
			header = report.RulingHeader
		}
		if err := out.Print(header); err != nil {
			return err
		}
	}
	typed := reader.Asks(args)
	produce := func(submit func(*batch) bool) { s.produce(reader, args, typed, submit) }
	err := ordered.Run(produce, s.newWorker, s.consume)
	switch {
	case err != nil:
		return err
	case typed:
		// The user has seen each mistake and could type the board again.
		s.Status = nil
	case s.anyBadBoard && !s.answered:
		return console.Failed
	case !s.answered && !reader.Converse:
		return boards.ErrNoBoard
	}
	return nil
}

func (s *Stream) produce(reader *boards.Reader, args []string, typed bool, submit func(*batch) bool) {
	limit := listingBatchTiles
	if s.out.Format == report.Summary {
		limit = summaryBatchTiles
	}
	setups := map[*language.Language]*languageSetup{}
	current, open := s.newBatch(), true
	flush := func() {
		if len(current.entries) == 0 || !open {
			return
		}
		var written chan struct{}
		if typed {
			// The next prompt must come after the answer.
			written = make(chan struct{})
		}
		current.written = written
		open, current = submit(current), s.newBatch()
		if open && typed {
			<-written
		}
	}
	reader.Pause = flush
	reader.Emit = func(entry boards.Entry) bool {
		lang := entry.Board.Language
		if lang != nil && (current.setup == nil || current.setup.ruleset.List.Language != lang) {
			flush()
			if setups[lang] == nil {
				ruleset, err := s.Ruleset(lang.Code)
				if err != nil {
					submit(&batch{fatal: err})
					open = false
					return false
				}
				setups[lang] = &languageSetup{ruleset, report.NewSolutions(s.out.Format, s.out.Style, ruleset)}
				setups[lang].writer.Paths = s.Paths
				// With letter values, the longest word is not always the best, so the top words are listed by points.
				setups[lang].writer.BestFirst = s.Top > 0 && ruleset.Rules.ByValue()
			}
			current.setup = setups[lang]
		}
		current.entries = append(current.entries, entry)
		const leastCost = 16 // what a tiny board or an error counts as
		current.tiles += max(len(entry.Board.Tiles), leastCost)
		if current.tiles >= limit || typed {
			flush()
		}
		return open
	}
	reader.ReadAll(args)
	flush()
}

func (s *Stream) newBatch() *batch {
	old, _ := s.batches.Get().(*batch)
	*old = batch{entries: old.entries[:0], text: old.text[:0]}
	return old
}

// newSolver returns a solver that looks spellings up and counts common words only if the format shows them.
func (s *Stream) newSolver(ruleset wordlist.Ruleset) *solver.Solver {
	var search *solver.Solver
	if s.out.Format == report.Text || s.out.Format == report.JSON {
		search = ruleset.Solver()
	} else {
		search = solver.New(ruleset.List.Answers(), ruleset.Rules)
	}
	search.SkipCommonCount = s.out.Format != report.Text
	return search
}

func (s *Stream) newWorker() func(*batch) {
	solvers := map[*languageSetup]*solver.Solver{}
	return func(b *batch) {
		if b.setup != nil && solvers[b.setup] == nil {
			solvers[b.setup] = s.newSolver(b.setup.ruleset)
		}
		search := solvers[b.setup]
		for i := range b.entries {
			entry := &b.entries[i]
			if entry.Err == nil {
				entry.Err = s.answer(b, entry, search)
			}
			if entry.Err == nil {
				b.answers++
				continue
			}
			b.errs = append(b.errs, entry.LocatedError())
			if s.out.Format == report.JSON {
				b.text = report.AppendError(b.text, entry.File, entry.Line, entry.Err)
			}
		}
	}
}

// spaced reports whether an empty line goes between boards.
func (s *Stream) spaced() bool {
	return s.out.Format == report.Words || s.out.Format == report.Text
}

func (s *Stream) answer(b *batch, entry *boards.Entry, search *solver.Solver) (err error) {
	var verdicts []scoring.Verdict
	solution := solver.Solution{Board: entry.Board}
	switch {
	case len(s.Words) > 0:
		var allCount bool
		verdicts, allCount, err = b.setup.ruleset.Judge(&entry.Board).CheckEach(s.Words)
		b.answerNo = b.answerNo || (err == nil && !allCount)
	case s.out.Format == report.Summary:
		solution.Tally, err = search.Tally(entry.Board)
	default:
		solution, err = search.SolveInPlace(entry.Board, s.out.Format != report.Words)
		if b.setup.writer.BestFirst {
			solution = solution.Best(s.Top)
		} else if s.Top > 0 {
			solution = solution.Top(s.Top)
		}
	}
	if err != nil {
		return err
	}
	if s.spaced() {
		b.text = append(b.text, '\n')
	}
	if len(s.Words) > 0 {
		b.text = b.setup.writer.AppendRulings(b.text, entry.Board, verdicts)
	} else {
		b.text = b.setup.writer.Append(b.text, &solution)
	}
	return nil
}

func (s *Stream) consume(b *batch) error {
	if b.fatal != nil {
		return b.fatal
	}
	text := b.text
	if b.answers > 0 && !s.answered && s.spaced() {
		text = text[1:]
	}
	_, err := s.out.Write(text)
	for _, boardErr := range b.errs {
		s.Complain(boardErr)
	}
	s.answered, s.anyBadBoard = s.answered || b.answers > 0, s.anyBadBoard || len(b.errs) > 0
	if s.anyBadBoard {
		s.Status = console.Failed
	} else if b.answerNo {
		s.Status = console.AnswerIsNo
	}
	if b.written != nil {
		close(b.written)
	}
	s.batches.Put(b)
	return err
}
