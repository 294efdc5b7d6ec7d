package kit;

public abstract class Habitat {
  public abstract void set(int row, int column, boolean alive);

  public abstract boolean isAlive(int row, int column);

  protected int neighbours(int row, int column) {
    int count = 0;
    for (int k = 0; k < 9; k++) if (k != 4 && isAlive(row + k / 3 - 1, column + k % 3 - 1)) count++;
    return count;
  }
}
