public class GameOfLife {
    protected int size;
    protected int[][] board;
    protected int[][] previous;

    public GameOfLife() { this(10); }

    public GameOfLife(int size) {
        this.size = size;
        board = new int[size][size];
        previous = new int[size][size];
    }

    public GameOfLife(int[][] start) {
        board = new int[start.length][start.length];
        previous = new int[start.length][start.length];
        for (int i = 0; i < start.length; i++)
            for (int j = 0; j < start.length; j++) {
                previous[i][j] = start[i][j];
                board[i][j] = start[i][j];
            }
    }

    public int[][] getBoard() { return board; }

    public int neighbors(int row, int col) {
        int count = 0;
        for (int i = row - 1; i <= row + 1; i++)
            for (int j = col - 1; j <= col + 1; j++)
                if (i >= 0 && j >= 0 && i < size && j < size)
                    count += previous[i][j];
        return count - previous[row][col];
    }

    public void oneStep() {
        for (int i = 0; i < size; i++)
            for (int j = 0; j < size; j++) {
                int n = neighbors(i, j);
                if (n == 3 || (n == 2 && previous[i][j] == 1)) board[i][j] = 1;
                else board[i][j] = 0;
            }
        for (int i = 0; i < size; i++)
            previous[i] = board[i].clone();
    }

    public void evolution(int n) {
        for (int i = 0; i < n; i++) oneStep();
    }
}
