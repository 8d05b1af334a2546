// Package plain plays a game line by line, for screen readers, scripts and simple terminals. It never moves the cursor
// or redraws.
package plain

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"gobble/internal/base/phrase"
	"gobble/internal/game/round"
	"gobble/internal/game/scoring"
	"gobble/internal/input/lists"
	"gobble/internal/input/textfile"
	"gobble/internal/output/report"
	"gobble/internal/play/session"
	"gobble/internal/system/styling"
)

// warnings are the remaining times at which the player is warned.
var warnings = [...]time.Duration{time.Minute, 30 * time.Second, 10 * time.Second}

// view shows what happens, to a person or as JSON events.
type view interface {
	start()
	word(now time.Time, v scoring.Verdict)
	removed(now time.Time, v scoring.Verdict)
	// say shows a message that is not an event, such as a warning or the answer to a command.
	say(text string)
	end(now time.Time)
}

// Play runs the round on lines from source until the time is up, the player stops, the input ends or ctx is done.
// In the json format, messages that are not events go to the source's Note.
func Play(ctx context.Context, g session.Game, source textfile.Source, out report.Output) error {
	p := player{Game: g, out: &errorWriter{to: out}, style: out.Style}
	if out.Format == report.JSON {
		p.view = jsonView{g, p.out, source.Note}
	} else {
		p.view = textView{g, p.out, out.Style}
	}
	ctx, stopReading := context.WithCancel(ctx)
	defer stopReading()

	g.Round.Start(time.Now())
	p.view.start()
	err := p.run(ctx, readLines(ctx, source))
	now := time.Now()
	g.Round.Stop(now)
	p.view.end(now)
	return errors.Join(err, p.out.err)
}

type inputLine struct {
	text string
	err  error
}

// readLines reads in the background, so that the round can end while nothing is typed.
func readLines(ctx context.Context, source textfile.Source) <-chan inputLine {
	lines := make(chan inputLine)
	go func() {
		reader := textfile.NewLines(source)
		for {
			text, err := reader.Next()
			select {
			case lines <- inputLine{text, err}:
			case <-ctx.Done():
				return
			}
			if err != nil {
				return
			}
		}
	}()
	return lines
}

// player reads the lines of one round, and passes the words and commands in them on to the round.
type player struct {
	session.Game
	view  view
	out   *errorWriter
	style styling.Style
	quit  bool
}

func (p *player) run(ctx context.Context, lines <-chan inputLine) error {
	for p.out.err == nil && !p.quit {
		now := time.Now()
		if p.Round.State(now) == round.Over {
			return nil
		}
		alarm, left := nextAlarm(p.Round, now)
		select {
		case <-ctx.Done():
			p.Round.Interrupt(time.Now())
			return nil
		case <-alarm:
			if left > 0 {
				p.view.say(timeInWords(left) + " left.")
			}
		case line := <-lines:
			if errors.Is(line.err, io.EOF) {
				return nil
			}
			if line.err != nil {
				return line.err
			}
			p.handleLine(time.Now(), strings.TrimSpace(textfile.Tidy(line.text)))
		}
	}
	return nil
}

// nextAlarm returns a channel that fires at the next warning or at the end of the round, and the time that will be left
// at that moment. The channel is nil if the clock is not running.
func nextAlarm(r *round.Round, now time.Time) (<-chan time.Time, time.Duration) {
	if r.Duration() == round.Untimed || r.State(now) == round.Paused {
		return nil, 0
	}
	remaining := r.Remaining(now)
	for _, left := range warnings {
		if left < remaining {
			return time.After(remaining - left), left
		}
	}
	return time.After(remaining), 0
}

func (p *player) handleLine(now time.Time, line string) {
	if strings.HasPrefix(line, "/") || line == "?" {
		p.command(now, strings.ToLower(line))
		return
	}
	if p.Round.State(now) == round.Paused {
		p.view.say("The round is paused. Type /resume to go on.")
		return
	}
	if _, isText := p.view.(textView); line == "" && isText {
		p.command(now, "/board")
	}
	for word, isRemoval := range lists.Typed(line) {
		if isRemoval {
			p.remove(now, word)
		} else if v, err := p.Round.Add(now, word); err != nil {
			p.view.say(phrase.Clean(word) + ": " + err.Error())
		} else {
			p.view.word(now, v)
		}
	}
}

func (p *player) remove(now time.Time, word string) {
	if v, ok := p.Round.Remove(now, word); ok {
		p.view.removed(now, v)
	} else {
		p.view.say(phrase.Clean(word) + ": not among your words")
	}
}

const help = `Type words, and press Enter after each. -word takes one back.
/board or an empty line shows the board and the time, /words your words,
/pause and /resume stop and start the clock, /hint helps in an untimed round,
and /quit ends the round.`

func (p *player) command(now time.Time, name string) {
	paused := p.Round.State(now) == round.Paused
	switch {
	case name == "/quit", name == "/q", name == "/stop":
		p.quit = true
	case name == "/pause" && !p.Round.Permissions().OpenPause, name == "/hint" && !p.Round.Permissions().Hints:
		p.view.say("This game has no " + name + ".")
	case name == "/hint":
		p.view.say(p.hint(now))
	case name == "/pause":
		p.Round.Pause(now)
		p.view.say("Paused. Type /resume to go on.")
	case name == "/resume", name == "/board" && !paused:
		p.Round.Resume(now)
		p.view.say(boardText(p.Solution.Board, p.Ruleset.Rules, p.style) + p.status(now))
	case name == "/board", name == "/time":
		p.view.say(p.status(now))
	case name == "/words":
		p.view.say(foundList(p.Round.Words(), p.style) + p.status(now))
	default:
		p.view.say(help)
	}
}

func (p *player) hint(now time.Time) string {
	hint, err := p.Round.Hint(now, p.Expected())
	if err != nil {
		return "No hint: " + err.Error() + "."
	}
	var progress []string
	for _, count := range p.Round.Progress(p.Expected()) {
		progress = append(progress, fmt.Sprintf("%d letters: %d of %d.", count.Length, count.Found, count.Total))
	}
	return p.style.Wrap("", progress) + fmt.Sprintf("A word of %d letters starts with %s.",
		hint.Length, p.Solution.Board.Language.Capitals(hint.Start))
}

func (p *player) status(now time.Time) string {
	text := phrase.Count(len(p.Round.Words()), "word") + ", " + phrase.Count(p.Round.Score(), "point") + "."
	if p.Round.Duration() != round.Untimed {
		text += " " + timeInWords(p.Round.Remaining(now)) + " left."
	}
	return text
}

// errorWriter remembers the first error of a write, so that the views need not check each one.
type errorWriter struct {
	to  io.Writer
	err error
}

func (w *errorWriter) print(text string) {
	if w.err == nil {
		_, w.err = io.WriteString(w.to, text)
	}
}

func (w *errorWriter) json(value any) {
	if w.err == nil {
		w.err = report.WriteJSON(w.to, value)
	}
}
