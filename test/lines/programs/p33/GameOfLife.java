public class GameOfLife {
    // there is an extra ring of cells all round so I don't need bounds checks
    protected int[][] area;
    protected int n;

    public GameOfLife() { this(12); }

    public GameOfLife(int n) {
        this.n = n;
        area = new int[n + 2][n + 2];
    }

    public GameOfLife(int[][] data) {
        this(data.length);
        for (int x = 0; x < n; x++)
            for (int y = 0; y < n; y++)
                area[x + 1][y + 1] = data[y][x];
    }

    public int neighbors(int x, int y) {
        int s = 0;
        for (int i = 0; i < 3; i++)
            s += area[x + i][y] + area[x + i][y + 1] + area[x + i][y + 2];
        return s - area[x + 1][y + 1];
    }

    public void oneStep() {
        int[][] fresh = new int[n + 2][n + 2];
        for (int x = 0; x < n; x++)
            for (int y = 0; y < n; y++) {
                int s = neighbors(x, y);
                if (s == 2) fresh[x + 1][y + 1] = area[x + 1][y + 1];
                if (s == 3) fresh[x + 1][y + 1] = 1;
            }
        area = fresh;
    }

    public void evolution(int steps) {
        int done = 1;
        while (done < steps) {
            oneStep();
            done++;
        }
    }

    public int[][] getBoard() {
        int[][] inner = new int[n][n];
        for (int x = 0; x < n; x++)
            System.arraycopy(area[x + 1], 1, inner[x], 0, n);
        return inner;
    }
}
