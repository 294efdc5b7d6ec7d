public class TorusGameOfLife extends GameOfLife {
    public TorusGameOfLife() { super(); }
    public TorusGameOfLife(int dim) { super(dim); }
    public TorusGameOfLife(int[][] pattern) { super(pattern); }

    @Override
    public int neighbors(int y, int x) {
        int[][] w = getBoard();
        int n = w.length;
        int up = (y - 1 + n) % n;
        int down = (y + 1) % n;
        int left = (x - 1) % n;
        int right = (x + 1) % n;
        return w[up][left] + w[up][x] + w[up][right]
             + w[y][left] + w[y][right]
             + w[down][left] + w[down][x] + w[down][right];
    }
}
