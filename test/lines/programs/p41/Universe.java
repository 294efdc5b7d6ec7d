import java.util.*;

public class Universe {
    record Spot(int row, int col) { }

    private Set<Spot> alive = new HashSet<>();
    private int kind;
    private int size;

    Universe(int kind, int size) {
        kind = kind;
        this.size = size;
    }

    void put(int row, int col) {
        alive.add(new Spot(row, col));
    }

    int crowd(Spot s) {
        int people = 0;
        for (int r = s.row() - 1; r <= s.row() + 1; r++) {
            for (int c = s.col() - 1; c <= s.col() + 1; c++) {
                int away = Math.abs(r - s.row()) + Math.abs(c - s.col());
                if (away == 0 || (kind == 1 && away == 2)) continue;
                boolean onBoard = r > 0 && r < size && c >= 0 && c < size;
                if (onBoard && alive.contains(new Spot(r, c))) people++;
            }
        }
        return people;
    }

    void advance() {
        Set<Spot> next = new HashSet<>();
        for (int i = 0; i < size * size; i++) {
            Spot s = new Spot(i / size, i % size);
            int people = crowd(s);
            if (kind == 1 ? people % 2 == 1 : people == 3 || people == 2 && alive.contains(s)) next.add(s);
        }
        alive = next;
    }

    void print() {
        for (int r = 0; r < size; r++) {
            StringJoiner line = new StringJoiner(" ");
            for (int c = 0; c < size; c++) line.add(alive.contains(new Spot(r, c)) ? "@" : ".");
            System.out.println(line);
        }
    }
}
