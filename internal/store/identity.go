package store

import (
	"crypto/sha256"
	"encoding/base32"
	"path/filepath"
	"strconv"

	"github.com/pinfall/pinfall/internal/record"
)

// An imported game's id is a digest of what its row said and of how many equal
// rows came before it. So a row is known again whatever has been done to its
// game since, and two equal scores on one night stay two games.
//
// These ids are stored: a change here would import old files a second time.

type digest [16]byte

var idEncoding = base32.NewEncoding("abcdefghijklmnopqrstuvwxyz234567").WithPadding(base32.NoPadding)

func digestOf(fields ...string) digest {
	text := make([]byte, 0, 256)
	for _, field := range fields {
		text = append(append(text, field...), 0)
	}
	sum := sha256.Sum256(text)
	return digest(sum[:])
}

// said digests a row. Without a date, it is the same row only in a file of the same name.
func said(file, bowlerKey string, g *record.Game) digest {
	if file = filepath.Base(file); g.Date != "" {
		file = ""
	}
	return digestOf(file, bowlerKey, g.Date, g.Event, g.Location, strconv.Itoa(g.Number),
		g.Balls.Rules().String(), g.Balls.String(), strconv.Itoa(g.Total()))
}

func (d digest) id(equalRowsBefore int) string {
	sum := digestOf(string(d[:]), strconv.Itoa(equalRowsBefore))
	return idEncoding.EncodeToString(sum[:])
}
