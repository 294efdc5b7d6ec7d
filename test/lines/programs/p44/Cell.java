import java.util.List;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;

public abstract class Cell extends Rectangle {
    public enum State { DEAD, ALIVE, SAME }
    protected State state;

    Cell(State s) { if (s == State.ALIVE) born(); else dies(); }
    public State getState() { return state; }
    public void born() { state = State.ALIVE; setFill(Color.BLACK); }
    public void dies() { state = State.DEAD; setFill(Color.WHITE); }
    public abstract List<Point> getNeighbors(int x, int y, int size);
    public abstract State getNewState(int live);
}
