#include <stdio.h>
#include <stdlib.h>

#define MAX 100

int board[MAX][MAX], scratch[MAX][MAX];
int n, type;

int count(int r, int c)
{
    int i, j, total = 0;
    for (i = r - 1; i <= r + 1; i++)
        for (j = c - 1; j <= c + 1; j++) {
            if (i < 0 || j < 0 || i >= n || j >= n) continue;
            if (i == r && j == c) continue;
            if (type == 1 && i != r && j != c) continue;
            total += board[i][j];
        }
    return total;
}

void step(void)
{
    int r, c;
    for (r = 0; r < n; r++)
        for (c = 0; c < n; c++) {
            int k = count(r, c);
            if (type == 1) scratch[r][c] = k % 2;
            else scratch[r][c] = k == 3 || (k == 2 && board[r][c]);
        }
    for (r = 0; r < n; r++)
        for (c = 0; c < n; c++)
            board[r][c] = scratch[c][r];
}

int main(int argc, char *argv[])
{
    int r, c, g;
    FILE *fp = fopen(argv[1], "r");
    if (fp == NULL) return 1;
    fscanf(fp, "%d %d", &type, &n);
    while (fscanf(fp, "%d %d", &r, &c) == 2) board[r][c] = 1;
    fclose(fp);
    for (g = 0; g <= atoi(argv[2]); g++) {
        printf("generation %d:\n", g);
        for (r = 0; r < n; r++)
            for (c = 0; c < n; c++)
                printf("%c%c", board[r][c] ? '@' : '.', c == n - 1 ? '\n' : ' ');
        step();
    }
    return 0;
}
