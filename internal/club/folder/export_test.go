package folder

// These let the tests, which are in another package, use unexported functions.
var (
	IsDevice      = isDevice
	RenameInSteps = (*Tournament).rename
)
