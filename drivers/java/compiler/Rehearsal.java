package lifecheck.compiler;

import java.io.File;
import java.io.IOException;
import java.util.List;
import lifecheck.common.Json;

/** Compiles the language that students use, so that the parts of javac that it takes are in the class-data archive. */
public final class Rehearsal {
  private static final String SAMPLE = """
      import java.util.*;

      /** A sample. */
      public abstract class Sample<T> implements Comparable<T> {
        enum State { ON, OFF }
        record Pair(int x, int y) {}
        private static final int[][] STEPS = {{0, 1}, {-1, 0}};

        @Override
        public String toString() {
          List<Pair> pairs = new ArrayList<>();
          String text = "";
          try (Scanner scanner = new Scanner(new java.io.File(text))) {
            while (scanner.hasNextInt() && !pairs.isEmpty()) pairs.add(new Pair(scanner.nextInt(), (int) 1.5));
          } catch (java.io.IOException | RuntimeException error) {
            throw new IllegalStateException(error);
          }
          for (Pair pair : pairs) text += pair.x() % 2 == 0 ? "@" : '.';
          for (int[] step : STEPS) for (int index = 0; index < step.length; index++) step[index]++;
          switch (State.valueOf(text)) { case ON: break; default: pairs.forEach(pair -> pair.y()); }
          pairs.stream().map(Pair::x).forEach(System.out::println);
          Runnable task = new Runnable() { public void run() {} };
          return switch (text) { case "" -> text; default -> task instanceof Thread thread ? "" + thread : null; };
        }
      }
      """;

  private Rehearsal() {}

  public static void main(String[] arguments) throws IOException {
    Compiler compiler = new Compiler(System.getProperty("java.class.path").split(File.pathSeparator), false);
    for (String text : new String[] {SAMPLE, "class Broken { int size = missing(); }"}) {
      Json.parse(Json.write(compiler.compile(List.of(new Source("Sample.java", "Sample.java", text)))));
    }
  }
}
