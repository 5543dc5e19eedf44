package league

import (
	"bytes"

	"github.com/pinfall/pinfall/internal/record"
)

// What a file's lists may hold: a little more than the largest league has.
const (
	longestList = 2 * MaxBowlers
	mostItems   = MaxWeeks * MaxTeams * (MaxTeamSize + 2)
	mostScores  = MaxWeeks * MaxTeams * MaxTeamSize * MaxGames
)

const errTooMany = record.Invalid("the file lists more teams, bowlers, matches, scores or payments than a league can have")

// checkSize counts what a file lists before it is decoded, since three bytes
// of JSON can become a hundred of memory. It leaves bad JSON to the decoder.
func checkSize(data []byte) error {
	type level struct {
		length int
		total  *int // that its members count toward
	}
	var (
		items, scores, payments, fields int
		open                            = []level{{total: &fields}}
		lastString                      []byte
	)
	for i := 0; i < len(data) && len(open) > 0; i++ {
		switch c := data[i]; {
		case c == '"':
			end := endOfString(data, i)
			lastString, i = data[i+1:end], end
			continue
		case c == '}' || c == ']':
			open = open[:len(open)-1]
			continue
		case c == '{':
			open = append(open, level{total: &fields})
		case c == '[' && bytes.Equal(lastString, []byte("games")):
			open = append(open, level{total: &scores})
		case c == '[' && bytes.Equal(lastString, []byte("payments")):
			open = append(open, level{total: &payments})
		case c == '[':
			open = append(open, level{total: &items})
		case c != ',':
			continue
		}
		inner := &open[len(open)-1]
		inner.length++
		*inner.total++
		if items > mostItems || scores > mostScores || payments > MaxPayments || len(open) > longestList || inner.length > longestList && inner.total != &payments {
			return errTooMany
		}
	}
	return nil
}

// endOfString returns where the quote is that closes one, or the length of the data.
func endOfString(data []byte, quote int) int {
	i := quote + 1
	for ; i < len(data) && data[i] != '"'; i++ {
		if data[i] == '\\' {
			i++
		}
	}
	return min(i, len(data))
}
