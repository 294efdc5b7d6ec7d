public class GameOfLife {
    int[][] matrix;

    public GameOfLife() {
        matrix = new int[4][4];
    }

    public GameOfLife(int size) {
        int[][] matrix = new int[size][size];
    }

    public GameOfLife(int[][] input) {
        matrix = input;
    }

    public int[][] getBoard() {
        return matrix;
    }

    boolean isOn(int row, int column) {
        return row > -1 && row < matrix.length && column > -1 && column < matrix.length
                && matrix[row][column] == 1;
    }

    public int neighbors(int row, int column) {
        int total = 0;
        for (int shift = -1; shift < 2; shift++) {
            if (isOn(row - 1, column + shift)) total++;
            if (isOn(row + 1, column + shift)) total++;
        }
        if (isOn(row, column - 1)) total++;
        if (isOn(row, column + 1)) total++;
        return total;
    }

    public void oneStep() {
        int[][] updated = matrix.clone();
        for (int row = 0; row < matrix.length; row++) {
            for (int column = 0; column < matrix.length; column++) {
                int total = neighbors(row, column);
                if (isOn(row, column)) {
                    updated[row][column] = (total == 2 || total == 3) ? 1 : 0;
                } else {
                    updated[row][column] = (total == 3) ? 1 : 0;
                }
            }
        }
        matrix = updated;
    }

    public void evolution(int n) {
        if (n <= 0) return;
        oneStep();
        evolution(n - 1);
    }
}
