// Package ordered runs a stream of jobs on all cores, and delivers the results in their original order.
package ordered

import "runtime"

// jobsPerWorker is how far the producer may run ahead, which bounds memory.
const jobsPerWorker = 4

// Run calls produce, which submits jobs. Each job is processed by a worker function made by newWorker, and the
// finished jobs are passed to consume in the order they were submitted.
//
// Run stops at consume's first error, after which submit returns false. In that case Run does not wait for produce to
// return, because produce may be blocked on input that never comes.
func Run[Job any](produce func(submit func(Job) bool), newWorker func() func(Job), consume func(Job) error) error {
	type task struct {
		job  Job
		done chan struct{}
	}
	workers := runtime.GOMAXPROCS(0)
	todo := make(chan task, workers*jobsPerWorker)
	inOrder := make(chan task, workers*jobsPerWorker)
	stop := make(chan struct{})
	defer close(stop)

	work := func() {
		do := newWorker()
		for t := range todo {
			select {
			case <-stop:
			default:
				do(t.job)
				close(t.done)
			}
		}
	}
	go func() {
		defer close(inOrder)
		defer close(todo)
		started := 0
		produce(func(job Job) bool {
			// Workers are started only when needed, because most runs have just one job.
			if started < workers {
				started++
				go work()
			}
			t := task{job, make(chan struct{})}
			select {
			case inOrder <- t:
				todo <- t
				return true
			case <-stop:
				return false
			}
		})
	}()
	for t := range inOrder {
		<-t.done
		if err := consume(t.job); err != nil {
			return err
		}
	}
	return nil
}
