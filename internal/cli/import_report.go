package cli

import (
	"bufio"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/pinfall/pinfall/internal/app"
	"github.com/pinfall/pinfall/internal/reconcile"
	"github.com/pinfall/pinfall/internal/sheet"
	"github.com/pinfall/pinfall/internal/view"
	"github.com/pinfall/pinfall/internal/wire"
)

// report says how the files were read and what came of it. What is said of single rows goes to standard error.
func (c *importCommand) report(cmd *cobra.Command, done app.Imported, blocked bool) error {
	out, remarks := bufio.NewWriter(cmd.OutOrStdout()), bufio.NewWriter(cmd.ErrOrStderr())
	for _, file := range done.Files {
		printRemarks(remarks, file)
	}
	_ = remarks.Flush() // there is nowhere to say that it failed
	switch {
	case c.format == "json":
		if err := json.NewEncoder(out).Encode(wire.NewImport(done.Plan, done.ID, !c.dryRun && !blocked)); err != nil {
			return err
		}
	case !blocked || c.dryRun:
		c.printSummary(out, done)
		for _, file := range done.Files {
			printReading(out, file)
		}
		printBowlers(out, paletteFor(cmd.OutOrStdout()), done.Bowlers)
	}
	return out.Flush()
}

// printRemarks lists every note and bad row, but says only once that rows lack a bowler.
func printRemarks(w io.Writer, file *reconcile.File) {
	for _, remark := range slices.Concat(file.Notes, file.Remarks, file.Bad) {
		if !remark.NeedsBowler() {
			fmt.Fprintf(w, "%s: %s\n", remark.In(file.Name), printable(remark.Text))
		}
	}
	if file.AllEdited != "" {
		fmt.Fprintf(w, "%s: %s; --changed add would make them new games\n", file.Name, printable(file.AllEdited))
	}
	if i := slices.IndexFunc(file.Bad, sheet.Remark.NeedsBowler); i >= 0 {
		fmt.Fprintf(w, "%s: no bowler is named for %s, from this one on: give --bowler NAME, or --column HEADER=bowler for the column of names\n",
			file.Bad[i].In(file.Name), view.Count(file.Unnamed, "game"))
	}
}

func (c *importCommand) printSummary(out io.Writer, done app.Imported) {
	would, changed := "", ""
	if c.dryRun {
		would = "would be "
	}
	if done.Changed > 0 {
		changed = fmt.Sprintf(", %d %schanged", done.Changed, would)
	}
	fmt.Fprintf(out, "%s %sadded (%d unfinished)%s, %d already there, %d refused.\n",
		view.Count(done.New, "game"), would, done.Unfinished, changed, done.AlreadyThere, done.Refused)
	if done.StayDeleted > 0 {
		fmt.Fprintf(out, "Deleted in pinfall, and left so: %s. --bring-back restores such games.\n", view.Count(done.StayDeleted, "game"))
	}
	if done.ID != 0 {
		fmt.Fprintf(out, "This is import %d; --undo %[1]d takes it back.\n", done.ID)
	}
}

// printReading lists a file's tabs and columns, and then its changed games.
func printReading(out io.Writer, file *reconcile.File) {
	for _, tab := range file.Tabs {
		at := sheet.Place{}
		if len(file.Tabs) > 1 {
			at.Sheet = tab.Name
		}
		if fmt.Fprintf(out, "\n%s\n", printable(at.In(file.Name))); tab.PassedOver != "" {
			fmt.Fprintf(out, "  passed over: %s\n", printable(tab.PassedOver))
			continue
		}
		read, unread := describeColumns(tab.Columns)
		fmt.Fprintf(out, "  read:     %s\n", printable(strings.Join(read, ", ")))
		if unread != nil {
			fmt.Fprintf(out, "  not read: %s (--column HEADER=ROLE reads one)\n", printable(strings.Join(unread, ", ")))
		}
	}
	const most = 50 // --format json has them all
	changes := 0
	for i, o := range file.Outcomes {
		if o.State != reconcile.Changed {
			continue
		}
		if changes++; changes <= most {
			fmt.Fprintf(out, "  changed:  line %d, %s: %s\n", file.Games[i].Line, view.GameInBrief(file.Games[i]), printable(o.Change))
		}
	}
	if changes > most {
		fmt.Fprintf(out, "  changed:  %d more, which --format json lists\n", changes-most)
	}
}

func describeColumns(columns []sheet.Column) (read, unread []string) {
	var frames []string
	for _, c := range columns {
		text := c.Name() + " as " + string(c.Role)
		if c.Remembered {
			text += " (as chosen before)"
		}
		switch {
		case c.Role.PartOfFrame():
			frames = append(frames, c.Name())
		case c.Unread() || c.Role == sheet.Ignore && c.Remembered:
			unread = append(unread, c.Name())
		case c.Role != sheet.Ignore && !slices.Contains(read, text):
			read = append(read, text)
		}
	}
	if frames != nil {
		read = append(read, fmt.Sprintf("%s from %s to %s frame by frame", view.Count(len(frames), "column"), frames[0], frames[len(frames)-1]))
	}
	return read, unread
}

func printBowlers(out io.Writer, colours palette, bowlers []*reconcile.Bowler) {
	const most = 500 // --format json has them all
	if len(bowlers) == 0 {
		return
	}
	var rows [][]string
	for _, b := range bowlers[:min(len(bowlers), most)] {
		dates := b.From
		if b.To != b.From {
			dates += " to " + b.To
		}
		rows = append(rows, []string{b.Name, cmp.Or(dates, "none"), strconv.Itoa(b.New), strconv.Itoa(b.Changed), strconv.Itoa(b.AlreadyThere), optional(b.Average), optional(b.High)})
	}
	fmt.Fprint(out, "\n", colours.table([]string{"Bowler", "Dates", "New", "Changed", "There", "Average", "High"}, rows, 2))
	if len(bowlers) > most {
		fmt.Fprintf(out, "and %d more, which --format json lists\n", len(bowlers)-most)
	}
	for _, b := range bowlers {
		if b.Given != "" {
			fmt.Fprintln(out, printable(view.WhoItIs(b)))
		}
		if b.Nearly != "" {
			fmt.Fprintf(out, "%q is a new name, and nearly %q. If they are one bowler, correct the sheet and import it again.\n", b.Name, b.Nearly)
		}
	}
}
