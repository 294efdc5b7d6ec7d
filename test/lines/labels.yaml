# The programs and these labels are model-written and model-labelled.
# Keys are names under programs/. Lines are those of the wrong version, counted from 1.
p01.py:
  course: python-function
  slips:
    - file: p01.py
      lines: [18]
      kind: crash
      what: "result allocated transposed, so a wide board is out of range"
p02.py:
  course: python-function
  slips:
    - file: p02.py
      lines: [13]
      kind: edges
      what: "the up-right guard is > 0, hiding row 0 for that one offset"
p03.py:
  course: python-function
  slips:
    - file: p03.py
      lines: [20]
      kind: neighbours
      what: "the bottom side counts its left neighbour twice and misses the right one"
    - file: p03.py
      lines: [34]
      kind: rule
      what: "overcrowding only above 4"
p04.py:
  course: python-function
  slips:
    - file: p04.py
      lines: [4]
      kind: neighbours
      what: "offset (1, 1) is listed twice and (1, -1) is missing"
p05.py:
  course: python-function
  slips:
    - file: p05.py
      lines: [15]
      kind: update-order
      what: "a shallow copy shares the rows, so the board changes in place"
p06.py:
  course: python-function
  slips:
    - file: p06.py
      lines: [8, 9]
      kind: neighbours
      what: "the cell itself is never taken off the window's sum"
p07.py:
  course: python-function
  slips:
    - file: p07.py
      lines: [19]
      kind: edges
      what: "the width is taken from the number of rows, so a wide board is cut"
p08.py:
  course: python-function
  slips:
    - file: p08.py
      lines: [14]
      kind: edges
      what: "the row loop is one short, so the last row is always dead"
    - file: p08.py
      lines: [21]
      kind: rule
      what: "birth at three or more"
p09.py:
  course: python-function
  slips:
    - file: p09.py
      lines: [19]
      kind: orientation
      what: "the flat index is multiplied by the row count, not the column count"
p10.py:
  course: python-function
  slips:
    - file: p10.py
      lines: [13]
      kind: edges
      what: "no lower guard, so index -1 wraps the top and left"
    - file: p10.py
      lines: [18]
      kind: rule
      what: "a live cell with two neighbours dies"
p11.py:
  course: python-function
  slips:
    - file: p11.py
      lines: [24]
      kind: rule
      what: "== where = was meant, so crowded cells never die"
p12.py:
  course: python-function
  slips:
    - file: p12.py
      lines: [12]
      kind: neighbours
      what: "the south-west slice repeats the west one"
    - file: p12.py
      lines: [22]
      kind: rule
      what: "survival on 3 or 4 in place of 2 or 3"
p13.py:
  course: python-function
  slips:
    - file: p13.py
      lines: [13, 14]
      kind: edges
      what: "the loops skip the outer ring, which stays frozen"
p14:
  course: python-function
  slips:
    - file: helpers.py
      lines: [3]
      kind: edges
      what: "a > 0 guard hides column 0"
    - file: helpers.py
      lines: [19]
      kind: rule
      what: "alive on 2 or 3 whatever the state"
    - file: game.py
      lines: [7]
      kind: edges
      what: "the row count serves as the column count"
p15.py:
  course: python-function
  slips:
    - file: p15.py
      lines: [9, 10, 11]
      kind: neighbours
      what: "the counter is reset once a row, not once a cell"
p16.py:
  course: python-function
  slips:
    - file: p16.py
      lines: [15]
      kind: edges
      what: "the right-hand column wraps by the height, not the width"
    - file: p16.py
      lines: [19]
      kind: neighbours
      what: "the cell straight below is left out of the sum"
p17.py:
  course: python-function
  slips:
    - file: p17.py
      lines: [22]
      kind: syntax
      what: "an elif has no colon"
p18.py:
  course: classic
  slips:
    - file: p18.py
      lines: [11]
      kind: orientation
      what: "the coordinates are stored column first"
p19.py:
  course: classic
  slips:
    - file: p19.py
      lines: [33]
      kind: generations
      what: "the result of the step is thrown away"
p20.py:
  course: classic
  slips:
    - file: p20.py
      lines: [17]
      kind: edges
      what: "the last row is never seen as a neighbour"
    - file: p20.py
      lines: [26]
      kind: rule
      what: "Fredkin cells live on an even count"
p21.py:
  course: classic
  slips:
    - file: p21.py
      lines: [7]
      kind: crash
      what: "the size is read as one character, so boards from 10 up crash"
p22.py:
  course: classic
  slips:
    - file: p22.py
      lines: [17]
      kind: update-order
      what: "the old board is an alias and not a copy"
    - file: p22.py
      lines: [37]
      kind: generations
      what: "the last generation is not shown"
p23:
  course: classic
  slips:
    - file: main.py
      lines: [8, 9]
      kind: cell-type
      what: "the type is text but is compared with a number, so every board is Fredkin"
p24.py:
  course: classic
  slips:
    - file: p24.py
      lines: [11]
      kind: edges
      what: "the left guard lets index -1 through, wrapping that one offset"
    - file: p24.py
      lines: [22]
      kind: neighbours
      what: "the lower-right test reads the upper-right cell"
    - file: p24.py
      lines: [35]
      kind: rule
      what: "a live Conway cell with three neighbours dies"
p25.py:
  course: classic
  slips:
    - file: p25.py
      lines: [7]
      kind: neighbours
      what: "range(-1, 1) misses the column to the right"
p26:
  course: java-object
  slips:
    - file: GameOfLife.java
      lines: [14, 15]
      kind: member
      what: "the grid constructor never records the size"
