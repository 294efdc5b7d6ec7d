public class TorusGameOfLife extends GameOfLife {
    public TorusGameOfLife() { super(); }
    public TorusGameOfLife(int sz) { super(sz); }
    public TorusGameOfLife(int[][] nums) { super(nums); }

    public int neighbors(int row, int col) {
        int end = life.length - 1;
        int top = row == 0 ? end : row - 1;
        int bottom = row == end ? 1 : row + 1;
        int west = col == 0 ? end : col - 1;
        int east = col == end ? 0 : col + 1;
        boolean[] ring = {life[top][west], life[top][col], life[top][east], life[row][west],
            life[row][east], life[bottom][west], life[bottom][col], life[bottom][east]};
        int buddies = 0;
        for (boolean on : ring) if (on) buddies++;
        return buddies;
    }
}
