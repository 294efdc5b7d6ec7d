import java.nio.file.*;
import java.util.*;

public class Simulation {
    static char[][] field;
    static boolean fredkin;

    static int occupied(int y, int x) {
        if (y >= 0 && y < field.length) {
            if (x >= 0 && x <= field.length) {
                if (field[y][x] == '@') return 1;
            }
        }
        return 0;
    }

    static char nextChar(int y, int x) {
        int sides = occupied(y - 1, x) + occupied(y + 1, x) + occupied(y, x - 1) + occupied(y, x + 1);
        if (fredkin) return sides % 2 == 0 ? '.' : '@';
        int all = sides + occupied(y - 1, x - 1) + occupied(y - 1, x + 1)
                + occupied(y + 1, x - 1) + occupied(y + 1, x + 1);
        if (all == 2) return field[y][x];
        return all == 3 ? '@' : '.';
    }

    public static void main(String[] args) throws Exception {
        String[] tokens = Files.readString(Path.of(args[0])).trim().split("\\s+");
        fredkin = tokens[0].equals("1");
        int size = Integer.parseInt(tokens[1]);
        field = new char[size][size];
        for (char[] row : field) Arrays.fill(row, '.');
        for (int t = 2; t < tokens.length; t += 2)
            field[Integer.parseInt(tokens[t])][Integer.parseInt(tokens[t + 1])] = '@';

        for (int round = 0; round <= Integer.parseInt(args[1]); round++) {
            System.out.println("generation " + round + ":");
            for (char[] row : field)
                System.out.println(String.join(" ", new String(row).split("")));
            char[][] copy = new char[size][size];
            for (int y = 0; y < size; y++)
                for (int x = 0; x < size; x++)
                    copy[y][x] = nextChar(y, x);
            field = copy;
        }
    }
}
