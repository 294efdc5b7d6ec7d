import java.util.HashSet;
import java.util.Set;

public class GameOfLife {
    protected Set<Integer> living = new HashSet<>();
    protected int width;

    public GameOfLife() { width = 10; }

    public GameOfLife(int width) { this.width = width; }

    public GameOfLife(int[][] seed) {
        width = seed.length;
        for (int id = 0; id < width * width; id++) {
            if (seed[id / width][id % width] != 0) living.add(id);
        }
    }

    public int neighbors(int r, int c) {
        int found = 0;
        for (int id : living) {
            int gap = Math.max(Math.abs(id / width - r), Math.abs(id % width - c));
            if (gap == 1) found++;
        }
        return found;
    }

    public void oneStep() {
        Set<Integer> after = new HashSet<>();
        for (int id = 0; id < width * width; id++) {
            int found = neighbors(id / width, id % width);
            if (found == 3 || found == 2 && living.contains(id)) after.add(id);
        }
        living = after;
    }

    public void evolution(int rounds) {
        for (; rounds > 0; rounds--) oneStep();
    }

    public int[][] getBoard() {
        int[][] picture = new int[width][width];
        for (int id : living) picture[id / width][id % width] = 1;
        return picture;
    }
}
