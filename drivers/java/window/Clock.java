package lifecheck.window;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The time on the program's clock, and how much of it a busy machine has taken from the program and its display. */
final class Clock {
  private static final long RECOUNT_MILLIS = 40;
  /** Some progress is always made, so that every wait ends. */
  private static final double MOST_STALLED = 0.95;
  private static final double MOST_OWED_MILLIS = 400;

  private final long origin = System.nanoTime();
  private final Map<String, Task> tasks = new HashMap<>();
  private final Tally stalled = new Tally();
  private final Tally delayed = new Tally();
  private volatile List<String> programTasks = List.of();
  private long countedAt;

  /**
   * Milliseconds since the start: `at` in all, `stalled` of them with any thread or the display waiting for a
   * processor, and `delayed` with one of the program's own threads doing so.
   */
  synchronized Map<String, Object> time() {
    long now = (System.nanoTime() - origin) / 1_000_000;
    if (now - countedAt >= RECOUNT_MILLIS) {
      count(now - countedAt);
      countedAt = now;
    }
    return Map.of("at", now, "stalled", Math.round(stalled.millis), "delayed", Math.round(delayed.millis));
  }

  /** The program's threads, as they were when the time was last asked for. */
  List<String> programTasks() {
    return programTasks;
  }

  /** Waits of several threads overlap, so only the longest counts. */
  private void count(long elapsed) {
    List<String> found = new ArrayList<>();
    long ofAny = tasks.computeIfAbsent(Tasks.DISPLAY, Task::new).newWait();
    long ofProgram = 0;
    for (String folder : Tasks.threads()) {
      Task task = tasks.computeIfAbsent(folder, Task::new);
      long wait = task.newWait();
      ofAny = Math.max(ofAny, wait);
      if (!task.worksForProgram) continue;
      ofProgram = Math.max(ofProgram, wait);
      found.add(folder);
    }
    programTasks = found;
    stalled.add(ofAny / 1e6, elapsed);
    delayed.add(ofProgram / 1e6, elapsed);
  }

  private static final class Task {
    private final String folder;
    private String schedule = "";
    private long queuedNanos;
    private boolean worksForProgram;

    Task(String folder) {
      this.folder = folder;
    }

    /** A thread names itself, so most, which have slept since the last count, need not have their names read. */
    long newWait() {
      String latest = Tasks.schedule(folder);
      if (!latest.isEmpty() && latest.equals(schedule)) return 0;
      schedule = latest;
      worksForProgram = Tasks.worksForProgram(folder);
      long before = queuedNanos;
      queuedNanos = Math.max(before, Tasks.queuedNanos(latest));
      return queuedNanos - before;
    }
  }

  /** Linux reports a wait only when it is over, so one that is longer than the last count is spread over the next. */
  private static final class Tally {
    private double millis;
    private double owed;

    void add(double wait, long elapsed) {
      double taken = Math.min(owed + wait, MOST_STALLED * elapsed);
      millis += taken;
      owed = Math.min(owed + wait - taken, MOST_OWED_MILLIS);
    }
  }
}
