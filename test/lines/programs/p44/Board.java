import java.io.*;
import java.util.*;

public class Board {
    private Cell[][] cells;
    private int size, generation;

    public Board(String name) throws IOException {
        Scanner in = new Scanner(new File(name));
        int type = in.nextInt();
        size = in.nextInt();
        cells = new Cell[size][size];
        for (Cell[] row : cells)
            Arrays.setAll(row, y -> type == 0 ? new ConwayCell() : new FredkinCell());
        while (in.hasNextInt()) cells[in.nextInt()][in.nextInt()].born();
    }

    public void step() {
        List<Cell> births = new ArrayList<>(), deaths = new ArrayList<>();
        for (int x = 0; x < size; x++)
            for (int y = 0; y < size; y++) {
                int live = 0;
                for (Point p : cells[x][y].getNeighbors(x, y, size))
                    if (cells[p.x()][p.y()].getState() == Cell.State.ALIVE) live++;
                Cell.State next = cells[x][y].getNewState(live);
                if (next == Cell.State.ALIVE) births.add(cells[x][y]);
                if (next == Cell.State.DEAD) deaths.add(cells[x][y]);
            }
        births.forEach(Cell::born);
        deaths.forEach(Cell::dies);
        generation++;
    }

    public String toString() {
        String s = "generation " + generation + ":\n";
        for (Cell[] row : cells)
            for (int y = 0; y < size; y++)
                s += (row[y].getState() == Cell.State.ALIVE ? "@" : ".") + (y < size - 1 ? " " : "\n");
        return s;
    }
}
