#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static int rows, columns, wraps;

static void fail(const char *why) {
  fprintf(stderr, "%s\n", why);
  exit(1);
}

static int at(const char *grid, int r, int c) {
  if (!wraps && (r < 0 || c < 0 || r >= rows || c >= columns)) return 0;
  return grid[(r + rows) % rows * columns + (c + columns) % columns] == '*';
}

int main(int count, char **words) {
  int steps = 0, counts = 0;
  FILE *in = NULL;
  for (int flag; (flag = getopt(count, words, "i:n:ws")) != -1;) {
    if (flag == 'i') in = fopen(optarg, "r");
    else if (flag == 'n') steps = atoi(optarg);
    else if (flag == 'w') wraps = 1;
    else if (flag == 's') counts = 1;
    else fail("Unknown flag");
  }
  if (!in || fscanf(in, "%d %d", &rows, &columns) != 2) fail("Cannot read the file");
  int cells = rows * columns, alive = 0;
  char *grid = calloc(cells, 1);
  for (int i = 0; i < cells; i++)
    if (fscanf(in, " %c", grid + i) != 1) fail("The file is too short");
  fclose(in);
  while (steps--) {
    char *next = malloc(cells);
    for (int i = 0; i < cells; i++) {
      int block = 0;
      for (int k = 0; k < 9; k++) block += at(grid, i / columns + k / 3 - 1, i % columns + k % 3 - 1);
      next[i] = block == 3 || (block == 4 && grid[i] == '*') ? '*' : '.';
    }
    free(grid);
    grid = next;
  }
  for (int r = 0; r < rows; r++) printf("%.*s\n", columns, grid + r * columns);
  for (int i = 0; i < cells; i++) alive += grid[i] == '*';
  if (counts) fprintf(stderr, "%.3f%% alive\n", 100.0 * alive / cells);
  free(grid);
}
