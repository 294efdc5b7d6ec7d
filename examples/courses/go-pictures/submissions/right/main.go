// Life reads images/WxH.pgm, and writes the board after some turns to out/WxHxTURNS.pgm.
package main

import (
	"bytes"
	"flag"
	"fmt"
	"log"
	"os"
	"sync"
)

const alive = 255

func next(cells []byte, width, height, x, y int) byte {
	count := 0
	for dy := -1; dy <= 1; dy++ {
		for dx := -1; dx <= 1; dx++ {
			if (dx != 0 || dy != 0) && cells[(y+dy+height)%height*width+(x+dx+width)%width] == alive {
				count++
			}
		}
	}
	if count == 3 || (count == 2 && cells[y*width+x] == alive) {
		return alive
	}
	return 0
}

func step(cells []byte, width, height int) []byte {
	after := make([]byte, len(cells))
	var rows sync.WaitGroup
	for y := 0; y < height; y++ {
		rows.Add(1)
		go func(y int) {
			defer rows.Done()
			for x := 0; x < width; x++ {
				after[y*width+x] = next(cells, width, height, x, y)
			}
		}(y)
	}
	rows.Wait()
	return after
}

func main() {
	width := flag.Int("w", 16, "the width of the image")
	height := flag.Int("h", 16, "the height of the image")
	turns := flag.Int("turns", 1, "the number of turns")
	flag.Parse()

	image, err := os.ReadFile(fmt.Sprintf("images/%dx%d.pgm", *width, *height))
	if err != nil {
		log.Fatal(err)
	}
	header := []byte(fmt.Sprintf("P5\n%d %d\n255\n", *width, *height))
	if !bytes.HasPrefix(image, header) || len(image) != len(header)+*width**height {
		log.Fatal("the image is not a whole PGM of this size")
	}
	cells := image[len(header):]
	for turn := 0; turn < *turns; turn++ {
		cells = step(cells, *width, *height)
	}
	name := fmt.Sprintf("out/%dx%dx%d.pgm", *width, *height, *turns)
	if err := os.WriteFile(name, append(header, cells...), 0o644); err != nil {
		log.Fatal(err)
	}
}
