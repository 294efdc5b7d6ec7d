public class TorusGameOfLife extends GameOfLife {
    public TorusGameOfLife() { super(); }
    public TorusGameOfLife(int side) { super(side); }
    public TorusGameOfLife(int[][] first) { super(first); }

    protected int look(int p, int q) {
        if (p == -1) p = oldGen.length - 1;
        if (p == oldGen.length) p = 0;
        if (q == -1) q = oldGen.length - 1;
        if (q == oldGen.length) q = 0;
        return oldGen[p][q];
    }
}
