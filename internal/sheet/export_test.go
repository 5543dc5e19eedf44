package sheet

import "slices"

// RuleNames lists the whole rulebook.
func RuleNames() (names []string) {
	restore := removeRules(func(name string) bool {
		names = append(names, name)
		return false
	})
	restore()
	return names
}

// Without takes a rule out of the book, until the function that it returns is called.
func Without(rule string) (restore func()) {
	return removeRules(func(name string) bool { return name == rule })
}

func removeRules(goes func(name string) bool) (restore func()) {
	b := book()
	whole := *b
	*b = rulebook{
		slices.DeleteFunc(slices.Clone(b.columns), func(r columnRule) bool { return goes(r.name) }),
		without(b.notGames, goes), without(b.unclearTables, goes), without(b.notGameRows, goes), without(b.doubtfulRows, goes),
		without(b.summaryTabs, goes), without(b.unbowledGames, goes), without(b.emptyGames, goes), without(b.doubtfulGames, goes),
	}
	return func() { *b = whole }
}

func without[S any](rules []rule[S], goes func(name string) bool) []rule[S] {
	return slices.DeleteFunc(slices.Clone(rules), func(r rule[S]) bool { return goes(r.name) })
}
