public class FredkinCell extends Cell {
    public FredkinCell() { dies(); }
    public FredkinCell(State given) { if (given == State.ALIVE) born(); else dies(); }

    int[][] moves() {
        return new int[][] {{1, 0}, {0, -1}, {0, 1}, {1, 0}};
    }

    public State getNewState(int n) {
        boolean odd = n % 2 != 0;
        if (odd == isAlive()) return State.SAME;
        return odd ? State.ALIVE : State.DEAD;
    }
}
