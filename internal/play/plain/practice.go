package plain

import (
	"context"
	"errors"
	"io"
	"strings"
	"time"

	"gobble/internal/input/lists"
	"gobble/internal/input/textfile"
	"gobble/internal/output/report"
	"gobble/internal/play/practice"
	"gobble/internal/system/console"
	"gobble/internal/system/styling"
)

const practiceHelp = `Type the words that each card asks for. /hint gives a hint, /show gives up a
card, /board shows it again, and /quit ends the session.`

// Practice runs a session on lines from source, until the last card is over, the player quits, the input ends or ctx
// is done.
func Practice(ctx context.Context, s *practice.Session, source textfile.Source, out report.Output) error {
	ctx, stopReading := context.WithCancel(ctx)
	defer stopReading()
	v := practiceView{Session: s, out: &errorWriter{to: out}, style: out.Style}
	v.say(practiceHelp)
	v.showCard()
	for lines := readLines(ctx, source); v.out.err == nil && !v.isDone; {
		select {
		case <-ctx.Done():
			return console.Interrupted
		case line := <-lines:
			if errors.Is(line.err, io.EOF) {
				return nil
			} else if line.err != nil {
				return line.err
			}
			v.handleLine(time.Now(), strings.TrimSpace(textfile.Tidy(line.text)))
		}
	}
	return v.out.err
}

type practiceView struct {
	*practice.Session
	out    *errorWriter
	style  styling.Style
	isDone bool
}

func (v *practiceView) say(text string) { v.out.print(text + "\n") }

func (v *practiceView) handleLine(now time.Time, line string) {
	switch command := strings.ToLower(line); {
	case command == "/quit", command == "/q", command == "/stop":
		v.isDone = true
	case command == "/hint", command == "?":
		text, _ := v.Card.Hint(now)
		v.say(text)
	case command == "/show":
		v.EndCard(now)
	case command == "/board", command == "":
		v.showCard()
	case strings.HasPrefix(command, "/"):
		v.say(practiceHelp)
	default:
		v.guess(now, line)
	}
	if v.Card.IsOver() {
		v.showAnswer()
		if v.isDone = !v.Next(now); !v.isDone {
			v.showCard()
		}
	}
}

// guess tries each word of a line. Any words after the card's last one are ignored, as they were not meant for the next
// card.
func (v *practiceView) guess(now time.Time, line string) {
	for word := range lists.Typed(line) {
		reply := v.Guess(now, word)
		if reply.IsRight {
			reply.Text = v.style.Good(reply.Text)
		}
		if v.say(reply.Text); v.Card.IsOver() {
			return
		}
	}
}

func (v *practiceView) showCard() {
	heading := v.Position()
	if v.Card.IsNew {
		heading += ", new"
	}
	board := boardText(v.Card.Solution.Board, v.Card.Ruleset.Rules, v.style)
	v.say("\n" + v.style.Accent(heading) + "\n" + board + v.Card.Task())
	for _, line := range v.Card.Help() {
		v.out.print(v.style.Wrap("", strings.Fields(line)))
	}
}

// showAnswer gives the meaning of each word, and the path of each missed word.
func (v *practiceView) showAnswer() {
	card := v.Card
	result, comesBack := card.Outcome()
	v.say(v.style.Bold(result) + " " + comesBack)
	for _, word := range card.Missed() {
		label := "  Path of " + v.style.Bold(word.Spelling) + ": "
		v.out.print(v.style.WrapAfter(label, report.Steps(card.Solution.Board, word.Path)))
	}
	v.out.print(report.Meanings(v.style, card.Dictionary(), card.Solution.List))
}
