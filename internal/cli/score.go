package cli

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/sheet"
	"github.com/pinfall/pinfall/internal/sheet/formats"
	"github.com/pinfall/pinfall/internal/wire"
)

type scoreCommand struct {
	parser  pinfall.Parser
	format  string
	file    string
	target  int
	average *float64
	choices sheet.Choices

	out    *bufio.Writer
	stderr io.Writer
	name   string // of the file being read; empty for a game in the arguments
	games  int
	failed bool
}

func newScoreCommand() *cobra.Command {
	c := &scoreCommand{}
	cmd := &cobra.Command{
		Use:   "score [MARKS...]",
		Short: "Score a game, or every game in a file",
		Long: `Score one game from the arguments, or many from standard input or --file.

A game may be unfinished, and written as frames (X 7/ 9-), single balls
(10 7 3 9 0) or nested frames ([[10,0],[7,3],[9,0]]). The marks are X for a
strike, / a spare, - a miss, F a foul, (8) a split and 8{7-10} a leave.
Five-pin has counts up to 15, the letters H S C A L R, and F after a foul ball.

A file is a game a line, each perhaps after a name ("Ann: X 7/"), or a CSV, XLSX
or JSON file that 'pinfall import' would read. Recorded totals are checked.

Rule sets: ` + strings.Join(ruleNames(), ", ") + `.

The exit status is 0 if all was scored, 1 for a bad game or file, and 2 for a
wrong call.`,
		Example: `  pinfall score X 7/ 9- X -8 8/ -6 X X X81
  pinfall score --format total '[10,7,3,9,0,10,0,8,8,2,0,6,10,10,10,8,1]'
  pinfall score --target 200 X X 9/ 81 X X
  pinfall score --average 180 --target 200 X X 9/
  pinfall score --rules duckpin 351 7/ 622 X
  pinfall score --format json --file league.xlsx`,
		RunE:              c.run,
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	formatFlag(cmd, &c.format, "text", "total", "json", "csv")
	rulesFlag(cmd, &c.parser.Rules, "score by the rule set `NAME` (default tenpin)")
	parsedFlag(cmd, &c.target, "target", "say what is needed to reach the score `N`", parseTarget)
	parsedFlag(cmd, &c.average, "average", "say how the game may end for a bowler whose average is `N`", parseAverage)
	cmd.Flags().StringVar(&c.file, "file", "", "read games from `FILE`")
	choiceFlags(cmd, &c.choices)
	cmd.Flags().BoolVar(&c.parser.RequireComplete, "require-complete", false, "refuse an unfinished game")
	cmd.Flags().BoolVar(&c.parser.IgnoreExtra, "ignore-extra", false, "drop balls after the end of a game")
	return cmd
}

func parseTarget(text string) (int, error) {
	target, err := strconv.Atoi(text)
	if err != nil || target < 1 {
		return 0, errors.New("a target is a positive whole number")
	}
	return target, nil
}

func parseAverage(text string) (*float64, error) {
	average, err := strconv.ParseFloat(text, 64)
	if err != nil {
		return nil, errors.New("an average is a number, such as 180 or 142.5")
	}
	return &average, nil
}

// flagLike needs a letter that is no mark, so that -F and --X are games. So is
// five-pin's ---H55, whose letter can follow only a whole frame of misses.
var flagLike = regexp.MustCompile(`(?i)^--?([a-z][a-z-]*)?[a-eh-rt-wyz][a-z0-9-]*(=|$)`)

// shieldMarks moves the flags to the front and ends them, so that no word of
// marks such as -8 or -- reaches the flag parser.
func shieldMarks(known *pflag.FlagSet, args []string) []string {
	var flags, words []string
	for i := 0; i < len(args); i++ {
		if !flagLike.MatchString(args[i]) {
			words = append(words, args[i])
			continue
		}
		flags = append(flags, args[i])
		if flag := known.Lookup(strings.TrimPrefix(args[i], "--")); flag != nil && flag.NoOptDefVal == "" {
			if i++; i == len(args) {
				return flags // which lacks a value, as the parser will say
			}
			flags = append(flags, args[i])
		}
	}
	return append(append(flags, "--"), words...)
}

func (c *scoreCommand) run(cmd *cobra.Command, words []string) error {
	if len(words) > 0 && c.file != "" {
		return wrongCall{errors.New("give a game or --file, not both")}
	}
	if c.average != nil {
		if _, err := wire.OutlookOf(c.parser.Rules.NewGame(), c.average); err != nil {
			return wrongCall{err}
		}
	}
	c.out, c.stderr = bufio.NewWriterSize(cmd.OutOrStdout(), 64<<10), cmd.ErrOrStderr()
	typed := len(words) == 0 && c.file == "" && isTerminal(cmd.InOrStdin())
	p := c.newPrinter(paletteFor(cmd.OutOrStdout()), typed)

	var err error
	if len(words) > 0 {
		err = c.score(p, c.readWords(words))
	} else {
		err = c.scoreFile(cmd, p, typed)
	}
	p.finish()
	unwritten := c.out.Flush()
	if err = cmp.Or(err, unwritten); err == nil && c.failed {
		return errReported
	}
	return err
}

func (c *scoreCommand) readWords(words []string) *sheet.Row {
	if words[0] == "--" && len(words) == 2 {
		words = words[1:]
	}
	row := &sheet.Row{Text: strings.Join(words, " ")}
	if words[0] == "--" && len(words) > 1 {
		row.Err = &pinfall.Error{Code: pinfall.Ambiguous, Reason: "-- could end the flags or be a frame of two misses: put the game in quotes"}
	} else {
		row.Balls, row.Err = c.parser.Parse(row.Text)
	}
	return row
}

func (c *scoreCommand) scoreFile(cmd *cobra.Command, p printer, typed bool) error {
	file, name, err := openFile(cmd, cmp.Or(c.file, "-"))
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	if c.name = name; typed {
		fmt.Fprintln(c.stderr, "Type a game a line, such as X 7/ 9-, and Ctrl-D to end.")
	}
	err = sheet.Scanner{
		Formats: formats.All,
		Choices: c.choices,
		Parser:  c.parser,
		Typed:   typed,
		Row:     func(row *sheet.Row) error { return c.score(p, row) },
		Note:    func(note sheet.Remark) { c.say(note.Place, note.Text) },
	}.Scan(flushBeforeRead{file, c.out})
	if err != nil {
		return fmt.Errorf("%s: %w", name, withAdvice(err))
	}
	if c.games == 0 && !typed {
		c.say(sheet.Place{}, "the file holds no games")
	}
	return nil
}

func (c *scoreCommand) score(p printer, row *sheet.Row) error {
	c.games++
	if c.average != nil && row.Err == nil {
		_, row.Err = c.outlook(row) // a file's row may have rules of its own
	}
	if err := p.print(row); err != nil || row.Err == nil {
		return err
	}
	c.failed = true
	c.say(row.Place, row.Err.Error())
	if slip, ok := errors.AsType[*pinfall.Error](row.Err); ok && c.format == "text" && slip.Offset >= 0 {
		fmt.Fprint(c.stderr, paletteFor(c.stderr).caret(row.Text, slip.Offset))
	}
	return nil
}

// say writes to standard error, in its turn among the results.
func (c *scoreCommand) say(at sheet.Place, message string) {
	_ = c.out.Flush() // an error stays for the last flush
	fmt.Fprintf(c.stderr, "%s: %s\n", at.In(cmp.Or(c.name, "pinfall")), message)
}

// flushBeforeRead shows the results so far before waiting for more input.
type flushBeforeRead struct {
	io.Reader
	out *bufio.Writer
}

func (f flushBeforeRead) Read(p []byte) (int, error) {
	if err := f.out.Flush(); err != nil {
		return 0, err
	}
	return f.Reader.Read(p)
}
