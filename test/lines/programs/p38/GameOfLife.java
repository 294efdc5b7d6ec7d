import java.util.stream.IntStream;

public class GameOfLife {
    protected int[][] map;

    public GameOfLife() { this(10); }
    public GameOfLife(int size) { map = new int[size][size]; }
    public GameOfLife(int[][] map) { this.map = map; }

    protected int cell(int r, int c) {
        boolean off = Math.min(r, c) < 0 || Math.max(r, c) >= map.length;
        return off ? 0 : map[r][c];
    }

    public int neighbors(int r, int c) {
        return IntStream.rangeClosed(r - 1, r + 1)
                .map(i -> cell(i, c - 1) + cell(i, c) + cell(i, c + 1))
                .sum() - map[r][c];
    }

    public void oneStep() {
        int size = map.length();
        int[][] newMap = new int[size][size];
        for (int r = 0; r < size; r++) {
            for (int c = 0; c < size; c++) {
                int k = neighbors(r, c);
                newMap[r][c] = k == 2 ? map[r][c] : k == 3 ? 1 : 0;
            }
        }
        map = newMap;
    }

    public void evolution(int n) {
        IntStream.range(0, n).forEach(i -> oneStep());
    }

    public int[][] getBoard() { return map; }
}
