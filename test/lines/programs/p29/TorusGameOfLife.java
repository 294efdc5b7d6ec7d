public class TorusGameOfLife extends GameOfLife
{
    public TorusGameOfLife() { super(); }
    public TorusGameOfLife(int s) { super(s); }
    public TorusGameOfLife(int[][] arr) { super(arr); }

    public int neighbors(int i, int j)
    {
        int num = 0;
        for (int a : new int[] {len - 1, 0, 1})
            for (int b : new int[] {len - 1, 0, 1})
                if (a + b > 0)
                    num += grid[(i + a) % len][(j + b) % len];
        return num;
    }
}
