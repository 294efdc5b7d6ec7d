import java.io.*;
import java.util.Scanner;

public class Main {
    public static void main(String[] args) throws IOException {
        Scanner file = new Scanner(new File(args[0]));
        Universe u = new Universe(file.nextInt(), file.nextInt());
        while (file.hasNextInt()) u.put(file.nextInt(), file.nextInt());
        for (int i = 0; i <= Integer.parseInt(args[1]); i++) {
            System.out.println("generation " + i + ":");
            u.print();
            u.advance();
        }
    }
}
