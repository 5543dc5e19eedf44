package league

import (
	"math"
	"strconv"
	"strings"

	"github.com/pinfall/pinfall/internal/record"
)

// Points are what matches are bowled for. They are counted in quarters, so
// that a tie can split even a half point exactly.
type Points int

// Point is one point.
const Point Points = 4

const maxPoints = 1_000_000

// ParsePoints reads points such as 3, 2.5 or 2½.
func ParsePoints(text string) (Points, error) {
	n, err := strconv.ParseFloat(fractions.Replace(strings.TrimSpace(text)), 64)
	quarters := n * float64(Point)
	if err != nil || n < 0 || n > maxPoints || quarters != math.Trunc(quarters) {
		return 0, record.Invalidf("%.20q is not a number of points, such as 3 or 2.5", text)
	}
	return Points(quarters), nil
}

var fractions = strings.NewReplacer("¼", ".25", "½", ".5", "¾", ".75")

// Float returns the points as a number, which is exact.
func (p Points) Float() float64 { return float64(p) / float64(Point) }

func (p Points) String() string { return strconv.FormatFloat(p.Float(), 'f', -1, 64) }

// MarshalJSON writes the points as a number.
func (p Points) MarshalJSON() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalJSON reads a number of points.
func (p *Points) UnmarshalJSON(data []byte) (err error) {
	*p, err = ParsePoints(string(data))
	return err
}
