package ordered

import (
	"errors"
	"runtime"
	"testing"
)

type job struct{ in, out int }

func square() func(*job) {
	return func(j *job) {
		for range j.in % 7 {
			runtime.Gosched()
		}
		j.out = j.in * j.in
	}
}

func TestKeepsOrderAndStopsAtAnError(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(4))
	enough, stopped := errors.New("enough"), make(chan struct{})
	next := 0
	err := Run(func(submit func(*job) bool) {
		defer close(stopped)
		for i := 0; submit(&job{in: i}); {
			i++
		}
	}, square, func(j *job) error {
		if j.out != next*next {
			t.Fatalf("result %d is %d", next, j.out)
		}
		if next++; next == 1000 {
			return enough
		}
		return nil
	})
	<-stopped
	if !errors.Is(err, enough) || next != 1000 {
		t.Errorf("got %v after %d results", err, next)
	}
}
