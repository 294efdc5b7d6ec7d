public class GameOfLife {
    protected static final int[][] AROUND = {
        {-1, -1}, {-1, 0}, {-1, 1},
        {0, 1}, {0, 1},
        {1, -1}, {1, 0}, {1, 1}
    };
    protected int[][] state;

    public GameOfLife() {
        state = new int[20][20];
    }

    public GameOfLife(int size) {
        state = new int[size][size];
    }

    public GameOfLife(int[][] state) {
        this.state = state;
    }

    public int neighbors(int row, int col) {
        int result = 0;
        for (int[] move : AROUND) {
            int r = row + move[0];
            int c = col + move[1];
            if (r < 0 || r >= state.length) continue;
            if (c < 0 || c >= state[r].length) continue;
            result += state[r][c];
        }
        return result;
    }

    private int decide(int now, int others) {
        if (others < 2 || others > 3) return 0;
        return others == 3 ? 1 : now;
    }

    public void oneStep() {
        int[][] buffer = new int[state.length][state[0].length];
        for (int row = 0; row < state.length; row++) {
            for (int col = 0; col < state[0].length - 1; col++) {
                buffer[row][col] = decide(state[row][col], neighbors(row, col));
            }
        }
        state = buffer;
    }

    public void evolution(int n) {
        for (int g = 0; g < n; g++) this.oneStep();
    }

    public int[][] getBoard() { return state; }
}
