package promises

import (
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/pinfall/pinfall/internal/bowltest"
	"github.com/pinfall/pinfall/internal/cli"
)

const module = "github.com/pinfall/pinfall"

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func pinfall(t *testing.T, args ...string) string {
	t.Helper()
	var out strings.Builder
	if status := cli.Run(args, nil, &out, t.Output()); status != 0 {
		t.Fatalf("pinfall %v: exit status %d", args, status)
	}
	return out.String()
}

func TestTheSurfaceOnlyGrows(t *testing.T) {
	bowltest.OnlyAdditions(t, "testdata/surface.txt", slices.Concat(libraryNames(), flags(t, "pinfall")))
}

// libraryNames has a line for each thing that a program can rely on. Parameters'
// names are left out, since no program can.
func libraryNames() (lines []string) {
	pkg := must(importer.ForCompiler(token.NewFileSet(), "source", nil).Import(module))
	parameterName := regexp.MustCompile(`([(]|, )\w+ `)
	describe := func(t types.Type) string {
		return parameterName.ReplaceAllString(types.TypeString(t, types.RelativeTo(pkg)), "$1")
	}
	for _, name := range pkg.Scope().Names() {
		if !token.IsExported(name) {
			continue
		}
		switch object := pkg.Scope().Lookup(name).(type) {
		case *types.Const:
			lines = append(lines, fmt.Sprintf("const %s %s = %s", name, describe(object.Type()), object.Val()))
		case *types.TypeName:
			lines = append(lines, typeNames(object.Type().(*types.Named), describe)...)
		default:
			lines = append(lines, name+" "+describe(object.Type()))
		}
	}
	return lines
}

func typeNames(t *types.Named, describe func(types.Type) string) (lines []string) {
	if fields, ok := t.Underlying().(*types.Struct); ok {
		lines = append(lines, "type "+describe(t)+" struct")
		for field := range fields.Fields() {
			if field.Exported() {
				lines = append(lines, describe(t)+"."+field.Name()+" "+describe(field.Type()))
			}
		}
	} else {
		lines = append(lines, "type "+describe(t)+" "+describe(t.Underlying()))
	}
	if types.Comparable(t) {
		lines = append(lines, "type "+describe(t)+" is comparable")
	}
	for method := range t.Methods() {
		if method.Exported() {
			lines = append(lines, fmt.Sprintf("(%s).%s %s", describe(method.Signature().Recv().Type()), method.Name(), describe(method.Type())))
		}
	}
	return lines
}

// flags has a line for each flag and variable of a command, and of every command beneath it.
func flags(t *testing.T, command string) (lines []string) {
	help := pinfall(t, append(strings.Fields(command)[1:], "--help")...)
	for _, flag := range regexp.MustCompile(`(?m)^ +(?:-\w, )?(--[a-z-]+)|\[(\$PINFALL_\w+)\]`).FindAllStringSubmatch(help, -1) {
		lines = append(lines, command+" "+flag[1]+flag[2])
	}
	_, list, _ := strings.Cut(help, "Available Commands:")
	for _, beneath := range regexp.MustCompile(`(?m)^  ([a-z-]+) `).FindAllStringSubmatch(strings.Split(list, "\n\n")[0], -1) {
		lines = append(lines, flags(t, command+" "+beneath[1])...)
	}
	return lines
}
