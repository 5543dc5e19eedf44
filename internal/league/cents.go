package league

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/pinfall/pinfall/internal/record"
)

// Cents are an amount of money, in whatever currency the league uses.
type Cents int64

// MaxAmount is the most that one fee, prize or payment can be.
const MaxAmount Cents = 1_000_000_00

var (
	typedAmount = regexp.MustCompile(`^([-−]?)[\p{Sc}\pZ]*([-−]?)(\d{0,7}|[1-9]\d{0,2}(?:[,'\pZ]\d{3}){1,2})(?:[.,](\d{0,2}))?[\p{Sc}\pZ]*$`)
	inThousands = regexp.MustCompile(`^[1-9]\d{0,2}([,.'\pZ]\d{3})+$`)
)

// ParseCents reads an amount as it is typed: 18.50, 18,5, $18 or -1,250.00.
func ParseCents(text string) (Cents, error) {
	parts := typedAmount.FindStringSubmatch(strings.TrimSpace(text))
	if parts == nil || parts[3]+parts[4] == "" {
		return 0, record.Invalidf("%.20q is not an amount, such as 18.50", text)
	}
	amount, _ := strconv.ParseInt(digitsOf(parts[3])+(parts[4] + "00")[:2], 10, 64) // of at most 11 digits
	if parts[1]+parts[2] != "" {
		amount = -amount
	}
	return Cents(amount), nil
}

// ParseWhole reads a whole number from 0 up, which may have its thousands set apart.
func ParseWhole(text string) (int, error) {
	digits := strings.TrimSpace(text)
	if inThousands.MatchString(digits) {
		digits = digitsOf(digits)
	}
	n, err := strconv.Atoi(digits)
	if err != nil || n < 0 {
		return 0, record.Invalidf("%.20q is not a whole number from 0 up", text)
	}
	return n, nil
}

func digitsOf(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return r < '0' || r > '9' }), "")
}

func (c Cents) String() string {
	if c < 0 {
		return "-" + (-c).String()
	}
	return fmt.Sprintf("%d.%02d", c/100, c%100)
}

func (c Cents) within(field, what string, least, most Cents) error {
	if c < least || c > most {
		return record.InField(field, record.Invalidf("%s must be from %v to %v, not %v", what, least, most, c))
	}
	return nil
}