p27:
  course: java-object
  slips:
    - file: GameOfLife.java
      lines: [51]
      kind: generations
      what: "evolution takes one step too many"
p28:
  course: java-object
  slips:
    - file: TorusGameOfLife.java
      lines: [12]
      kind: crash
      what: "the torus takes % of a negative column"
p29:
  course: java-object
  slips:
    - file: GameOfLife.java
      lines: [24]
      kind: edges
      what: "the down-left guard hides column 0"
    - file: GameOfLife.java
      lines: [40]
      kind: rule
      what: "overcrowding starts only above 4"
p30:
  course: java-object
  slips:
    - file: GameOfLife.java
      lines: [32, 33]
      kind: generations
      what: "oneStep never hands the new board over; only evolution does"
p31:
  course: java-object
  slips:
    - file: GameOfLife.java
      lines: [9]
      kind: member
      what: "the size constructor fills a local variable and not the field"
    - file: GameOfLife.java
      lines: [37]
      kind: update-order
      what: "a shallow clone shares the rows"
p32:
  course: java-object
  slips:
    - file: TorusGameOfLife.java
      lines: [11]
      kind: member
      what: "the torus count is misspelt, so it does not override"
p33:
  course: java-object
  slips:
    - file: GameOfLife.java
      lines: [17]
      kind: orientation
      what: "the constructor copies the grid transposed"
    - file: GameOfLife.java
      lines: [39, 40]
      kind: generations
      what: "evolution takes one step too few"
p34:
  course: java-object
  slips:
    - file: GameOfLife.java
      lines: [4]
      kind: neighbours
      what: "offset {0, 1} is listed twice and {0, -1} is missing"
    - file: GameOfLife.java
      lines: [41]
      kind: edges
      what: "the last column is never updated and stays dead"
    - file: TorusGameOfLife.java
      lines: [7]
      kind: member
      what: "the torus size constructor drops its size"
p35:
  course: java-object
  slips:
    - file: GameOfLife.java
      lines: [16]
      kind: member
      what: "the constructor copies the empty board into the argument, dropping the grid"
p36:
  course: java-object
  slips:
    - file: GameOfLife.java
      lines: [20]
      kind: neighbours
      what: "&& for ||, so the plane counts only diagonals"
    - file: TorusGameOfLife.java
      lines: [9]
      kind: edges
      what: "the torus sends the row below the last to row 1, not row 0"
p37:
  course: java-object
  slips:
    - file: GameOfLife.java
      lines: [40]
      kind: rule
      what: "no birth: the list of changes takes only live cells with three"
    - file: GameOfLife.java
      lines: [48, 49]
      kind: generations
      what: "evolution ignores n and always takes one step"
p38:
  course: java-object
  slips:
    - file: GameOfLife.java
      lines: [22]
      kind: syntax
      what: "an array's length is called as a method"
p39:
  course: classic
  slips:
    - file: Life.java
      lines: [38, 39]
      kind: update-order
      what: "the two buffers become one after the first step"
p40:
  course: classic
  slips:
    - file: Simulation.java
      lines: [10]
      kind: crash
      what: "the column guard uses <=, so the right edge is out of bounds"
p41:
  course: classic
  slips:
    - file: Universe.java
      lines: [11]
      kind: cell-type
      what: "the constructor assigns the type to itself, so every board is Conway"
    - file: Universe.java
      lines: [25]
      kind: edges
      what: "a > 0 guard hides row 0"
p42:
  course: classic
  slips:
    - file: Automaton.java
      lines: [21, 22]
      kind: rule
      what: "a missing break lets two neighbours fall through to a birth"
p43:
  course: classic
  slips:
    - file: CellGame.java
      lines: [16]
      kind: edges
      what: "the right-hand test is always true, so the flat index spills into the next row"
    - file: CellGame.java
      lines: [21]
      kind: rule
      what: "Fredkin cells live only with exactly one neighbour"
p44:
  course: classic
  slips:
    - file: ConwayCell.java
      lines: [9]
      kind: edges
      what: "Conway neighbours stop one short of the last row"
p45:
  course: classic
  slips:
    - file: FredkinCell.java
      lines: [6]
      kind: neighbours
      what: "the Fredkin table has {1, 0} twice and no {-1, 0}"
    - file: Board.java
      lines: [17, 28, 29]
      kind: generations
      what: "the generation counter is never advanced"
p46.c:
  course: classic
  slips:
    - file: p46.c
      lines: [33]
      kind: orientation
      what: "the copy back swaps row and column"
p47.cpp:
  course: classic
  slips:
    - file: p47.cpp
      lines: [13]
      kind: neighbours
      what: "the direction loop stops one short, dropping the last offset"
    - file: p47.cpp
      lines: [28]
      kind: rule
      what: "a live Conway cell needs exactly three to survive"
p48.js:
  course: classic
  slips:
    - file: p48.js
      lines: [11]
      kind: update-order
      what: "the spread copies only the outer array"
p49.ts:
  course: classic
  slips:
    - file: p49.ts
      lines: [24]
      kind: edges
      what: "the update starts at column 1, so column 0 is always dead"
    - file: p49.ts
      lines: [41, 42, 43]
      kind: generations
      what: "it steps before printing, so each board is one ahead"
p50.c:
  course: classic
  slips:
    - file: p50.c
      lines: [5, 6, 12, 13]
      kind: rule
      what: "the spare buffer is never cleared, so cells of two generations ago come back"
p51.cpp:
  course: classic
  slips:
    - file: p51.cpp
      lines: [12, 14]
      kind: syntax
      what: "the struct has no closing semicolon"
