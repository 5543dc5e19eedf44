package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"slices"
	"strconv"
	"time"
	_ "time/tzdata" // for --zone and a browser's zone, on a machine that has no list of them

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"

	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/reconcile"
	"github.com/pinfall/pinfall/internal/sheet"
	"github.com/pinfall/pinfall/internal/view"
)

type importCommand struct {
	db              *database
	options         sheet.Options
	choices         reconcile.Choices
	format          string
	skipBad, dryRun bool
	list            bool
	undo            int64
}

func newImportCommand() *cobra.Command {
	c := &importCommand{}
	cmd := &cobra.Command{
		Use:   "import FILE...",
		Short: "Store the games of text, CSV, XLSX, JSON or PinPal files",
		Long: `Check every game in the files, say how they were read, and store what is new.
If a row is bad, nothing is stored. When a sheet comes again, its new rows are
added, its edited rows change their games, and the choices made for it still
hold. --dry-run shows all of that first.

A table is known by its headers:
  the game in one cell   marks, frames, rolls or balls
  a cell per frame       Frame 1 ... Frame 10, F1 ... F10, or 1 ... 10
  a cell per ball        Frame1Ball1, f1_t1, f1b1, Frame1-1 and so on
  totals only            scratch, score or total
  a series a row         Game 1, Game 2 ..., 1st, 2nd ..., or Wk1 G1, Wk1 G2 ...
and beside any of them: bowler, member, team, date, week, game, event, location,
rules, absent, ball, pattern, lane and notes.
--column gives any other header its role.
Any other text is a game a line. The file - is standard input.`,
		Example: `  pinfall import league.xlsx
  pinfall import --bowler Ann --dates dmy --dry-run games.csv
  pinfall import --column Jugador=bowler --column Puntos=score liga.csv
  pinfall import --list
  pinfall import --undo 3`,
		RunE: c.run,
	}
	c.db = databaseFlag(cmd)
	cmd.Flags().StringVar(&c.options.Bowler, "bowler", "", "the `NAME` for rows that name no bowler")
	dateFlags(cmd, &c.options)
	parsedFlag(cmd, &c.options.Zone, "zone", "the time `ZONE` of a PinPal backup, such as America/Chicago (default this machine's)", sheet.ParseZone)
	rulesFlag(cmd, &c.options.Rules, "the rule set `NAME` for rows that name none (default tenpin)")
	choiceFlags(cmd, &c.options.Choices)
	parsedFlag(cmd, &c.options.TabNames, "tabs", "`WHAT` the tabs' names are: bowler or event", sheet.ParseTabNames, "bowler", "event")
	parsedFlag(cmd, &c.choices.Edited, "changed", "`WHAT` to do with the game of an edited row: update, keep or add (default update)", reconcile.ParsePolicy, "update", "keep", "add")
	formatFlag(cmd, &c.format, "text", "json")
	cmd.Flags().BoolVar(&c.skipBad, "skip-bad", false, "store the good rows even if some are bad")
	cmd.Flags().BoolVar(&c.choices.BringBack, "bring-back", false, "bring back the games of rows that were deleted in pinfall")
	cmd.Flags().BoolVar(&c.dryRun, "dry-run", false, "say what would happen, and store nothing")
	cmd.Flags().BoolVar(&c.list, "list", false, "list past imports")
	cmd.Flags().Int64Var(&c.undo, "undo", 0, "take back the import numbered `N`")
	return cmd
}

func (c *importCommand) run(cmd *cobra.Command, paths []string) error {
	switch undo := cmd.Flags().Changed("undo"); {
	case len(paths) > 0 && !undo && !c.list:
		return c.importFiles(cmd, paths)
	case len(paths) > 0 || undo == c.list:
		return wrongCall{errors.New("give files to import, or --list, or --undo N")}
	case undo && c.dryRun:
		return wrongCall{errors.New("--undo has no dry run; --list shows what it would take back")}
	case undo:
		return c.db.change(cmd.Context(), func(s storage) error {
			undone, err := s.UndoImport(cmd.Context(), c.undo)
			if err == nil {
				fmt.Fprintf(cmd.OutOrStdout(), "%s\n", view.TakenBack(undone))
			}
			return err
		})
	}
	return c.db.read(cmd.Context(), func(s storage) error { return listImports(cmd, s) })
}

