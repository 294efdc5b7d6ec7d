package lifecheck.window;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/**
 * Moves the clock of the whole JVM on, through drivers/c/skips.h, while every thread of the program waits. Sleeps,
 * timers and the time that it reads all follow. Work takes its true time, and so does everything without that library.
 */
final class Skips {
  /** A look at the screen wakes it, and it sets itself short waits for nothing. */
  private static final String TOOLKIT = "AWT-XAWT";
  /** It waits for another process, which has a clock of its own. */
  private static final String REAPER = "process reaper";
  private static final long LEAST_NANOS = 1_000_000;
  private static final int LOOKS_FOR_REST = 5;

  private final Activity activity;
  private final boolean isAble = takeClock();
  private volatile long total;
  /** Asked first, since that costs a small part of asking them all. */
  private volatile String lastAtWork = Tasks.DISPLAY;

  /**
   * A moment at which nothing was at work.
   *
   * @param schedules the same for two rests only if no thread of the program ran between them
   * @param end when the first of its threads will wake by itself
   */
  record Rest(List<String> schedules, long end) { }

  Skips(Activity activity) {
    this.activity = activity;
    if (isAble) Activity.startOwnThread("alarm", Skips::keepRinging);
  }

  boolean isAble() {
    return isAble;
  }

  /** The nanoseconds that have been skipped. */
  long total() {
    return total;
  }

  /** Null if the program or its display is at work, or is about to be. */
  Rest rest() {
    if (!isAble || Tasks.isRunnable(lastAtWork) || !activity.isWaiting()) return null;
    List<String> tasks = new ArrayList<>(List.of(Tasks.DISPLAY));
    List<String> threads = Tasks.threads();
    for (String task : threads) {
      if (Tasks.worksForProgram(task)) tasks.add(task);
    }
    // One thread may wake another and fall asleep between two readings, but not without its schedule changing.
    List<String> before = new ArrayList<>();
    for (String task : tasks) before.add(Tasks.schedule(task));
    for (String task : tasks) {
      if (Tasks.isAsleep(task)) continue;
      lastAtWork = task;
      return null;
    }
    List<String> schedules = new ArrayList<>();
    long now = System.nanoTime();
    long left = Long.MAX_VALUE / 2;
    for (int index = 0; index < tasks.size(); index++) {
      String task = tasks.get(index);
      String name = Tasks.nameOf(task);
      if (index > 0 && !name.startsWith(TOOLKIT)) {
        schedules.add(before.get(index));
        left = Math.min(left, wakesIn(Tasks.idOf(task)));
      }
      if (name.startsWith(REAPER) || !Tasks.schedule(task).equals(before.get(index))) return null;
    }
    return left < LEAST_NANOS || !threads.equals(Tasks.threads()) ? null : new Rest(schedules, now + left);
  }

  /** Skips to the end of a rest, or to `limit`, unless the program has stirred since. Gives the nanoseconds. */
  long skip(Rest since, long limit) {
    Rest rest = rest();
    for (int look = 1; rest == null && look < LOOKS_FOR_REST; look++) {
      LockSupport.parkNanos(look * LEAST_NANOS / 10);
      rest = rest();
    }
    if (rest == null || !rest.schedules().equals(since.schedules())) return 0;
    long length = Math.min(rest.end(), limit) - System.nanoTime();
    if (length <= 0) return 0;
    total += length;
    advance(length);
    return length;
  }

  /** True only if the JVM's clock is seen to obey, and Linux tells what its threads do. */
  private static boolean takeClock() {
    String library = System.getenv("LD_PRELOAD");
    if (library == null) return false;
    try {
      System.load(library);
      String task = "/proc/self/task/" + steer();
      long before = System.nanoTime();
      advance(1000 * LEAST_NANOS);
      return System.nanoTime() - before >= 1000 * LEAST_NANOS && !Tasks.schedule(task).isEmpty();
    } catch (UnsatisfiedLinkError refused) {
      return false;
    }
  }

  /** From now on, the library keeps a list of the waits. Gives the id of the calling thread. */
  private static native long steer();

  /** It is 0 for a wait that cannot be cut short. */
  private static native long wakesIn(long thread);

  private static native void advance(long nanos);

  /** Never returns. It ends each wait that a skip has shortened, when its time comes. */
  private static native void keepRinging();
}
