package console

import (
	"fmt"
	"strings"
	"sync"
	"time"

	"gobble/internal/base/phrase"
)

const (
	// quietFor keeps a bar from flashing by on work that is soon done.
	quietFor     = time.Second
	redrawEvery  = 100 * time.Millisecond
	barCells     = 24
	clearTheLine = "\r\x1b[K"
)

// Progress is a line on standard error that shows how far some work is. It
// appears only on a terminal, and only once the work has lasted a second.
//
// It is drawn here and not by a library because notes share the line: Say clears it first.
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
		for wait := quietFor; ; wait = redrawEvery {
			select {
			case <-stopping:
				return
			case <-time.After(wait):
				c.showStatus(p.line(c.Style(c.Err).Width))
			}
		}
	}()
	return p
}

// Add counts work as done. It is safe for concurrent use, as is SetLabel.
func (p *Progress) Add(done int64) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.done += done
}

// Write counts bytes as work done.
func (p *Progress) Write(data []byte) (int, error) {
	p.Add(int64(len(data)))
	return len(data), nil
}

// SetLabel changes what the line says.
func (p *Progress) SetLabel(label string) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.label = label
}

// Stop removes the line. It may be called more than once.
func (p *Progress) Stop() { p.stop() }

func (p *Progress) line(width int) string {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	text := phrase.Clean(p.label)
	if p.total > 0 {
		share := min(float64(p.done)/float64(p.total), 1)
		filled := int(share * barCells)
		text = fmt.Sprintf("%s%s %3d%% %s", strings.Repeat("█", filled), strings.Repeat("░", barCells-filled), int(share*100), text)
	}
	// A line that wrapped could not be cleared.
	runes := []rune(text)
	return string(runes[:min(len(runes), max(width-1, 0))])
}

func (c *Console) showStatus(line string) {
	c.errMutex.Lock()
	defer c.errMutex.Unlock()
	c.statusShown = true
	_, _ = fmt.Fprint(c.Err, clearTheLine, line) // there is nowhere to report it
}
