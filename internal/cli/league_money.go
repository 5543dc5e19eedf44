package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/pinfall/pinfall/internal/app/leagues"
	"github.com/pinfall/pinfall/internal/league"
	"github.com/pinfall/pinfall/internal/view/standings"
	"github.com/pinfall/pinfall/internal/wire"
)

func newLeagueMoneyCommand() *cobra.Command {
	var format string
	cmd := &cobra.Command{
		Use:     "money NAME",
		Short:   "Show a league's dues, arrears and prizes",
		Long:    "Show what each bowler owes, what the centre is owed, and the prizes. JSON has whole cents.",
		Example: `  pinfall league money "Tuesday Mixed"`,
		Args:    cobra.ExactArgs(1),
	}
	db := databaseFlag(cmd)
	formatFlag(cmd, &format, "text", "json")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		return db.read(cmd.Context(), func(s storage) error {
			switch l, err := leagues.Of(s.App).Find(cmd.Context(), args[0]); {
			case err != nil:
				return err
			case format == "json":
				return json.NewEncoder(cmd.OutOrStdout()).Encode(wire.NewMoney(l.League))
			default:
				return writeMoney(cmd.OutOrStdout(), l.League)
			}
		})
	}
	return cmd
}

func writeMoney(out io.Writer, l *league.League) error {
	if !l.KeepsMoney() {
		return writeTables(out, l.Name, "This league keeps no money. Its Settings page starts that.")
	}
	ledger := standings.NewLedger(l, "")
	var totals []string
	for _, fact := range ledger.Totals() {
		totals = append(totals, fmt.Sprint(fact.Name, " ", fact.Value))
	}
	payout := ledger.PayoutSheet()
	payout.Notes = append(payout.Notes, payout.Warnings...)
	return writeTables(out, l.Name, strings.Join(totals, " · "), ledger.Accounts(), ledger.ByWeek(), payout.Table)
}

func newLeaguePayCommand() *cobra.Command {
	var payment league.Payment
	cmd := &cobra.Command{
		Use:   "pay NAME BOWLER AMOUNT",
		Short: "Enter a payment in a league's book",
		Example: `  pinfall league pay "Tuesday Mixed" "Nora Quill" 18.50 --week 5
  pinfall league pay --note "entered twice" "Tuesday Mixed" "Nora Quill" -- -18.50`,
		Args: cobra.ExactArgs(3),
	}
	cmd.Flags().IntVar(&payment.Week, "week", 0, "the `NUMBER` of the week in which it was paid")
	cmd.Flags().StringVar(&payment.Note, "note", "", "a `TEXT` for the bowler's statement")
	cmd.Flags().StringVar(&payment.ID, "id", "", "a `TEXT` of your own, so that the same payment again does nothing")
	return leagueChange(cmd, func(office leagues.Office, args []string) (_ leagues.Outcome, err error) {
		if payment.Amount, err = league.ParseCents(args[2]); err != nil {
			return leagues.Outcome{}, wrongCall{err}
		}
		payment.Bowler = args[1]
		return office.Pay(cmd.Context(), args[0], payment)
	}, func(l *league.League, args []string) string {
		a := l.Book().Account(l.Bowler(args[1]))
		return fmt.Sprintf("%s has paid %v of %v.", a.Name, a.Paid, a.Due)
	})
}
