#include <stdio.h>
#include <stdlib.h>
#include "image.h"

Image load(const char *path) {
  Image image;
  FILE *in = fopen(path, "r");
  fscanf(in, "P3 %d %d 255", &image.columns, &image.rows);
  image.pixels = calloc(image.rows * image.columns, sizeof *image.pixels);
  for (int i = 0; i < image.rows * image.columns; i++) {
    int *p = image.pixels[i];
    fscanf(in, "%d %d %d", p, p + 1, p + 2);
  }
  fclose(in);
  return image;
}

void show(Image image) {
  printf("P3\n%d %d\n255\n", image.columns, image.rows);
  for (int i = 0; i < image.rows * image.columns; i++) {
    int *p = image.pixels[i];
    printf("%3d %3d %3d%s", p[0], p[1], p[2], (i + 1) % image.columns ? "   " : "\n");
  }
}
