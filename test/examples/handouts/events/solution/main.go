package main

import (
	"bytes"
	"flag"
	"fmt"
	"os"
)

func step(cells []byte, w, h int) []byte {
	next := make([]byte, len(cells))
	for i, cell := range cells {
		block := 0
		for k := 0; k < 9; k++ {
			block += int(cells[(i/w+k/3-1+h)%h*w+(i+k%3-1+w)%w] & 1)
		}
		if block == 3 || block == 4 && cell > 0 {
			next[i] = 255
		}
	}
	return next
}

func main() {
	w, h, turns := flag.Int("w", 0, "width"), flag.Int("h", 0, "height"), flag.Int("turns", 0, "turns")
	paused := flag.Bool("paused", false, "wait for keys: n steps, s saves and q quits")
	flag.Parse()
	file, _ := os.ReadFile(fmt.Sprintf("images/%dx%d.pgm", *w, *h))
	cells, turn := file[len(file)-*w**h:], 0
	advance := func() {
		cells, turn = step(cells, *w, *h), turn+1
		fmt.Println("Completed turn", turn, "with", bytes.Count(cells, []byte{255}), "alive")
	}
	save := func() {
		os.MkdirAll("out", 0o755)
		header := fmt.Sprintf("P5\n%d %d\n255\n", *w, *h)
		os.WriteFile(fmt.Sprintf("out/%dx%dx%d.pgm", *w, *h, turn), append([]byte(header), cells...), 0o644)
		fmt.Println("Saved turn", turn)
	}
	for key := ""; *paused && key != "q"; {
		if _, err := fmt.Scan(&key); err != nil {
			break
		}
		if key == "n" {
			advance()
		} else if key == "s" {
			save()
		}
	}
	for turn < *turns {
		advance()
	}
	save()
}
