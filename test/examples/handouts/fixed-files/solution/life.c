#include <stdio.h>
#include <string.h>

static char grid[100][100], next[100][100];

int main(void) {
  FILE *in = fopen("life.in", "r"), *out = fopen("life.out", "w");
  int task, rows, columns, steps;
  if (fscanf(in, "%d %d %d %d", &task, &rows, &columns, &steps) != 4) return 1;
  for (int r = 1; r <= rows; r++) fscanf(in, "%s", grid[r] + 1);
  for (int generation = 0; generation <= steps; generation++) {
    if (task == 2) fprintf(out, "%d", generation + 1);
    for (int r = 1; r <= rows; r++) {
      if (task == 1) fprintf(out, "%s\n", grid[r] + 1);
      for (int c = 1; c <= columns; c++) {
        int block = 0;
        for (int k = 0; k < 9; k++) block += grid[r + k / 3 - 1][c + k % 3 - 1] == 'X';
        next[r][c] = block == 3 || (block == 4 && grid[r][c] == 'X') ? 'X' : '+';
        if (task == 2 && next[r][c] != grid[r][c]) fprintf(out, " %d %d", r - 1, c - 1);
      }
    }
    fputs("\n", out);
    memcpy(grid, next, sizeof grid);
  }
}
