public class GameOfLife
{
    int[][] grid;
    int len;

    public GameOfLife() { this(3); }
    public GameOfLife(int s) { this(new int[s][s]); }
    public GameOfLife(int[][] arr)
    {
        len = arr.length;
        grid = new int[len][len];
        for (int i = 0; i < len; i++)
            System.arraycopy(arr[i], 0, grid[i], 0, len);
    }

    public int neighbors(int i, int j)
    {
        int num = 0;
        if (i > 0 && j > 0 && grid[i-1][j-1] == 1) num++;
        if (i > 0 && grid[i-1][j] == 1) num++;
        if (i > 0 && j < len-1 && grid[i-1][j+1] == 1) num++;
        if (j > 0 && grid[i][j-1] == 1) num++;
        if (j < len-1 && grid[i][j+1] == 1) num++;
        if (i < len-1 && j-1 > 0 && grid[i+1][j-1] == 1) num++;
        if (i < len-1 && grid[i+1][j] == 1) num++;
        if (i < len-1 && j < len-1 && grid[i+1][j+1] == 1) num++;
        return num;
    }

    public void oneStep()
    {
        int[][] temp = new int[len][len];
        for (int i = 0; i < len; i++)
        {
            for (int j = 0; j < len; j++)
            {
                int num = neighbors(i, j);
                if (grid[i][j] == 1 && num < 2)
                    temp[i][j] = 0; // lonely
                else if (grid[i][j] == 1 && num > 4)
                    temp[i][j] = 0; // crowded
                else if (grid[i][j] == 0 && num == 3)
                    temp[i][j] = 1;
                else
                    temp[i][j] = grid[i][j];
            }
        }
        grid = temp;
    }

    public void evolution(int n)
    {
        for (int k = 1; k <= n; k++)
            oneStep();
    }

    public int[][] getBoard() { return grid; }
}
