import java.util.Scanner;

public class Board {
    Cell[][] grid;
    int n;
    int gen = 0;

    public Board(String fileName) throws Exception {
        Scanner scan = new Scanner(new java.io.File(fileName));
        boolean conway = scan.nextInt() == 0;
        n = scan.nextInt();
        grid = new Cell[n][n];
        for (int k = 0; k < n * n; k++) grid[k / n][k % n] = conway ? new ConwayCell() : new FredkinCell();
        while (scan.hasNextInt()) grid[scan.nextInt()][scan.nextInt()].born();
    }

    public void step() {
        State[][] plan = new State[n][n];
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++) {
                long on = grid[i][j].getNeighbors(i, j, n).stream().filter(p -> grid[p.x][p.y].isAlive()).count();
                plan[i][j] = grid[i][j].getNewState((int) on);
            }
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++) {
                if (plan[i][j] == State.ALIVE) grid[i][j].born();
                else if (plan[i][j] == State.DEAD) grid[i][j].dies();
            }
    }

    public String toString() {
        StringBuilder sb = new StringBuilder("generation " + gen + ":\n");
        for (int k = 0; k < n * n; k++)
            sb.append(grid[k / n][k % n].isAlive() ? '@' : '.').append(k % n == n - 1 ? '\n' : ' ');
        return sb.toString();
    }
}
