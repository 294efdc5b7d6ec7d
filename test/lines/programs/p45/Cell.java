import java.util.*;
import javafx.scene.paint.Color;

public abstract class Cell extends javafx.scene.shape.Rectangle {
    State state;

    public void born() { state = State.ALIVE; this.setFill(Color.BLACK); }
    public void dies() { state = State.DEAD; this.setFill(Color.WHITE); }
    public boolean isAlive() { return state == State.ALIVE; }
    abstract int[][] moves();
    public abstract State getNewState(int n);

    public List<Point> getNeighbors(int x, int y, int size) {
        List<Point> ok = new LinkedList<>();
        for (int[] m : moves()) ok.add(new Point(x + m[0], y + m[1]));
        ok.removeIf(p -> p.x < 0 || p.y < 0 || p.x >= size || p.y >= size);
        return ok;
    }
}
