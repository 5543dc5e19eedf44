package pinfall_test

import (
	"errors"
	"fmt"

	"github.com/pinfall/pinfall"
)

func ExampleScore() {
	fmt.Println(pinfall.Score([]int{10, 7, 3, 9, 0, 10, 0, 8, 8, 2, 0, 6, 10, 10, 10, 8, 1}))
	// Output: 167 <nil>
}

func ExampleParse() {
	game, err := pinfall.Parse("[[10,0],[7,3],[9,0]]")
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(game, game.Total(), game.Max())
	// Output: X 7/ 9- 48 258
}

func ExampleParser() {
	game, _ := pinfall.Parser{Rules: pinfall.NoTap9}.Parse("9 9 7 2")
	fmt.Println(game, game.Total())
	// Output: X X 72 55
}

func ExampleError() {
	_, err := pinfall.Parse("X 7/ 56")
	if slip, ok := errors.AsType[*pinfall.Error](err); ok {
		fmt.Println(slip.Code, slip.Offset)
		fmt.Println(slip)
	}
	// Output:
	// too_many_pins 6
	// frame 3, ball 2: 6 pins knocked down, but only 5 were standing
}

func ExampleGame_Throw() {
	var game pinfall.Game
	game, _ = game.RollFrame(7, 3)
	game, _ = game.Throw("8{7-10}")
	fmt.Println(game, game.Allowed())
	fmt.Println(game.Undo())
	// Output:
	// 7/ (8){7-10} [- 1 2 / F]
	// 7/
}

func ExampleGame_Frames() {
	for _, frame := range pinfall.MustParse("X 7/ 9/").Frames() {
		if frame.Scored {
			fmt.Println(frame, frame.Running)
		} else {
			fmt.Println(frame, "pending")
		}
	}
	// Output:
	// X 20
	// 7/ 39
	// 9/ pending
}

func ExampleGame_Target() {
	target := pinfall.MustParse("X 7/ 9- X -8 8/ -6 X X").Target(164)
	fmt.Println(target.State, target.Strikes, target.Spares)
	fmt.Println(target.Finish)
	// Output:
	// possible 1 0
	// X 7/ 9- X -8 8/ -6 X X X7-
}
