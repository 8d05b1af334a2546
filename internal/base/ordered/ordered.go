// Package ordered spreads a stream of jobs over all cores and keeps their order.
package ordered

import "runtime"

// jobsPerWorker is how far the producer may run ahead, which bounds memory.
const jobsPerWorker = 4

// Run has produce submit jobs, does each on a worker made by newWorker, and
// hands them to consume in the order they were submitted.
//
// It stops at consume's first error, after which submit returns false. It does
// not wait for produce then, as that may be waiting for input that never comes.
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
			// Workers start as they are needed: most runs have one job.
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
