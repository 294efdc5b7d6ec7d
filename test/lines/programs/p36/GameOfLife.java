public class GameOfLife {
    public boolean[][] life;

    public GameOfLife() { life = new boolean[9][9]; }

    public GameOfLife(int sz) { life = new boolean[sz][sz]; }

    public GameOfLife(int[][] nums) {
        life = new boolean[nums.length][nums.length];
        for (int i = 0; i < nums.length; i++)
            for (int k = 0; k < nums.length; k++)
                life[i][k] = nums[i][k] == 1;
    }

    public int neighbors(int row, int col) {
        int buddies = 0;
        for (int i = row - 1; i < row + 2; i++) {
            for (int k = col - 1; k < col + 2; k++) {
                if (i >= 0 && i < life.length && k >= 0 && k < life.length) {
                    if (i != row && k != col) {
                        if (life[i][k]) buddies++;
                    }
                }
            }
        }
        return buddies;
    }

    public void oneStep() {
        boolean[][] life2 = new boolean[life.length][life.length];
        for (int i = 0; i < life.length; i++)
            for (int k = 0; k < life.length; k++)
                life2[i][k] = neighbors(i, k) == 3 || (life[i][k] && neighbors(i, k) == 2);
        life = life2;
    }

    public void evolution(int n) {
        for (int i = 0; i < n; ++i) { oneStep(); }
    }

    public int[][] getBoard() {
        int[][] nums = new int[life.length][life.length];
        for (int i = 0; i < life.length; i++)
            for (int k = 0; k < life.length; k++)
                if (life[i][k]) nums[i][k] = 1;
        return nums;
    }
}
