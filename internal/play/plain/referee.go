package plain

import (
	"context"
	"errors"
	"fmt"
	"io"
	"time"

	"gobble/internal/base/phrase"
	"gobble/internal/input/textfile"
	"gobble/internal/output/report"
	"gobble/internal/play/referee"
	"gobble/internal/system/console"
	"gobble/internal/system/styling"
)

// Referee runs a game on lines from source, until the user quits, the input ends or ctx is done.
// If prompt is set, a prompt is written before each line is read.
func Referee(ctx context.Context, g *referee.Game, source textfile.Source, out report.Output, prompt, bell bool) error {
	ctx, stopReading := context.WithCancel(ctx)
	defer stopReading()
	v := refereeView{g: g, out: &errorWriter{to: out}, style: out.Style, prompt: prompt, bell: bell}
	players := phrase.Clean(phrase.JoinAnd(g.Players()))
	v.out.print(fmt.Sprintf("%s play. %s. /help lists the commands.\n", players, g.Club.DescribeJudging()))
	lines, reply := readLines(ctx, source), g.Tick(time.Now())
	for v.show(reply); v.out.err == nil && !reply.Quit; v.show(reply) {
		var alarm <-chan time.Time
		var left time.Duration
		if g.Phase == referee.Running {
			alarm, left = nextAlarm(g.Clock, time.Now())
		}
		select {
		case <-ctx.Done():
			return console.Interrupted
		case <-alarm:
			if v.endPrompt(); left > 0 {
				v.out.print(timeInWords(left) + " left.\n")
			}
			reply = g.Tick(time.Now())
		case line := <-lines:
			if errors.Is(line.err, io.EOF) {
				v.endPrompt()
				return v.out.err
			} else if line.err != nil {
				return line.err
			}
			reply = g.Do(time.Now(), line.text)
		}
	}
	return v.out.err
}

type refereeView struct {
	g            *referee.Game
	out          *errorWriter
	style        styling.Style
	prompt, bell bool
	// round and hint were shown last. They are shown again only when they change.
	round int
	hint  string
}

func (v *refereeView) endPrompt() {
	if v.prompt {
		v.out.print("\n")
	}
}

func (v *refereeView) show(reply referee.Reply) {
	if v.round != v.g.Number {
		v.round = v.g.Number
		v.out.print("\n" + v.style.Bold(fmt.Sprintf("Round %d", v.round)) + "\n")
	}
	if reply.Bell && v.bell {
		v.out.print("\a")
	}
	if reply.Board {
		v.out.print(boardText(v.g.Board(), v.g.Club.Rules, v.style))
	}
	for _, line := range reply.Lines {
		switch line.Tone {
		case referee.Good:
			line.Text = v.style.Good(line.Text)
		case referee.Bad:
			line.Text = v.style.Bad(line.Text)
		case referee.Plain, referee.Spoken:
		}
		v.out.print(line.Text + "\n")
	}
	if reply.Scores {
		v.out.print("\n" + v.g.Scores().Text(v.style) + "\n")
	}
	if reply.Quit {
		return
	}
	label, hint := v.g.Prompt()
	if hint != v.hint {
		v.hint = hint
		v.out.print(v.style.Dim(phrase.Clean(hint)) + "\n")
	}
	if v.prompt {
		v.out.print(v.style.Accent(phrase.Clean(label) + "> "))
	}
}
