package lifecheck.window;

import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/**
 * Lets time pass on the program's clock. Time is skipped only while a request waits for it, and while the camera runs
 * only by the camera, so that no picture goes by unseen.
 */
final class Waiting {
  private static final long MILLISECOND = 1_000_000;
  /** A program that is never at rest is reported on this often. */
  private static final long MOST_REAL_NANOS = 110 * MILLISECOND;

  private final Skips skips;
  private volatile Request request;
  private volatile Thread camera;

  private record Request(Thread thread, long end, BooleanSupplier isMet) { }

  Waiting(Skips skips) {
    this.skips = skips;
  }

  /** The camera's thread, or null when it has stopped. */
  void leaveTo(Thread thread) {
    camera = thread;
  }

  void pass(int millis) throws InterruptedException {
    if (millis > 0) serve(millis, Long.MAX_VALUE, () -> false);
  }

  /** It may end sooner, if little of the time could be skipped. Whoever meets the condition calls `wake`. */
  void passUntil(int millis, BooleanSupplier isMet) throws InterruptedException {
    serve(millis, MOST_REAL_NANOS, isMet);
  }

  void wake() {
    Request waiting = request;
    if (waiting != null) LockSupport.unpark(waiting.thread());
  }

  /** Null unless there is time to be skipped now. */
  Skips.Rest rest() {
    return isWanted(request) ? skips.rest() : null;
  }

  /** Gives the nanoseconds that were skipped. */
  long skip(Skips.Rest since) {
    Request waiting = request;
    return isWanted(waiting) ? skips.skip(since, waiting.end()) : 0;
  }

  /** Sleeps for so long, or until there is time to be skipped. */
  void nap(int millis) throws InterruptedException {
    napUntil(System.nanoTime() + millis * MILLISECOND);
  }

  private void serve(int millis, long mostReal, BooleanSupplier isMet) throws InterruptedException {
    long end = System.nanoTime() + millis * MILLISECOND;
    long realStart = System.nanoTime() - skips.total();
    request = new Request(Thread.currentThread(), end, isMet);
    if (skips.isAble()) LockSupport.unpark(camera);
    try {
      for (long now = System.nanoTime(); now < end && !isMet.getAsBoolean(); now = System.nanoTime()) {
        long realLeft = mostReal - Math.max(0, now - skips.total() - realStart);
        if (realLeft <= 0) return;
        if (camera != null) {
          LockSupport.parkNanos(Math.min(end - now, realLeft));
        } else {
          Skips.Rest rest = napUntil(end);
          if (rest != null) skip(rest);
        }
      }
    } finally {
      request = null;
    }
  }

  private Skips.Rest napUntil(long end) throws InterruptedException {
    // Most work is short. Long work is looked at less often, since looking takes a processor from it.
    for (long step = MILLISECOND / 5; System.nanoTime() < end; step = Math.min(step * 3 / 2, 4 * MILLISECOND)) {
      long left = end - System.nanoTime();
      LockSupport.parkNanos(isWanted(request) ? Math.min(step, left) : left);
      if (Thread.interrupted()) throw new InterruptedException();
      Skips.Rest rest = rest();
      if (rest != null) return rest;
    }
    return null;
  }

  private boolean isWanted(Request waiting) {
    return skips.isAble() && waiting != null && System.nanoTime() < waiting.end() && !waiting.isMet().getAsBoolean();
  }
}
