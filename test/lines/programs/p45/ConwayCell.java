public class ConwayCell extends Cell {
    public ConwayCell() { dies(); }
    public ConwayCell(State given) { if (given == State.ALIVE) born(); else dies(); }

    int[][] moves() {
        return new int[][] {{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1}};
    }

    public State getNewState(int n) {
        if (!isAlive() && n == 3) return State.ALIVE;
        if (isAlive() && n != 2 && n != 3) return State.DEAD;
        return State.SAME;
    }
}
