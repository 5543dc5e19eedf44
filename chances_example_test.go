package pinfall_test

import (
	"fmt"

	"github.com/pinfall/pinfall"
)

func ExampleGame_Outlook() {
	outlook, _ := pinfall.MustParse("X X 9/").Outlook(180)
	low, high := outlook.Range()
	fmt.Printf("heading for %.0f (%d to %d), and %.0f%% for 200\n", outlook.Expected(), low, high, 100*outlook.Chance(200))
	// Output: heading for 197 (168 to 227), and 45% for 200
}

func ExampleOdds() {
	ann, _ := pinfall.MustParse("X X 9/").Outlook(180)
	bo, _ := pinfall.MustParse("9/ X 81").Outlook(150)
	odds := pinfall.Odds(ann, bo.Plus(pinfall.Certain(27))) // his handicap
	fmt.Printf("Ann %.0f%%, Bo %.0f%%\n", 100*odds[0].Win, 100*odds[1].Win)
	// Output: Ann 66%, Bo 33%
}
