package console

import (
	"fmt"
	"strings"
	"sync"
	"time"

	"gobble/internal/base/phrase"
)

const (
	// delayBeforeShowing keeps the bar from flashing up during a short job.
	delayBeforeShowing = time.Second
	redrawInterval     = 100 * time.Millisecond
	barCells           = 24
	clearLine          = "\r\x1b[K"
)

// Progress is a progress bar on standard error. It appears only on a terminal, and only once the work has lasted a
// second.
//
// No library draws it, because messages are written on the same line: Say has to clear the bar first.
type Progress struct {
	console *Console
	stop    func()

	mutex       sync.Mutex
	label       string
	done, total int64
}

// StartProgress starts a bar. A total of 0 shows the label alone. The caller must Stop it.
func (c *Console) StartProgress(label string, total int64) *Progress {
	p := &Progress{console: c, label: label, total: total, stop: func() {}}
	if !IsTerminal(c.Err) {
		return p
	}
	stopping, stopped := make(chan struct{}), make(chan struct{})
	p.stop = sync.OnceFunc(func() {
		close(stopping)
		<-stopped
		c.Say("")
	})
	c.OnInterrupt(p.stop)
	go func() {
		defer close(stopped)
		for wait := delayBeforeShowing; ; wait = redrawInterval {
			select {
			case <-stopping:
				return
			case <-time.After(wait):
				c.showProgress(p.line(c.Style(c.Err).Width))
			}
		}
	}()
	return p
}

// Add adds to the amount of work that is done. It is safe for concurrent use, and so is SetLabel.
func (p *Progress) Add(done int64) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.done += done
}

// Write counts each byte as one unit of work, so that a Progress can follow an io.TeeReader.
func (p *Progress) Write(data []byte) (int, error) {
	p.Add(int64(len(data)))
	return len(data), nil
}

// SetLabel changes the text beside the bar.
func (p *Progress) SetLabel(label string) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.label = label
}

// Stop removes the bar. It may be called more than once.
func (p *Progress) Stop() { p.stop() }

func (p *Progress) line(width int) string {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	text := phrase.Clean(p.label)
	if p.total > 0 {
		fraction := min(float64(p.done)/float64(p.total), 1)
		filled := int(fraction * barCells)
		bar := strings.Repeat("█", filled) + strings.Repeat("░", barCells-filled)
		text = fmt.Sprintf("%s %3d%% %s", bar, int(fraction*100), text)
	}
	// Cut the text to the width, because clearLine cannot clear a line that has wrapped.
	runes := []rune(text)
	return string(runes[:min(len(runes), max(width-1, 0))])
}

func (c *Console) showProgress(line string) {
	c.errMutex.Lock()
	defer c.errMutex.Unlock()
	c.progressShown = true
	_, _ = fmt.Fprint(c.Err, clearLine, line) // an error on standard error cannot be reported anywhere
}
