package vision_test

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"log"

	"crosswise/solver/vision"
)

func Example() {
	screenshot := image.NewGray(image.Rect(0, 0, 200, 200))
	for i, grey := range []uint8{250, 250, 60, 60, 250, 60, 60, 60, 250} {
		tile := image.Rect(44, 44, 76, 76).Add(image.Pt(i%3, i/3).Mul(40))
		draw.Draw(screenshot, tile, image.NewUniform(color.Gray{grey}), image.Point{}, draw.Src)
	}
	boards, err := vision.Read(screenshot, vision.Known{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%v, with its first cell at %.0f\n", boards[0].Grid, boards[0].At(0.5, 0.5))
	// Output: 110/010/001, with its first cell at {60 60}
}
