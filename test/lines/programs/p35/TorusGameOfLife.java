public class TorusGameOfLife extends GameOfLife {
    TorusGameOfLife() { }
    TorusGameOfLife(int edge) { super(edge); }
    TorusGameOfLife(int[][] setup) { super(setup); }

    int fix(int index) {
        return (index + edge) % edge;
    }
}
