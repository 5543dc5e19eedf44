package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strconv"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"

	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/sheet"
	"github.com/pinfall/pinfall/internal/view"
)

type importCommand struct {
	db              *database
	options         sheet.Options
	skipBad, dryRun bool
	list            bool
	undo            int64
}

func newImportCommand() *cobra.Command {
	c := &importCommand{}
	cmd := &cobra.Command{
		Use:   "import FILE...",
		Short: "Store the games of text, CSV, XLSX or JSON files",
		Long: `Check every game in the files and store those that are new. If a row is bad,
nothing is stored. Importing a file again adds only the rows that it has gained.

A table is known by its headers:
  the game in one cell   marks, frames, rolls or balls
  a cell per frame       Frame 1 ... Frame 10, F1 ... F10, or 1 ... 10
  a cell per ball        Frame1Ball1, f1_t1, f1b1, Frame1-1 and so on
  totals only            score or total
  a series a row         Game 1, Game 2 ...
and beside any of them: bowler, date, game, event, location, rules.
Any other text is a game a line. The file - is standard input.`,
		Example: `  pinfall import league.xlsx
  pinfall import --bowler Ann --dates dmy --dry-run games.csv
  pinfall import --list
  pinfall import --undo 3`,
		RunE: c.run,
	}
	c.db = databaseFlag(cmd)
	cmd.Flags().StringVar(&c.options.Bowler, "bowler", "", "the `NAME` for rows that name no bowler")
	parsedFlag(cmd, &c.options.Dates, "dates", "the `ORDER` in a date such as 03/04/2026: dmy or mdy", sheet.ParseDateOrder, "dmy", "mdy")
	rulesFlag(cmd, &c.options.Rules, "the rule set `NAME` for rows that name none (default tenpin)")
	cmd.Flags().BoolVar(&c.skipBad, "skip-bad", false, "store the good rows even if some are bad")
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
			games, err := s.UndoImport(cmd.Context(), c.undo)
			if err == nil {
				fmt.Fprintf(cmd.OutOrStdout(), "Took back %s.\n", view.Count(games, "game"))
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
	stderr := cmd.ErrOrStderr()
	var batches []record.Batch
	games, refused := 0, 0
	for _, path := range paths {
		file, err := c.load(cmd, path)
		if err != nil {
			return err
		}
		printRemarks(stderr, file)
		batches, games, refused = append(batches, file.Batch), games+len(file.Games), refused+len(file.Bad)
	}
	switch {
	case refused > 0 && !c.skipBad && games > 0:
		return fmt.Errorf("%s refused, so nothing was stored; --skip-bad would store the other %d", view.Count(refused, "game"), games)
	case refused > 0 && !c.skipBad:
		return errors.New("every game was refused, so nothing was stored")
	}

	ctx, stop := untilInterrupted(cmd)
	defer stop()
	open := c.db.create
	if c.dryRun {
		open = c.db.readOrEmpty
	}
	return open(ctx, func(s storage) error {
		bar := newProgress(stderr, "Storing", int64(games), 20_000)
		summary, err := s.Import(ctx, batches, app.ImportOptions{DryRun: c.dryRun, Progress: func(done int) {
			if done%1024 == 0 {
				_ = bar.Set(done) // a bar that cannot be drawn does no harm
			}
		}})
		_ = bar.Finish()
		if errors.Is(err, context.Canceled) {
			return errors.New("interrupted, so nothing was stored")
		} else if err != nil {
			return fmt.Errorf("nothing was stored: %w", err)
		}
		c.printSummary(cmd.OutOrStdout(), summary, refused)
		return nil
	})
}

func (c *importCommand) load(cmd *cobra.Command, path string) (*sheet.File, error) {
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
	file, err := sheet.Load(name, io.TeeReader(r, bar), c.options)
	_ = bar.Finish()
	if _, unclear := errors.AsType[*sheet.DateOrderError](err); unclear {
		return nil, fmt.Errorf("%s: %w: give --dates dmy or --dates mdy", name, err)
	} else if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return file, nil
}

// printRemarks lists every note and bad row, but says only once that rows lack a bowler.
func printRemarks(w io.Writer, file *sheet.File) {
	var unnamed []sheet.Remark
	for _, remark := range slices.Concat(file.Notes, file.Bad) {
		if remark.NeedsBowler() {
			unnamed = append(unnamed, remark)
		} else {
			fmt.Fprintf(w, "%s: %s\n", remark.In(file.Name), remark.Text)
		}
	}
	if len(unnamed) > 0 {
		fmt.Fprintf(w, "%s: no bowler is named for %s, from this one on: give --bowler NAME, or head the column of names \"bowler\"\n", unnamed[0].In(file.Name), view.Count(len(unnamed), "game"))
	}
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

func (c *importCommand) printSummary(out io.Writer, s app.Summary, refused int) {
	added := "added"
	if c.dryRun {
		added = "would be added"
	}
	fmt.Fprintf(out, "%s %s (%d unfinished), %d already there, %d refused.\n",
		view.Count(s.Added, "game"), added, s.Unfinished, s.AlreadyThere, refused)
	if s.ID != 0 {
		fmt.Fprintf(out, "This is import %d; --undo %[1]d takes it back.\n", s.ID)
	}
}
