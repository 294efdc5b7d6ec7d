import java.io.File;
import java.io.IOException;
import java.util.Scanner;

public class Colony {
  private final int rows;
  private final int columns;
  private boolean[][] grid;

  public Colony(String name) throws IOException {
    Scanner in = new Scanner(new File(name));
    rows = in.nextInt();
    columns = in.nextInt();
    grid = new boolean[rows][columns];
    for (boolean[] line : grid) for (int c = 0; c < columns; c++) line[c] = in.nextBoolean();
  }

  public boolean[][] getGrid() {
    return grid;
  }

  public void advance() {
    boolean[][] next = new boolean[rows][columns];
    for (int r = 0; r < rows; r++)
      for (int c = 0; c < columns; c++) {
        int block = 0;
        for (int k = 0; k < 9; k++) if (grid[(r + k / 3 - 1 + rows) % rows][(c + k % 3 - 1 + columns) % columns]) block++;
        next[r][c] = block == 3 || (block == 4 && grid[r][c]);
      }
    grid = next;
  }

  public int countAlive() {
    int count = 0;
    for (boolean[] line : grid) for (boolean cell : line) if (cell) count++;
    return count;
  }

  public int countGroups() {
    boolean[][] seen = new boolean[rows][columns];
    int groups = 0;
    for (int r = 0; r < rows; r++) for (int c = 0; c < columns; c++) if (visit(seen, r, c)) groups++;
    return groups;
  }

  private boolean visit(boolean[][] seen, int r, int c) {
    if (r < 0 || c < 0 || r >= rows || c >= columns) return visit(seen, (r + rows) % rows, (c + columns) % columns);
    if (seen[r][c] || !grid[r][c]) return false;
    seen[r][c] = true;
    for (int k = 0; k < 9; k++) visit(seen, r + k / 3 - 1, c + k % 3 - 1);
    return true;
  }
}
