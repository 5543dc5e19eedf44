package cli_test

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/cli"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){
		"pinfall": func() { os.Exit(cli.Run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) },
	})
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata",
		Setup: func(env *testscript.Env) error {
			env.Setenv("XDG_DATA_HOME", env.WorkDir)
			env.Setenv("GORACE", "atexit_sleep_ms=0")
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			// "exits N ARGS..." runs pinfall and wants that status.
			"exits": func(ts *testscript.TestScript, _ bool, args []string) {
				exit, ok := errors.AsType[*exec.ExitError](ts.Exec("pinfall", args[1:]...))
				if !ok || strconv.Itoa(exit.ExitCode()) != args[0] {
					ts.Fatalf("got %v, want exit status %s", exit, args[0])
				}
			},
		},
	})
}

func TestCardsFitEightyColumns(t *testing.T) {
	for _, rules := range pinfall.AllRules() {
		var out bytes.Buffer
		game := "X X X X X X X X (7)/ 7"
		if rules == pinfall.FivePin {
			game = "1023 2103 --15 S/ 5F32 XF 13F-2 H55 A22 13/13"
		}
		status := cli.Run([]string{"score", "--rules", rules.String(), game}, nil, &out, t.Output())
		for line := range strings.Lines(out.String()) {
			if status != 0 || utf8.RuneCountInString(line) > 80 {
				t.Errorf("%v: status %d, %s", rules, status, line)
			}
		}
	}
}

func TestEachGameIsAnsweredBeforeTheNextIsRead(t *testing.T) {
	stdin, games := io.Pipe()
	answers, stdout := io.Pipe()
	done := make(chan int)
	go func() { done <- cli.Run([]string{"score", "--format", "total"}, stdin, stdout, io.Discard) }()
	lines := bufio.NewScanner(answers)
	for _, c := range [][2]string{{"X 7/ 9-\n", "48"}, {"34\r", "7"}, {"\nX\n", "10"}} {
		if _, err := io.WriteString(games, c[0]); err != nil || !lines.Scan() || lines.Text() != c[1] {
			t.Fatalf("%q: got %q, %v", c[0], lines.Text(), err)
		}
	}
	if _ = games.Close(); <-done != 0 {
		t.Error("the command failed")
	}
}
