import java.io.*;
import java.util.*;

public class Automaton {
    static int[][] pad(int n) {
        return new int[n + 2][n + 2];
    }

    static int[][] generate(int[][] a, int n, int mode) {
        int[][] b = pad(n);
        for (int i = 1; i <= n; i++) {
            for (int j = 1; j <= n; j++) {
                int sum = a[i - 1][j] + a[i + 1][j] + a[i][j - 1] + a[i][j + 1];
                if (mode == 1) {
                    b[i][j] = sum & 1;
                    continue;
                }
                sum += a[i - 1][j - 1] + a[i - 1][j + 1] + a[i + 1][j - 1] + a[i + 1][j + 1];
                switch (sum) {
                    case 2:
                        b[i][j] = a[i][j];
                    case 3:
                        b[i][j] = 1;
                        break;
                    default:
                        b[i][j] = 0;
                }
            }
        }
        return b;
    }

    static void show(int[][] a, int n, int label) {
        System.out.printf("generation %d:%n", label);
        for (int i = 1; i <= n; i++)
            for (int j = 1; j <= n; j++)
                System.out.print((a[i][j] == 0 ? "." : "@") + (j == n ? "\n" : " "));
    }

    public static void main(String[] args) throws IOException {
        Scanner sc = new Scanner(new FileReader(args[0]));
        int mode = sc.nextInt(), n = sc.nextInt();
        int[][] a = pad(n);
        while (sc.hasNextInt()) a[sc.nextInt() + 1][sc.nextInt() + 1] = 1;
        show(a, n, 0);
        for (int label = 1; label <= Integer.parseInt(args[1]); label++) {
            a = generate(a, n, mode);
            show(a, n, label);
        }
    }
}
