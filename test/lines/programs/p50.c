#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void breed(const char *src, char *dst, int w, int fredkin) {
    for (int y = 1; y < w - 1; y++) {
        for (int x = 1; x < w - 1; x++) {
            const char *p = src + y * w + x;
            int s = p[-1] + p[1] + p[-w] + p[w];
            if (!fredkin)
                s += p[-w - 1] + p[-w + 1] + p[w - 1] + p[w + 1];
            if (fredkin ? s % 2 : (s == 3 || (s == 2 && *p)))
                dst[y * w + x] = 1;
        }
    }
}

int main(int argc, char **argv) {
    int fredkin, size, y, x;
    FILE *in = fopen(argv[1], "r");
    if (!in || fscanf(in, "%d%d", &fredkin, &size) != 2) return 1;
    int w = size + 2;
    char *front = calloc(w * w, 1);
    char *back = calloc(w * w, 1);
    while (fscanf(in, "%d%d", &y, &x) == 2)
        front[(y + 1) * w + x + 1] = 1;

    for (int t = 0; t <= atoi(argv[2]); t++) {
        printf("generation %d:\n", t);
        for (y = 1; y <= size; y++) {
            for (x = 1; x <= size; x++) {
                putchar(front[y * w + x] ? '@' : '.');
                putchar(x < size ? ' ' : '\n');
            }
        }
        breed(front, back, w, fredkin);
        char *hold = front;
        front = back;
        back = hold;
    }
    free(front);
    free(back);
    return 0;
}
