#include <cstdio>
#include <cstring>
#include "error.h"

static char grid[100][100], next[100][100];

int main() {
  char word[100];
  std::FILE *in = nullptr;
  std::puts("Welcome to Life.\n- A cell with 3 neighbours lives.");
  while (!in) {
    std::printf("Grid file name? ");
    if (std::scanf("%99s", word) != 1) error("No name was given.");
    in = std::fopen(word, "r");
    if (!in) std::puts("That file cannot be opened. Try again.");
  }
  int rows, columns;
  std::fscanf(in, "%d %d", &rows, &columns);
  for (int r = 1; r <= rows; r++) std::fscanf(in, "%s", grid[r] + 1);
  do {
    for (int r = 1; r <= rows; r++) {
      std::puts(grid[r] + 1);
      for (int c = 1; c <= columns; c++) {
        int block = 0;
        for (int k = 0; k < 9; k++) block += grid[r + k / 3 - 1][c + k % 3 - 1] == 'X';
        next[r][c] = block == 3 || (block == 4 && grid[r][c] == 'X') ? 'X' : '-';
      }
    }
    std::memcpy(grid, next, sizeof grid);
    std::printf("t)ick, q)uit? ");
  } while (std::scanf("%99s", word) == 1 && word[0] == 't');
  std::puts("Goodbye.");
}
