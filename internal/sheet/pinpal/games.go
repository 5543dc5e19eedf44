package pinpal

import (
	"cmp"
	"database/sql"
	"errors"
	"slices"
	"strconv"
	"time"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/record"
	"github.com/pinfall/pinfall/internal/sheet"
)

const racksAGame = 12 // the last two are the tenth's fill racks

type game struct {
	key, week int64
	record.Details
	score int
	racks [racksAGame]rack
}

type rack struct {
	flags  uint8
	scores uint8  // the first ball in the low four bits, and above them the pins down after both
	pins   uint32 // ten bits of those standing after the first ball, then ten after the second
}

// The flags of a rack.
const (
	bowled       = 1
	hasSecond    = 2
	pinsRecorded = 64
)

func number(value sql.NullString) int64 {
	n, _ := strconv.ParseFloat(value.String, 64) // anything else counts as none
	return int64(n)
}

// games returns the games in the order that they were entered.
func (b backup) games() (games []*game, err error) {
	if err := b.checkSize("game", 1); err != nil {
		return nil, err
	}
	if err := b.checkSize("frame", racksAGame); err != nil {
		return nil, err
	}
	names := map[string]map[int64]string{}
	for table, column := range map[string]string{"league": "name", "house": "name", "ball": "name", "pattern": "name", "week": "date"} {
		names[table] = map[int64]string{}
		if err := b.checkSize(table, 1); errors.Is(err, errNoTable) {
			continue
		} else if err != nil {
			return nil, err
		}
		err := b.each(table, []string{column}, func(key int64, values []sql.NullString) {
			if key != 0 {
				names[table][key] = values[0].String
			}
		})
		if err != nil {
			return nil, err
		}
	}
	byKey := map[int64]*game{}
	err = b.each("game", []string{"weekfk", "leaguefk", "housefk", "ballfk", "patternfk", "score", "notes", "lane"}, func(key int64, v []sql.NullString) {
		g := &game{key: key, week: number(v[0]), score: int(number(v[5])), Details: record.Details{
			Date: names["week"][number(v[0])], Event: names["league"][number(v[1])], Location: names["house"][number(v[2])],
			Ball: names["ball"][number(v[3])], Pattern: names["pattern"][number(v[4])], Notes: v[6].String,
		}}
		if v[7].String != "0" {
			g.Lane = v[7].String
		}
		games, byKey[key] = append(games, g), g
	})
	if err != nil {
		return nil, err
	}
	slices.SortFunc(games, func(a, b *game) int { return cmp.Compare(a.key, b.key) })
	return games, b.each("frame", []string{"gamefk", "framenum", "flags", "scores", "pins"}, func(_ int64, v []sql.NullString) {
		if g, i := byKey[number(v[0])], number(v[1]); g != nil && i >= 0 && i < racksAGame {
			g.racks[i] = rack{uint8(number(v[2])), uint8(number(v[3])), uint32(number(v[4]))}
		}
	})
}

// day reads seconds or milliseconds since 1970, as the day that it then was in a time zone.
func day(text string, zone *time.Location) string {
	const firstMilliseconds = 1e11 // which as seconds is the year 5138
	since, err := strconv.ParseFloat(text, 64)
	if err != nil || since <= 0 {
		return ""
	}
	if since >= firstMilliseconds {
		since /= 1000
	}
	return time.Unix(int64(since), 0).In(zone).Format(time.DateOnly)
}

// emit gives each game its place in the backup as its line.
func emit(games []*game, s *sheet.Scanner) error {
	inWeek, zone := map[int64]int{}, cmp.Or(s.Zone, time.Local)
	if s.Zone != nil {
		s.Notef(sheet.Place{}, "its dates are those in the time zone %s", zone)
	} else {
		s.Notef(sheet.Place{}, "its dates are those in this machine's time zone, %s", time.Now().Format("MST (-07:00)"))
	}
	for i, g := range games {
		row := sheet.Row{Place: sheet.Place{Line: i + 1}, Game: record.Game{Details: g.Details}}
		row.Date = day(g.Date, zone)
		row.Balls, row.Err = g.throw(s, row.Place)
		switch {
		case row.Err != nil:
		case !row.Begun() && g.score == 0:
			s.Notef(row.Place, "passed over a game with no balls and no score")
			continue
		case !row.Begun():
			row.Err = row.SetTotal(g.score)
		case row.Balls.Complete(): // the score of an unfinished game lags its balls
			row.Err = row.Balls.CheckTotal(g.score)
		}
		if inWeek[g.week]++; g.week != 0 {
			row.Number = inWeek[g.week]
		}
		if err := s.Emit(&row); err != nil {
			return err
		}
	}
	return nil
}

// throw stops at the end of the game, since racks after it may be left over from a correction.
func (g *game) throw(s *sheet.Scanner, at sheet.Place) (balls pinfall.Game, err error) {
	balls = s.Parser.Rules.NewGame()
	for _, r := range g.racks {
		first, both := int(r.scores&15), int(r.scores>>4)
		for ball, count := range []int{first, both - first} {
			if ball == 1 && balls.Next().Standing == 10 && first > 0 { // a strike
				break
			}
			if balls.Complete() || r.flags&bowled == 0 || ball == 1 && r.flags&hasSecond == 0 {
				return balls, nil
			}
			before := balls
			if balls, err = before.Roll(count); err != nil {
				return balls, err
			}
			if r.flags&pinsRecorded == 0 {
				continue
			}
			leave := leaveOf(r.pins >> (10 * ball))
			if left, err := before.ThrowLeaving(leave); err == nil && before.Next().Standing-leave.Count() == count {
				balls = left
			} else {
				s.Notef(at, "frame %d: the pins left standing do not fit the count, so only the count was kept", before.Next().Frame)
			}
		}
	}
	return balls, nil
}

func leaveOf(standing uint32) pinfall.Leave {
	var pins []int
	for i := range 10 {
		if standing&(1<<i) != 0 {
			pins = append(pins, i+1)
		}
	}
	leave, _ := pinfall.NewLeave(pins...) // each is a pin, once
	return leave
}
