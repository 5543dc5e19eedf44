package cli

import (
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/pinfall/pinfall"
)

// A parsed flag is checked as it is read, so that a bad value is a wrong call.
type parsed[T any] struct {
	to    *T
	parse func(string) (T, error)
	text  string
}

func (p *parsed[T]) String() string { return p.text }
func (p *parsed[T]) Type() string   { return "value" }

func (p *parsed[T]) Set(text string) (err error) {
	p.text = text
	*p.to, err = p.parse(text)
	return err
}

func parsedFlag[T any](cmd *cobra.Command, to *T, name, usage string, parse func(string) (T, error), choices ...string) {
	cmd.Flags().Var(&parsed[T]{to: to, parse: parse}, name, usage)
	_ = cmd.RegisterFlagCompletionFunc(name, cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp)) // the flag is there
}

// formatFlag adds --format. The first choice is the default.
func formatFlag(cmd *cobra.Command, to *string, choices ...string) {
	*to = choices[0]
	list := strings.Join(choices, ", ")
	parsedFlag(cmd, to, "format", "`FORMAT` of the output: "+list+" (default "+*to+")", func(text string) (string, error) {
		if !slices.Contains(choices, text) {
			return "", fmt.Errorf("choose from %s", list)
		}
		return text, nil
	}, choices...)
}

func rulesFlag(cmd *cobra.Command, to *pinfall.Rules, usage string) {
	parsedFlag(cmd, to, "rules", usage, pinfall.ParseRules, ruleNames()...)
}

func ruleNames() (names []string) {
	for _, rules := range pinfall.AllRules() {
		names = append(names, rules.String())
	}
	return names
}

const variableNote = "variable"

// fromEnvironment lets a PINFALL_* variable stand in for each flag.
func fromEnvironment(cmd *cobra.Command, names ...string) {
	for _, name := range names {
		flag, variable := cmd.Flag(name), "PINFALL_"+strings.ToUpper(strings.ReplaceAll(name, "-", "_"))
		flag.Annotations = map[string][]string{variableNote: {variable}}
		flag.Usage += " [$" + variable + "]"
	}
}

// applyEnvironment runs after the flags are read, so that help never shows a key as a default.
func applyEnvironment(cmd *cobra.Command) (err error) {
	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		for _, variable := range flag.Annotations[variableNote] {
			if value := os.Getenv(variable); value != "" && !flag.Changed {
				if bad := flag.Value.Set(value); bad != nil {
					err = wrongCall{fmt.Errorf("%s: %w", variable, bad)}
				}
			}
		}
	})
	return err
}
