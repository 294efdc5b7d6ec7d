public class TorusGameOfLife extends GameOfLife {
    public TorusGameOfLife() { super(); }
    public TorusGameOfLife(int size) { super(size); }
    public TorusGameOfLife(int[][] start) { super(start); }

    @Override
    public int neighbors(int row, int col) {
        int count = 0;
        for (int i = row - 1; i <= row + 1; i++)
            for (int j = col - 1; j <= col + 1; j++)
                count += previous[(i + size) % size][(j + size) % size];
        return count - previous[row][col];
    }
}
