public class GameOfLife {
    public static void main(String[] args) throws Exception {
        Board board = new Board(args[0]);
        board.step();
        System.out.println(board);
    }
}
