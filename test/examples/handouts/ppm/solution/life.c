#include <stdlib.h>
#include "image.h"

int main(int count, char **words) {
  if (count != 3) return 1;
  Image old = load(words[1]), next = load(words[1]);
  long rule = strtol(words[2], NULL, 16);
  int rows = old.rows, columns = old.columns;
  for (int i = 0; i < rows * columns; i++) {
    int alive = old.pixels[i][0] > 0, near = -alive;
    for (int k = 0; k < 9; k++) {
      int r = (i / columns + k / 3 - 1 + rows) % rows, c = (i + k % 3 - 1 + columns) % columns;
      near += old.pixels[r * columns + c][0] > 0;
    }
    for (int k = 0; k < 3; k++) next.pixels[i][k] = 255 * (rule >> (9 * alive + near) & 1);
  }
  show(next);
  free(old.pixels);
  free(next.pixels);
}
