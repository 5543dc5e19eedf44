package sqlite

import (
	"fmt"

	"github.com/pinfall/pinfall"
)

// totalLeagueScores ends 003_leagues.sql, which leaves in temp.scored the games that have balls to be added up.
func totalLeagueScores(c *conn) error {
	totals := map[string]int{}
	var id, rulesName, marks string
	for err := range c.rows(`SELECT DISTINCT id, rules, marks FROM temp.scored WHERE marks IS NOT NULL`, nil, &id, &rulesName, &marks) {
		if err != nil {
			return err
		}
		rules, err := pinfall.ParseRules(rulesName)
		var game pinfall.Game
		if err == nil {
			game, err = pinfall.Parser{Rules: rules}.Parse(marks)
		}
		if err != nil {
			return fmt.Errorf("the database holds a damaged game %q: %s", marks, err.Error())
		}
		if game.Complete() {
			totals[id] = game.Total()
		}
	}
	for id, total := range totals {
		if err := c.exec(`UPDATE temp.scored SET total = ? WHERE id = ?`, total, id); err != nil {
			return err
		}
	}
	return c.script(`
		UPDATE league_scores AS s SET kind = iif(shared, 'shared', 'bowled'), pins = total, game_id = iif(shared OR live, NULL, id)
		FROM temp.scored AS g
		WHERE (s.league_id, s.week, s.lane, s.side, s.line, s.game) = (g.league_id, g.week, g.lane, g.side, g.line, g.game)
			AND kind = 'awaited' AND total IS NOT NULL;
		DROP TABLE temp.scored`)
}
