package league

import (
	"bytes"

	"github.com/pinfall/pinfall/internal/record"
)

// What a file's lists may hold in all. A season of 48 teams of five has about a thirtieth of each.
const (
	mostItems  = 300_000
	mostScores = 1_000_000
)

// checkSize counts what a file lists before it is decoded, since three bytes
// of JSON can become a hundred of memory. It leaves bad JSON to the decoder.
func checkSize(data []byte) error {
	var (
		items, scores, fields int
		counts                = []*int{&fields} // of each list or object that is open
		last                  []byte            // string
	)
	for i := 0; i < len(data) && len(counts) > 0; i++ {
		switch data[i] {
		case '"':
			start := i + 1
			for i++; i < len(data) && data[i] != '"'; i++ {
				if data[i] == '\\' {
					i++
				}
			}
			last = data[start:min(i, len(data))]
			continue
		case '{':
			counts = append(counts, &fields)
		case '[':
			if counts = append(counts, &items); bytes.Equal(last, []byte("games")) {
				counts[len(counts)-1] = &scores
			}
		case '}', ']':
			counts = counts[:len(counts)-1]
			continue
		case ',':
		default:
			continue
		}
		if *counts[len(counts)-1]++; items > mostItems || scores > mostScores || len(counts) > mostItems {
			return record.Invalidf("a league's file can list at most %d teams, bowlers, matches and lineup entries in all, and %d scores", mostItems, mostScores)
		}
	}
	return nil
}
