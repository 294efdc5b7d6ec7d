public class TorusGameOfLife extends GameOfLife {
    public TorusGameOfLife() { super(); }
    public TorusGameOfLife(int width) { super(width); }
    public TorusGameOfLife(int[][] seed) { super(seed); }

    private int apart(int a, int b) {
        int d = Math.abs(a - b);
        return Math.min(d, width - d);
    }

    public int neigbors(int r, int c) {
        int found = 0;
        for (int id : living) {
            if (Math.max(apart(id / width, r), apart(id % width, c)) == 1) found++;
        }
        return found;
    }
}
