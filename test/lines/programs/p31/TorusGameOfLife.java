public class TorusGameOfLife extends GameOfLife {
    public TorusGameOfLife() { super(); }
    public TorusGameOfLife(int size) { super(size); }
    public TorusGameOfLife(int[][] input) { super(input); }

    @Override
    boolean isOn(int row, int column) {
        int m = matrix.length;
        return super.isOn((row + m) % m, (column + m) % m);
    }
}
