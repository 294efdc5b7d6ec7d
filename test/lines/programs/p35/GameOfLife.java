public class GameOfLife {
    int edge;
    int[] tiles;

    GameOfLife() { this(7); }

    GameOfLife(int edge) {
        this.edge = edge;
        tiles = new int[edge * edge];
    }

    GameOfLife(int[][] setup) {
        this(setup.length);
        for (int a = 0; a < edge; a++) {
            for (int b = 0; b < edge; b++) {
                setup[a][b] = tiles[a * edge + b];
            }
        }
    }

    int fix(int index) {
        return index < edge ? index : -1;
    }

    int neighbors(int a, int b) {
        int cnt = 0;
        for (int da = -1; da <= 1; da++) {
            for (int db = -1; db <= 1; db++) {
                int na = fix(a + da), nb = fix(b + db);
                if (na == -1 || nb == -1 || (da == 0 && db == 0)) continue;
                cnt += tiles[na * edge + nb];
            }
        }
        return cnt;
    }

    void oneStep() {
        int[] coming = new int[tiles.length];
        for (int t = 0; t < tiles.length; t++) {
            int cnt = neighbors(t / edge, t % edge);
            if (cnt == 3 || cnt + tiles[t] == 3) coming[t] = 1;
        }
        tiles = coming;
    }

    void evolution(int n) {
        for (int i = n; i > 0; i--) oneStep();
    }

    int[][] getBoard() {
        int[][] square = new int[edge][edge];
        for (int t = 0; t < tiles.length; t++) square[t / edge][t % edge] = tiles[t];
        return square;
    }
}
