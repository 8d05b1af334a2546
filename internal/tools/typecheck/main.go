// Typecheck checks the types of all the code, tests too, for each SYSTEM/PROCESSOR in its arguments.
// It works from the source, which is many times quicker than go vet's compiling of every library for each.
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
			Mode:  packages.NeedName | packages.NeedImports | packages.NeedDeps | packages.NeedSyntax | packages.NeedTypes,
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
