package advice

import "gobble/internal/output/report"

func outputRules() []rule {
	return []rule{
		forType(func(e *report.LettersFormatError) string { return e.Error() + "; use --format code" }),
	}
}
