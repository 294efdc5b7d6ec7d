import java.io.File;
import java.util.Scanner;

public class Life {
    public static void main(String[] args) throws Exception {
        Scanner in = new Scanner(new File(args[0]));
        int type = in.nextInt();
        int n = in.nextInt();
        int[][] now = new int[n][n];
        int[][] later = new int[n][n];
        while (in.hasNextInt()) {
            int r = in.nextInt();
            now[r][in.nextInt()] = 1;
        }
        int limit = Integer.parseInt(args[1]);
        for (int g = 0; g <= limit; g++) {
            System.out.println("generation " + g + ":");
            for (int[] row : now) {
                String line = "";
                for (int v : row) line += v == 1 ? "@ " : ". ";
                System.out.println(line.trim());
            }
            for (int r = 0; r < n; r++) {
                for (int c = 0; c < n; c++) {
                    int k = 0;
                    for (int i = -1; i <= 1; i++) {
                        for (int j = -1; j <= 1; j++) {
                            if (i == 0 && j == 0) continue;
                            if (type == 1 && i != 0 && j != 0) continue;
                            if (r + i < 0 || r + i >= n || c + j < 0 || c + j >= n) continue;
                            k += now[r + i][c + j];
                        }
                    }
                    if (type == 1) later[r][c] = k % 2;
                    else later[r][c] = (k == 3 || (k == 2 && now[r][c] == 1)) ? 1 : 0;
                }
            }
            now = later;
        }
    }
}
