package record

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/base32"
	"strings"
)

// NewID returns 26 characters that cannot be guessed.
func NewID() string { return strings.ToLower(rand.Text()) }

var idEncoding = base32.NewEncoding("abcdefghijklmnopqrstuvwxyz234567").WithPadding(base32.NoPadding)

// IDFrom returns an id that is the same wherever it is made from the same parts.
// Such ids are stored, so it must never change.
func IDFrom(parts ...string) string {
	text := make([]byte, 0, 256)
	for _, part := range parts {
		text = append(append(text, part...), 0)
	}
	sum := sha256.Sum256(text)
	return idEncoding.EncodeToString(sum[:16])
}
