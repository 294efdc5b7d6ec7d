import java.util.Arrays;

public class GameOfLife {
    private int dim;
    private int[][] world;

    public GameOfLife() { this(8); }

    public GameOfLife(int dim) {
        this.dim = dim;
        this.world = new int[dim][dim];
    }

    public GameOfLife(int[][] pattern) {
        this(pattern.length);
        for (int y = 0; y < dim; y++)
            world[y] = Arrays.copyOf(pattern[y], dim);
    }

    public int[][] getBoard() { return world; }

    public int neighbors(int y, int x) {
        int alive = 0;
        for (int a = Math.max(0, y - 1); a <= Math.min(dim - 1, y + 1); a++)
            for (int b = Math.max(0, x - 1); b <= Math.min(dim - 1, x + 1); b++)
                if ((a != y || b != x) && world[a][b] == 1)
                    alive++;
        return alive;
    }

    public void oneStep() {
        int[][] counts = new int[dim][dim];
        for (int y = 0; y < dim; y++)
            for (int x = 0; x < dim; x++)
                counts[y][x] = neighbors(y, x);
        for (int y = 0; y < dim; y++)
            for (int x = 0; x < dim; x++) {
                if (counts[y][x] == 3) world[y][x] = 1;
                else if (counts[y][x] != 2) world[y][x] = 0;
            }
    }

    public void evolution(int n) {
        while (n > 0) {
            oneStep();
            n--;
        }
    }
}
