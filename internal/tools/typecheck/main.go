// Typecheck type-checks all the code, including tests, for each SYSTEM/PROCESSOR pair in its arguments. It works from
// the source, which is many times faster than go vet, because go vet compiles every library for each pair.
package main

import (
	"log"
	"os"
	"strings"

	"golang.org/x/tools/go/packages"
)

func main() {
	for _, target := range os.Args[1:] {
		system, processor, _ := strings.Cut(target, "/")
		all, err := packages.Load(&packages.Config{
			Mode: packages.NeedName | packages.NeedImports | packages.NeedDeps |
				packages.NeedSyntax | packages.NeedTypes,
			Env:   append(os.Environ(), "GOOS="+system, "GOARCH="+processor, "CGO_ENABLED=0"),
			Tests: true,
		}, "./...")
		if err != nil {
			log.Fatal(err)
		}
		if len(all) == 0 || packages.PrintErrors(all) > 0 {
			log.Fatalf("the code does not compile for %s", target)
		}
	}
}
