import java.util.*;

public class ConwayCell extends Cell {
    public ConwayCell() { super(State.DEAD); }
    public ConwayCell(State s) { super(s); }

    public List<Point> getNeighbors(int x, int y, int size) {
        List<Point> points = new ArrayList<>();
        for (int i = Math.max(x - 1, 0); i < Math.min(x + 2, size - 1); i++)
            for (int j = Math.max(y - 1, 0); j < Math.min(y + 2, size); j++)
                if (i != x || j != y) points.add(new Point(i, j));
        return points;
    }

    public State getNewState(int live) {
        if (state == State.DEAD) return live == 3 ? State.ALIVE : State.SAME;
        return live < 2 || live > 3 ? State.DEAD : State.SAME;
    }
}
