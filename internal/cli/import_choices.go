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
	if _, is := errors.AsType[*sheet.DateOrderError](err); is {
		return fmt.Errorf("%w: give --dates dmy or --dates mdy", err)
	}
	if _, is := errors.AsType[*sheet.TabNamesError](err); is {
		return fmt.Errorf("%w: give --tabs bowler if each tab is a bowler's, or --bowler NAME, with --tabs event if each is an event's", err)
	}
	if _, is := errors.AsType[*sheet.ColumnsError](err); is {
		return fmt.Errorf("%w\nSay what each column holds with --column HEADER=ROLE, or use its letter for the header. The roles: %s", err, roleNames())
	}
	return err
}
