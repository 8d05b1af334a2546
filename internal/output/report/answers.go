package report

// Answers describes a result that has one answer for each word, and that can be written a few answers at a time.
type Answers[T any] struct {
	// forms returns some of the answers in each format.
	forms func(answers []T) Forms
	// In the text format, separator goes between two batches of answers, and footer goes after the last batch.
	separator, footer string

	out     Output
	started bool
}

// Write writes a batch of answers. Only the first batch has a CSV header.
func (a *Answers[T]) Write(batch []T) error {
	if len(batch) == 0 {
		return nil
	}
	forms, isFirst := a.forms(batch), !a.started
	a.started = true
	switch {
	case !isFirst && a.out.Format == CSV:
		return writeCSV(a.out, forms.CSV()[1:])
	case !isFirst && a.out.Format == Text:
		return a.out.Print(a.separator + forms.Text(a.out.Style))
	}
	return a.out.Show(forms)
}

// Finish writes whatever follows the last answer.
func (a *Answers[T]) Finish() error {
	if a.out.Format != Text || a.footer == "" {
		return nil
	}
	return a.out.Print(a.footer)
}
