package console

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"slices"
	"sync"
	"syscall"
	"time"
)

// Status is an exit status. Returned as an error, it ends the program without a message.
type Status int

// The exit statuses that scripts rely on.
const (
	Done        Status = 0
	Failed      Status = 1
	BadUsage    Status = 2
	AnswerIsNo  Status = 3
	Interrupted Status = 130
)

func (s Status) Error() string { return fmt.Sprintf("exit status %d", int(s)) }

// UsageError is a bad flag or argument, as opposed to bad data.
type UsageError struct{ Err error }

func (e *UsageError) Error() string { return e.Err.Error() }

func (e *UsageError) Unwrap() error { return e.Err }

// Usagef returns a UsageError.
func Usagef(format string, args ...any) error { return &UsageError{fmt.Errorf(format, args...)} }

// Run runs a program's work, reports its error and returns the exit status.
func (c *Console) Run(work func() error) int {
	// With SIGPIPE ignored, writing to a closed pipe returns an error instead of killing the program.
	signal.Ignore(syscall.SIGPIPE)
	// Listening for signals starts two threads. The delay spares a very short run that cost.
	const listenDelay = 10 * time.Millisecond
	defer time.AfterFunc(listenDelay, c.interrupts.listen).Stop()
	err := work()
	// The clean-up after a signal can make the work fail. The signal handler holds this lock until it has exited with
	// Interrupted, so such a failure is never reported.
	c.interrupts.mutex.Lock()
	defer c.interrupts.mutex.Unlock()
	return int(c.statusOf(err))
}

func (c *Console) statusOf(err error) Status {
	var status Status
	switch {
	case err == nil, isClosedPipe(err):
		return Done
	case errors.As(err, &status):
		return status
	case errors.Is(err, context.Canceled):
		return Interrupted
	}
	c.Complain(err)
	if errors.As(err, new(*UsageError)) {
		return BadUsage
	}
	return Failed
}

// interrupts handles signals. Ctrl-C ends the program, unless a command has called CatchInterrupt.
type interrupts struct {
	listening sync.Once
	mutex     sync.Mutex
	cancel    context.CancelFunc
	cleanUps  []func()
}

// CatchInterrupt returns a context that is cancelled by the next SIGINT (Ctrl-C), SIGHUP or SIGTERM. The command must
// then finish soon. A second signal ends the program.
func (c *Console) CatchInterrupt() context.Context {
	c.interrupts.listen()
	c.interrupts.mutex.Lock()
	defer c.interrupts.mutex.Unlock()
	var ctx context.Context
	ctx, c.interrupts.cancel = context.WithCancel(context.Background())
	return ctx
}

// OnInterrupt registers a function to run if a signal ends the program.
func (c *Console) OnInterrupt(cleanUp func()) {
	c.interrupts.listen()
	c.interrupts.mutex.Lock()
	defer c.interrupts.mutex.Unlock()
	c.interrupts.cleanUps = append(c.interrupts.cleanUps, cleanUp)
}

func (i *interrupts) listen() {
	i.listening.Do(func() {
		signals := make(chan os.Signal, 1)
		signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
		if !signal.Ignored(syscall.SIGHUP) { // nohup ignores it, and it must stay ignored
			signal.Notify(signals, syscall.SIGHUP)
		}
		// Child processes inherit an ignored signal, but not a caught one, so catch SIGPIPE from here on.
		signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)
		go func() {
			for range signals {
				i.handle()
			}
		}()
	})
}

func (i *interrupts) handle() {
	i.mutex.Lock()
	if i.cancel != nil {
		i.cancel()
		i.cancel = nil
		i.mutex.Unlock()
		return
	}
	for _, cleanUp := range slices.Backward(i.cleanUps) {
		cleanUp()
	}
	os.Exit(int(Interrupted))
}
