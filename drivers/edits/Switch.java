
/** Chooses among the edits that are built into a copy of a student's file. See src/languages/editing.ts. */
final class Switch {
  private static final java.lang.String OF_DRIVER = java.lang.System.getProperty("LIFECHECK_EDIT");
  private static final java.lang.String[] GIVEN =
      (OF_DRIVER != null ? OF_DRIVER : java.lang.System.getenv().getOrDefault("LIFECHECK_EDIT", "0 0")).split(" ");
  private static final int ALLOWED = java.lang.Integer.parseInt(GIVEN[1]);
  static final int CHOSEN = java.lang.Integer.parseInt(GIVEN[0]);
  private static int turns;

  static boolean among(int first, int last) {
    if (CHOSEN < first || CHOSEN > last) return false;
    if (ALLOWED < 0) throw new java.lang.Error("reached");
    return turn();
  }

  static boolean turn() {
    if (ALLOWED > 0 && ++turns > ALLOWED) throw new java.lang.Error("endless");
    return true;
  }

  /** The pauses of an animation are no part of an answer. */
  static void sleep(long milliseconds) throws java.lang.InterruptedException {}

  /** A driver's JVM is kept for the next run. */
  static void exit(int status) {
    if (OF_DRIVER == null) java.lang.Runtime.getRuntime().exit(status);
    throw new java.lang.Error("exit " + status);
  }
}
