package bowltest

import (
	"bytes"
	"fmt"
	"time"

	"github.com/pinfall/pinfall"
)

// Bowlers is how many people share a [History].
const Bowlers = 100

// History returns a CSV file of tenpin games, three a bowler a night. One game
// in ten has its leaves recorded.
func History(games int) []byte {
	rng, first := Seeded(6), time.Date(2020, 1, 7, 0, 0, 0, 0, time.UTC)
	file := bytes.NewBufferString("bowler,date,event,game,marks,score\n")
	for i := range games {
		g := bowl(rng, pinfall.Tenpin, i%10 == 0)
		night := first.AddDate(0, 0, 7*(i/3/Bowlers)).Format(time.DateOnly)
		fmt.Fprintf(file, "Bowler %d,%s,Tuesday Mixed,%d,%s,%d\n", i/3%Bowlers, night, i%3+1, g, g.Total())
	}
	return file.Bytes()
}
