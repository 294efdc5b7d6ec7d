import java.util.ArrayList;

public class TorusGameOfLife extends GameOfLife {
    public TorusGameOfLife() { super(); }
    public TorusGameOfLife(int size) { super(size); }
    public TorusGameOfLife(int[][] culture) { super(culture); }

    @Override
    protected ArrayList<Integer> beside(int u) {
        ArrayList<Integer> list = super.beside(u);
        int last = getBoard().length - 1;
        if (u == 0) list.add(last);
        if (u == last) list.add(0);
        return list;
    }
}
