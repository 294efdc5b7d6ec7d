import java.util.*;

public class FredkinCell extends Cell {
    public FredkinCell() { super(State.DEAD); }
    public FredkinCell(State s) { super(s); }

    public List<Point> getNeighbors(int x, int y, int size) {
        List<Point> points = new ArrayList<>();
        if (x > 0) points.add(new Point(x - 1, y));
        if (y > 0) points.add(new Point(x, y - 1));
        if (x + 1 < size) points.add(new Point(x + 1, y));
        if (y + 1 < size) points.add(new Point(x, y + 1));
        return points;
    }

    public State getNewState(int live) {
        if (state == State.DEAD) return live % 2 == 1 ? State.ALIVE : State.SAME;
        return live % 2 == 0 ? State.DEAD : State.SAME;
    }
}
