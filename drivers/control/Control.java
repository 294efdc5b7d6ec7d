import java.util.List;

/** A program that is known to be good. If it shows no board, the fault lies with the machine. */
public final class Control {
  private Control() {}

  public static void main(String[] arguments) {
    for (String row : List.of("generation 0:", "@ @", "@ @")) System.out.println(row);
  }
}
