#include <course.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int rows, columns, threads, grid[100][100], next[100][100];

static void *step(void *first) {
  for (long r = (long)first; r < rows; r += threads)
    for (int c = 0; c < columns; c++) {
      int block = 0;
      for (int k = 0; k < 9; k++) block += grid[(r + k / 3 - 1 + rows) % rows][(c + k % 3 - 1 + columns) % columns];
      next[r][c] = block == 3 || (block == 4 && grid[r][c]);
    }
  return NULL;
}

int main(int count, char **words) {
  FILE *in = fopen(words[1], "r");
  int rounds;
  pthread_t workers[MOST_THREADS];
  threads = atoi(words[2]);
  fscanf(in, "%d %d %d %d", &rows, &columns, &rounds, &count);
  for (int r, c; fscanf(in, "%d %d", &r, &c) == 2;) grid[r][c] = 1;
  for (int round = 0; round <= rounds; round++) {
    int alive = 0;
    fprintf(stderr, "Round: %3d\n", round);
    for (int r = 0; r < rows; r++) {
      for (int c = 0; c < columns; c++) alive += grid[r][c], fprintf(stderr, " %c", ".@"[grid[r][c]]);
      fputs("\n", stderr);
    }
    fprintf(stderr, "Live cells: %d\n\n", alive);
    for (long t = 0; t < threads; t++) pthread_create(workers + t, NULL, step, (void *)t);
    for (int t = 0; t < threads; t++) pthread_join(workers[t], NULL);
    memcpy(grid, next, sizeof grid);
  }
}
