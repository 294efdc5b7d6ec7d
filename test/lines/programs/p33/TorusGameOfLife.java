public class TorusGameOfLife extends GameOfLife {
    public TorusGameOfLife() { super(); }
    public TorusGameOfLife(int n) { super(n); }
    public TorusGameOfLife(int[][] data) { super(data); }

    public int neighbors(int x, int y) {
        int s = 0;
        for (int i = n - 1; i <= n + 1; i++)
            for (int j = n - 1; j <= n + 1; j++)
                s += area[(x + i) % n + 1][(y + j) % n + 1];
        return s - area[x + 1][y + 1];
    }
}