func listImports(cmd *cobra.Command, s storage) error {
	imports, err := s.Imports(cmd.Context())
	if err != nil {
		return err
	}
	var rows [][]string
	for _, im := range imports {
		rows = append(rows, []string{strconv.FormatInt(im.ID, 10), im.Time.Local().Format("2006-01-02 15:04"), printable(im.Files), strconv.Itoa(im.Games)})
	}
	_, err = fmt.Fprint(cmd.OutOrStdout(), paletteFor(cmd.OutOrStdout()).table([]string{"Import", "When", "Files", "Games"}, rows, 3))
	return err
}

func (c *importCommand) importFiles(cmd *cobra.Command, paths []string) error {
	if c.db.exists() { // file and history are then held together, and room for as much again would double that
		defer debug.SetGCPercent(debug.SetGCPercent(25))
	}
	c.options.RulesChosen = cmd.Flags().Changed("rules")
	var files []*sheet.Reading
	var done app.Imported
	games, refused := 0, 0
	err := c.db.readOrEmpty(cmd.Context(), func(s storage) (err error) {
		if files, err = c.readFiles(cmd, s, paths); err != nil {
			return err
		}
		for _, file := range files {
			games, refused = games+len(file.Games), refused+file.Refused
		}
		if c.dryRun || refused > 0 && !c.skipBad {
			done.Plan, err = s.PlanImport(cmd.Context(), files, c.choices)
		}
		return err
	})
	if err == nil && done.Plan == nil {
		done, err = c.store(cmd, files, games)
	}
	if err != nil {
		return err
	}
	blocked := refused > 0 && !c.skipBad
	switch err := c.report(cmd, done, blocked); {
	case blocked && games > 0 && refused > games:
		return fmt.Errorf("most games were refused (%d of %d), so nothing was stored; --dry-run shows how the columns were read", refused, refused+games)
	case blocked && games > 0:
		return fmt.Errorf("%s refused, so nothing was stored; --skip-bad would store the other %d", view.Count(refused, "game"), games)
	case blocked:
		return errors.New("every game was refused, so nothing was stored")
	default:
		return err
	}
}

func (c *importCommand) readFiles(cmd *cobra.Command, s storage, paths []string) (files []*sheet.Reading, _ error) {
	for _, path := range paths {
		file, err := c.readFile(cmd, s, path)
		if err != nil {
			return nil, err
		}
		files = append(files, file)
	}
	for heading := range c.options.Columns {
		if !slices.ContainsFunc(files, func(file *sheet.Reading) bool { return file.HasColumn(heading) }) {
			return nil, fmt.Errorf("--column: no column is headed %.40q, so nothing was stored; --dry-run without it lists the columns", heading)
		}
	}
	return files, nil
}

func (c *importCommand) readFile(cmd *cobra.Command, s storage, path string) (*sheet.Reading, error) {
	r, name, err := openFile(cmd, path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = r.Close() }()
	var size int64
	if info, err := os.Stat(path); err == nil {
		size = info.Size()
	}
	bar := newProgress(cmd.ErrOrStderr(), "Reading", size, 1<<20)
	file, err := s.ReadFile(cmd.Context(), name, io.TeeReader(r, bar), c.options)
	_ = bar.Finish()
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, withAdvice(err))
	}
	return file, nil
}

func (c *importCommand) store(cmd *cobra.Command, files []*sheet.Reading, games int) (done app.Imported, _ error) {
	ctx, stop := untilInterrupted(cmd)
	defer stop()
	err := c.db.create(ctx, func(s storage) (err error) {
		bar := newProgress(cmd.ErrOrStderr(), "Storing", int64(games), 20_000)
		done, err = s.Import(ctx, files, app.ImportOptions{Choices: c.choices, Progress: func(games int) {
			if games%1024 == 0 {
				_ = bar.Set(games) // a bar that cannot be drawn does no harm
			}
		}})
		_ = bar.Finish()
		if errors.Is(err, context.Canceled) {
			return errors.New("interrupted, so nothing was stored")
		} else if err != nil {
			return fmt.Errorf("nothing was stored: %w", err)
		}
		return nil
	})
	return done, err
}

// newProgress returns a bar that shows only on a terminal, and only for a long job.
func newProgress(w io.Writer, what string, size, long int64) *progressbar.ProgressBar {
	return progressbar.NewOptions64(max(size, 1),
		progressbar.OptionSetVisibility(size >= long && isTerminal(w)),
		progressbar.OptionSetWriter(w),
		progressbar.OptionSetDescription(what),
		progressbar.OptionThrottle(50*time.Millisecond),
		progressbar.OptionClearOnFinish(),
	)
}
