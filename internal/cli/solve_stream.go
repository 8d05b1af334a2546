package cli

import (
	"io"
	"sync"

	"gobble/internal/base/ordered"
	"gobble/internal/game/language"
	"gobble/internal/game/scoring"
	"gobble/internal/game/solver"
	"gobble/internal/input"
	"gobble/internal/output/report"
	"gobble/internal/term/console"
)

// A batch is big enough that handing it over costs little beside solving it,
// and small enough that its answers take little memory. A summary is a short
// line for each board, while the other formats list every word.
const (
	summaryBatchTiles = 16384
	listingBatchTiles = 512
)

// solveStream answers a stream of boards on all cores, in input order.
type solveStream struct {
	app   *app
	terms func(code string) (report.Terms, error)
	// word, unless it is "", is the only word to look for.
	word string

	out     output
	batches sync.Pool
	// status is the exit status that the answers so far call for, or nil.
	status             error
	answered, anyFault bool
}

// batch is some boards of one language, and then their answers.
type batch struct {
	entries []input.Entry
	tiles   int
	setup   *languageSetup
	// fatal ends the run: the word list could not be loaded.
	fatal error
	// written, if set, is closed once the answers are out.
	written chan struct{}

	text     []byte
	answers  int
	faults   []error
	answerNo bool
}

type languageSetup struct {
	terms  report.Terms
	writer *report.Solutions
}

func (s *solveStream) run(reader *input.BoardReader, args []string, out output) error {
	s.out = out
	s.batches.New = func() any { return new(batch) }
	reader.Converse = out.format == report.JSON
	if out.format == report.CSV {
		header := report.SolutionsHeader
		if s.word != "" {
			header = report.RulingHeader
		}
		if _, err := io.WriteString(out, header); err != nil {
			return err
		}
	}
	typed := s.app.asksForBoards(args)
	err := ordered.Run(func(submit func(*batch) bool) { s.produce(reader, args, typed, submit) }, s.newWorker, s.consume)
	switch {
	case err != nil:
		return err
	case typed:
		// The person has seen every mistake, and had another go.
		s.status = nil
	case s.anyFault && !s.answered:
		return console.Failed
	case !s.answered && !reader.Converse:
		return errNoBoard
	}
	return nil
}

func (s *solveStream) produce(reader *input.BoardReader, args []string, typed bool, submit func(*batch) bool) {
	limit := listingBatchTiles
	if s.out.format == report.Summary {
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
		if open, current = submit(current), s.newBatch(); open && typed {
			<-written
		}
	}
	reader.Pause = flush
	reader.Emit = func(entry input.Entry) bool {
		if lang := entry.Board.Language; lang != nil && (current.setup == nil || current.setup.terms.List.Language != lang) {
			flush()
			if setups[lang] == nil {
				terms, err := s.terms(lang.Code)
				if err != nil {
					submit(&batch{fatal: err})
					open = false
					return false
				}
				setups[lang] = &languageSetup{terms, report.NewSolutions(s.out.format, s.out.style, terms)}
			}
			current.setup = setups[lang]
		}
		current.entries = append(current.entries, entry)
		const leastCost = 16 // of a tiny board or a fault
		if current.tiles += max(len(entry.Board.Tiles), leastCost); current.tiles >= limit || typed {
			flush()
		}
		return open
	}
	s.app.readBoards(reader, args)
	flush()
}

func (s *solveStream) newBatch() *batch {
	old, _ := s.batches.Get().(*batch)
	*old = batch{entries: old.entries[:0], text: old.text[:0]}
	return old
}

func (s *solveStream) newWorker() func(*batch) {
	solvers := map[*languageSetup]*solver.Solver{}
	return func(b *batch) {
		if b.setup != nil && solvers[b.setup] == nil {
			solvers[b.setup] = solver.New(b.setup.terms.List.Words, b.setup.terms.Rules)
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
			b.faults = append(b.faults, entry.Fault())
			if s.out.format == report.JSON {
				b.text = report.AppendFault(b.text, entry.File, entry.Line, entry.Err)
			}
		}
	}
}

// spaced reports whether an empty line goes between boards.
func (s *solveStream) spaced() bool {
	return s.out.format == report.Words || s.out.format == report.Text
}

func (s *solveStream) answer(b *batch, entry *input.Entry, search *solver.Solver) (err error) {
	var verdict scoring.Verdict
	solution := solver.Solution{Board: entry.Board}
	switch {
	case s.word != "":
		verdict, err = b.setup.terms.List.Judge(&entry.Board, b.setup.terms.Rules).Check(s.word)
	case s.out.format == report.Summary:
		solution.Tally, err = search.Tally(entry.Board)
	default:
		solution, err = search.Solve(entry.Board)
	}
	if err != nil {
		return err
	}
	if s.spaced() {
		b.text = append(b.text, '\n')
	}
	if s.word != "" {
		b.text = b.setup.writer.AppendRuling(b.text, entry.Board, verdict)
		b.answerNo = b.answerNo || verdict.Status != scoring.OK
	} else {
		b.text = b.setup.writer.Append(b.text, &solution)
	}
	return nil
}

func (s *solveStream) consume(b *batch) error {
	if b.fatal != nil {
		return b.fatal
	}
	text := b.text
	if b.answers > 0 && !s.answered && s.spaced() {
		text = text[1:]
	}
	_, err := s.out.Write(text)
	for _, fault := range b.faults {
		s.app.Complain(fault)
	}
	s.answered, s.anyFault = s.answered || b.answers > 0, s.anyFault || len(b.faults) > 0
	if s.anyFault {
		s.status = console.Failed
	} else if b.answerNo {
		s.status = console.AnswerIsNo
	}
	if b.written != nil {
		close(b.written)
	}
	s.batches.Put(b)
	return err
}
