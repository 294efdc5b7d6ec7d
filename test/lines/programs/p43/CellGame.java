import java.io.File;
import java.io.FileNotFoundException;
import java.util.Scanner;

public class CellGame {
    private boolean[] strip;
    private int side;
    private int variant;

    private int bit(int index) {
        return index >= 0 && index < strip.length && strip[index] ? 1 : 0;
    }

    private boolean survives(int p) {
        boolean hasLeft = p % side > 0;
        boolean hasRight = p % side < side;
        int near = bit(p - side) + bit(p + side);
        if (hasLeft) near += bit(p - 1);
        if (hasRight) near += bit(p + 1);
        if (variant == 1) {
            return near == 1;
        }
        if (hasLeft) near += bit(p - side - 1) + bit(p + side - 1);
        if (hasRight) near += bit(p - side + 1) + bit(p + side + 1);
        return strip[p] ? near == 2 || near == 3 : near == 3;
    }

    private void play(int turns) {
        int turn = 0;
        do {
            StringBuilder text = new StringBuilder("generation " + turn + ":\n");
            boolean[] upcoming = new boolean[strip.length];
            for (int p = 0; p < strip.length; p++) {
                text.append(strip[p] ? '@' : '.').append((p + 1) % side == 0 ? '\n' : ' ');
                upcoming[p] = survives(p);
            }
            System.out.print(text);
            strip = upcoming;
            turn++;
        } while (turn <= turns);
    }

    public static void main(String[] args) throws FileNotFoundException {
        CellGame game = new CellGame();
        Scanner reader = new Scanner(new File(args[0]));
        game.variant = reader.nextInt();
        game.side = reader.nextInt();
        game.strip = new boolean[game.side * game.side];
        while (reader.hasNextInt()) {
            game.strip[reader.nextInt() * game.side + reader.nextInt()] = true;
        }
        game.play(Integer.parseInt(args[1]));
    }
}
