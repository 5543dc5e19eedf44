package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/record"
)

// A selection is the flags that narrow stats and export.
type selection struct {
	record.Filter
	bowler string
}

func selectionFlags(cmd *cobra.Command, defaultRules string) *selection {
	s := &selection{}
	cmd.Flags().StringVar(&s.bowler, "bowler", "", "only the bowler `NAME`")
	cmd.Flags().StringVar(&s.From, "from", "", "only games on or after `DATE`, such as 2026-03-14")
	cmd.Flags().StringVar(&s.To, "to", "", "only games on or before `DATE`")
	cmd.Flags().StringVar(&s.Event, "event", "", "only the event `NAME`")
	cmd.Flags().StringVar(&s.Location, "location", "", "only games bowled at `PLACE`")
	cmd.Flags().StringVar(&s.Ball, "ball", "", "only games bowled with the ball `NAME`")
	cmd.Flags().StringVar(&s.Pattern, "pattern", "", "only games on the oil pattern `NAME`")
	parsedFlag(cmd, &s.Rules, "rules", "only the rule set `NAME` (default "+defaultRules+")", func(name string) (*pinfall.Rules, error) {
		rules, err := pinfall.ParseRules(name)
		return &rules, err
	}, ruleNames()...)
	cmd.PreRunE = func(*cobra.Command, []string) error {
		if err := s.Check(); err != nil {
			return wrongCall{err}
		}
		return nil
	}
	return s
}

// filter looks up the bowler, if one is named.
func (s *selection) filter(ctx context.Context, db storage) (record.Filter, error) {
	if s.bowler == "" {
		return s.Filter, nil
	}
	bowler, err := db.BowlerNamed(ctx, s.bowler)
	s.BowlerID = bowler.ID
	return s.Filter, err
}
