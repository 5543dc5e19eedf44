package league

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/pinfall/pinfall/internal/record"
)

var pairOfNumbers = regexp.MustCompile(`(\d+)\s*[-–v]\s*(\d+)`)

// ParseDraw reads a printed schedule: a line a week, with a pair of team numbers
// such as 1-2 for each pair of lanes, and 0 for the bye. A line may start with its week and a colon.
func ParseDraw(text string, teams int) (draw [][]Pair, _ error) {
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(line[strings.Index(line, ":")+1:]); line == "" {
			continue
		}
		line = strings.ReplaceAll(strings.ToLower(line), "bye", "0")
		if rest := strings.Trim(pairOfNumbers.ReplaceAllString(line, ""), " \t,;|"); rest != "" {
			return nil, record.Invalidf("%.40q is not pairs of team numbers, such as 1-2 3-4", line)
		}
		var week []Pair
		for _, numbers := range pairOfNumbers.FindAllStringSubmatch(line, -1) {
			var pair Pair
			for i, number := range numbers[1:] {
				if pair[i], _ = strconv.Atoi(number); pair[i] > teams {
					return nil, record.Invalidf("%.40q has a team %.10s, and the league has %d: the bye is 0", line, number, teams)
				}
			}
			week = append(week, pair)
		}
		draw = append(draw, week)
	}
	return draw, nil
}
