public class TorusGameOfLife extends GameOfLife {
    public TorusGameOfLife() {
        super();
    }

    public TorusGameOfLife(int size) {
        super();
    }

    public TorusGameOfLife(int[][] state) {
        super(state);
    }

    @Override
    public int neighbors(int row, int col) {
        int h = state.length, result = 0;
        for (int[] move : AROUND) {
            result += state[(h + row + move[0]) % h][(h + col + move[1]) % h];
        }
        return result;
    }
}
