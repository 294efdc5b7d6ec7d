# yaml-language-server: $schema=../../schemas/assignment.schema.json
# Every board file beside this one is a case. After changing a board or a setting, run `lifecheck update`.
title: Game of Life
points: 100
scoring: mistakes # each slip is charged once; or cases, where each failed case loses its points
feedback: everything # or first-difference, or nothing

# What students hand in: a program, or a function or an object as set up below, with pictures off.
accepts: [program]
# function: { name: evolve }
# object: { class: GameOfLife, construct: (grid), step: oneStep, read: getBoard }

world:
  cells: B3/S23 # add V for four neighbours
  edges: dead # or torus, dead-ring or frozen-ring; [dead, torus] accepts either
  order: row-first # or column-first; a list accepts either

generations: 4
keep: all # or last, or [0, 1, 4], or { every: 2 }
generated: { count: 2 } # fresh boards for each submission, so that stored answers fail
cases:
  hidden_*: { hidden: true } # a student sees only that such a case failed

# How a program gets its board, and what it prints.
input: { format: pairs, via: argument } # or grid; or stdin, or file
text: { alive: "@", dead: ".", separator: " ", header: "generation {generation}:" }
picture: { shown: optional } # or required, or off
# program: { build: make, run: './life {input} {generations}' }

# Points for each check, by a glob on its id. { extra: 2 } is extra credit.
checks:
  "*/text": 4
  "*/picture": 1

limits: { cpuSeconds: 5, memoryMegabytes: 512 }
