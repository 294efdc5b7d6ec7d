#include <cstdio>
#include <cstring>

// A Conway cell is * or a dot. A Fredkin cell is its age or a dash, and in a mixed world turns Conway at the age of 2.
inline bool isAlive(char cell) { return cell && cell != '.' && cell != '-'; }

inline char after(char cell, int around, int beside, bool isMixed) {
  if (cell == '*' || cell == '.') return around == 3 || (around == 2 && cell == '*') ? '*' : '.';
  if (beside % 2 == 0) return '-';
  if (cell == '-') return '0';
  return isMixed && cell == '1' ? '*' : cell + 1;
}

inline void run(char alive, char dead, bool isMixed) {
  static char grid[100][100], next[100][100];
  int rows, columns, count, steps, every;
  std::scanf("%d %d %d", &rows, &columns, &count);
  for (int r = 1; r <= rows; r++) std::memset(grid[r] + 1, dead, columns);
  for (int r, c; count-- && std::scanf("%d %d", &r, &c);) grid[r + 1][c + 1] = alive;
  std::scanf("%d %d", &steps, &every);
  std::printf("*** Life %dx%d ***\n", rows, columns);
  for (int generation = 0; generation <= steps; generation++) {
    int population = 0;
    for (int r = 1; r <= rows; r++)
      for (int c = 1; c <= columns; c++) {
        int around = 0, beside = 0;
        for (int k = 0; k < 9; k++)
          if (k != 4 && isAlive(grid[r + k / 3 - 1][c + k % 3 - 1])) around++, beside += k % 2;
        population += isAlive(grid[r][c]);
        next[r][c] = after(grid[r][c], around, beside, isMixed);
      }
    if (generation % every == 0) {
      std::printf("\nGeneration = %d, Population = %d.\n", generation, population);
      for (int r = 1; r <= rows; r++) std::puts(grid[r] + 1);
    }
    std::memcpy(grid, next, sizeof grid);
  }
}
