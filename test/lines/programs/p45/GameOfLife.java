public class GameOfLife {
    public static void main(String[] args) throws Exception {
        Board b = new Board(args[0]);
        for (int i = 0; i < 10; i++, b.step()) System.out.println(b);
    }
}
