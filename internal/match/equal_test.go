package match

import (
	"reflect"
	"testing"

	"github.com/pinfall/pinfall"
	"github.com/pinfall/pinfall/internal/record"
)

func TestEqualMissesNoField(t *testing.T) {
	full := reflect.ValueOf(Game{
		"a", 1, 1, 1, []Member{{}}, true, pinfall.MustParse("X"), []record.Bowler{{}}, 1, new(0), new(0), 1, true, true, 1, record.Details{Week: 1},
	})
	for i := range full.NumField() {
		var g Game
		reflect.ValueOf(&g).Elem().Field(i).Set(full.Field(i))
		if g.Equal(&Game{}) || !g.Equal(new(g.clone())) {
			t.Errorf("Equal is wrong about %s", full.Type().Field(i).Name)
		}
	}
}
