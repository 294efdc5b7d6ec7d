package lifecheck.window;

import java.util.SplittableRandom;

/** One sequence of seeds for all the program's generators, so that a regrade sees the same worlds. */
final class Seeds {
  private static final SplittableRandom SEQUENCE = new SplittableRandom(Long.getLong("lifecheck.seed", 0));
  private static final long FIRST_MILLIS = System.currentTimeMillis();
  private static final long FIRST_NANOS = System.nanoTime();
  /** A loop that makes generators until it likes a number must see the clock move at last. */
  private static final int GENERATORS_IN_A_TICK = 200_000;

  private static long lastTime;
  private static long lastSeed;
  private static long leftInTick;

  private Seeds() { }

  static synchronized long next() {
    return SEQUENCE.nextLong();
  }

  /** The program is started, clicked or typed at. */
  static synchronized void noteInput() {
    leftInTick = 0;
  }

  /**
   * A seed that is the time gives way to one of the sequence, and any other is kept. Generators that are seeded with
   * milliseconds in one go still share their seed: that mistake must show here as it does on the student's screen.
   */
  static synchronized long insteadOf(long seed) {
    long now = System.currentTimeMillis();
    boolean isNanos = seed >= FIRST_NANOS && seed <= System.nanoTime();
    boolean isMillis = seed >= FIRST_MILLIS && seed <= now
        || seed == (int) seed && Integer.toUnsignedLong((int) (now - seed)) <= now - FIRST_MILLIS;
    boolean isSeconds = seed >= FIRST_MILLIS / 1000 && seed <= now / 1000;
    if (!isNanos && !isMillis && !isSeconds) return seed;
    // A program may also read the time once, and use it again and again.
    boolean isNewTime = seed != lastTime || isSeconds;
    if (isNewTime && (isNanos || leftInTick <= 0)) {
      lastSeed = next();
      leftInTick = isNanos ? 0 : GENERATORS_IN_A_TICK;
    }
    leftInTick--;
    lastTime = seed;
    return lastSeed;
  }
}
