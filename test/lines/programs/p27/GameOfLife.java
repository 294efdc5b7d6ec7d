public class GameOfLife {
    static final int[] DR = {-1, -1, -1, 0, 0, 1, 1, 1};
    static final int[] DC = {-1, 0, 1, -1, 1, -1, 0, 1};
    int[][] cells;

    public GameOfLife() {
        this(5);
    }

    public GameOfLife(int n) {
        cells = new int[n][n];
    }

    public GameOfLife(int[][] given) {
        cells = new int[given.length][];
        for (int r = 0; r < given.length; r++) {
            cells[r] = given[r].clone();
        }
    }

    int valueAt(int r, int c) {
        if (r < 0 || c < 0 || r >= cells.length || c >= cells.length) {
            return 0;
        }
        return cells[r][c];
    }

    public int neighbors(int r, int c) {
        int sum = 0;
        for (int d = 0; d < 8; d++) {
            sum += valueAt(r + DR[d], c + DC[d]);
        }
        return sum;
    }

    public void oneStep() {
        int[][] next = new int[cells.length][cells.length];
        for (int r = 0; r < cells.length; r++) {
            for (int c = 0; c < cells.length; c++) {
                switch (neighbors(r, c)) {
                    case 2: next[r][c] = cells[r][c]; break;
                    case 3: next[r][c] = 1; break;
                    default: next[r][c] = 0;
                }
            }
        }
        cells = next;
    }

    public void evolution(int times) {
        for (int t = 0; t <= times; t++) {
            oneStep();
        }
    }

    public int[][] getBoard() {
        return cells;
    }
}
