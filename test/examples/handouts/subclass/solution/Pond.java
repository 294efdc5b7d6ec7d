import kit.Habitat;

public class Pond extends Habitat {
  private boolean[][] cells;

  public Pond(int rows, int columns) {
    cells = new boolean[rows][columns];
  }

  @Override
  public void set(int row, int column, boolean alive) {
    cells[row][column] = alive;
  }

  @Override
  public boolean isAlive(int row, int column) {
    if (row < 0 || column < 0 || row >= cells.length || column >= cells[0].length) return false;
    return cells[row][column];
  }

  public void fillRandomly() {
    for (boolean[] line : cells) for (int c = 0; c < line.length; c++) line[c] = Math.random() < 0.5;
  }

  public void advance() {
    boolean[][] next = new boolean[cells.length][cells[0].length];
    for (int r = 0; r < cells.length; r++)
      for (int c = 0; c < cells[r].length; c++) next[r][c] = neighbours(r, c) == 3 || (neighbours(r, c) == 2 && cells[r][c]);
    cells = next;
  }
}
