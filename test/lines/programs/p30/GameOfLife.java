public class GameOfLife {
    protected int[][] oldGen;
    protected int[][] newGen;

    public GameOfLife() {
        this(6);
    }

    public GameOfLife(int side) {
        oldGen = new int[side][side];
        newGen = new int[side][side];
    }

    public GameOfLife(int[][] first) {
        oldGen = copyOf(first);
        newGen = copyOf(first);
    }

    private static int[][] copyOf(int[][] from) {
        int[][] to = new int[from.length][];
        for (int k = 0; k < from.length; k++) to[k] = from[k].clone();
        return to;
    }

    public void oneStep() {
        for (int p = 0; p < oldGen.length; p++) {
            for (int q = 0; q < oldGen[p].length; q++) {
                int near = neighbors(p, q);
                boolean stays = oldGen[p][q] == 1 && near == 2;
                newGen[p][q] = (stays || near == 3) ? 1 : 0;
            }
        }
    }

    public void evolution(int n) {
        for (int k = 0; k < n; k++) {
            oneStep();
            oldGen = copyOf(newGen);
        }
    }

    public int neighbors(int p, int q) {
        int near = 0;
        for (int k = 0; k < 9; k++) {
            if (k != 4) near += look(p + k / 3 - 1, q + k % 3 - 1);
        }
        return near;
    }

    protected int look(int p, int q) {
        try {
            return oldGen[p][q];
        } catch (ArrayIndexOutOfBoundsException e) {
            return 0;
        }
    }

    public int[][] getBoard() {
        return newGen;
    }
}
