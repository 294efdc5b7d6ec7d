public class TorusGameOfLife extends GameOfLife {
    public TorusGameOfLife() { }
    public TorusGameOfLife(int n) { super(n); }
    public TorusGameOfLife(int[][] given) { super(given); }

    int valueAt(int r, int c) {
        return cells[Math.floorMod(r, cells.length)][Math.floorMod(c, cells.length)];
    }
}
