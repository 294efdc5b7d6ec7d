import java.util.ArrayList;

public class GameOfLife {
    private int[][] dish;

    public GameOfLife() { this(15); }

    public GameOfLife(int size) { dish = new int[size][size]; }

    public GameOfLife(int[][] culture) {
        this(culture.length);
        for (int u = 0; u < dish.length; u++) dish[u] = culture[u].clone();
    }

    public int[][] getBoard() { return dish; }

    protected ArrayList<Integer> beside(int u) {
        ArrayList<Integer> list = new ArrayList<>();
        list.add(u);
        if (u != 0) list.add(u - 1);
        if (u != dish.length - 1) list.add(u + 1);
        return list;
    }

    public int neighbors(int u, int v) {
        int germs = -dish[u][v];
        for (int a : beside(u))
            for (int b : beside(v))
                germs += dish[a][b];
        return germs;
    }

    public void oneStep() {
        ArrayList<int[]> changes = new ArrayList<>();
        for (int u = 0; u < dish.length; u++) {
            for (int v = 0; v < dish.length; v++) {
                int germs = neighbors(u, v);
                if (dish[u][v] == 1 && (germs < 2 || germs > 3))
                    changes.add(new int[] {u, v, 0});
                if (dish[u][v] == 1 && germs == 3)
                    changes.add(new int[] {u, v, 1});
            }
        }
        for (int[] change : changes) dish[change[0]][change[1]] = change[2];
    }

    public void evolution(int n) {
        for (int day = 0; day < n; day++);
            oneStep();
    }
}
