package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/pinfall/pinfall/internal/sheet"
)

// choiceFlags adds the flags that overrule how a table is read.
func choiceFlags(cmd *cobra.Command, choices *sheet.Choices) {
	parsedFlag(cmd, &choices.Columns, "column", "give a column its role, as `HEADER=ROLE`; repeat for each: "+roleNames(), func(text string) (map[string]sheet.Role, error) {
		at := strings.LastIndex(text, "=")
		if at < 1 {
			return nil, errors.New("write it as HEADER=ROLE, such as Jugador=bowler")
		}
		if choices.Columns == nil {
			choices.Columns = map[string]sheet.Role{}
		}
		role, err := sheet.ParseRole(text[at+1:])
		choices.Columns[strings.TrimSpace(text[:at])] = role
		return choices.Columns, err
	})
	cmd.Flags().StringArrayVar(&choices.Tabs, "sheet", nil, "read only the tab called `NAME`; repeat for several")
	parsedFlag(cmd, &choices.BowlerColumns, "columns", "`WHAT` the headers over the scores are: bowler", sheet.ParseBowlerColumns, "bowler")
}

// dateFlags adds the flags that settle a file's dates.
func dateFlags(cmd *cobra.Command, options *sheet.Options) {
	parsedFlag(cmd, &options.Dates, "dates", "the `ORDER` in a date such as 03/04/2026: dmy or mdy", sheet.ParseDateOrder, "dmy", "mdy")
	parsedFlag(cmd, &options.Year, "year", "the `YEAR` of the first date that has none; later ones run on from it", sheet.ParseYear)
}

func roleNames() string {
	var names []string
	for _, role := range sheet.Roles(2) {
		names = append(names, string(role))
	}
	return strings.Replace(strings.Join(names, ", "), "game-2", "game-2 and so on", 1)
}

// withAdvice adds the flag that would answer what a file leaves open.
func withAdvice(err error) error {
	question, is := errors.AsType[*sheet.Question](err)
	if !is {
		return err
	}
	roles := "what each column holds with --column HEADER=ROLE, or use its letter for the header. The roles: " + roleNames()
	return fmt.Errorf("%w%s", err, map[sheet.Topic]string{
		sheet.AskDates:         ": give --dates dmy or --dates mdy",
		sheet.AskYear:          ": give that date's with --year, and later ones will run on from it",
		sheet.AskTabNames:      ": give --tabs bowler if each tab is a bowler's, or --bowler NAME, with --tabs event if each is an event's",
		sheet.AskBowlerColumns: "\nIf each bowler has columns of their own, give --columns bowler. If not, say " + roles,
		sheet.AskRoles:         "\nSay " + roles,
	}[question.About])
}
