import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

public class Life {
  static boolean[][] read(String name) throws IOException {
    List<String> lines = Files.readAllLines(Path.of(name));
    int width = 0;
    for (String line : lines) width = Math.max(width, line.length());
    boolean[][] grid = new boolean[lines.size() + 2][width + 2];
    for (int r = 0; r < lines.size(); r++)
      for (int c = 0; c < lines.get(r).length(); c++) grid[r + 1][c + 1] = lines.get(r).charAt(c) == '*';
    return grid;
  }

  static int countNeighbours(boolean[][] grid, int row, int column) {
    int count = 0;
    for (int k = 0; k < 9; k++) if (k != 4 && grid[row + k / 3 - 1][column + k % 3 - 1]) count++;
    return count;
  }

  static boolean livesOn(int neighbours, boolean alive) {
    return neighbours == 3 || (alive && neighbours == 2);
  }

  static boolean[][] nextGeneration(boolean[][] grid) {
    boolean[][] next = new boolean[grid.length][grid[0].length];
    for (int r = 1; r < grid.length - 1; r++)
      for (int c = 1; c < grid[r].length - 1; c++) next[r][c] = livesOn(countNeighbours(grid, r, c), grid[r][c]);
    return next;
  }

  static void print(boolean[][] grid) {
    for (int r = 1; r < grid.length - 1; r++) {
      for (int c = 1; c < grid[r].length - 1; c++) System.out.print(grid[r][c] ? '*' : ' ');
      System.out.println();
    }
  }
}
