public class TorusGameOfLife extends GameOfLife {
    public TorusGameOfLife() { super(); }
    public TorusGameOfLife(int size) { super(size); }
    public TorusGameOfLife(int[][] map) { super(map); }

    protected int cell(int r, int c) {
        return map[(r + map.length) % map.length][(c + map.length) % map.length];
    }
}
