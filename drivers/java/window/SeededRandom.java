package lifecheck.window;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.random.RandomGenerator;

/** Stands in for Random and ThreadLocalRandom, and for the static methods that hide one. See repeatable.ts. */
public class SeededRandom extends Random {
  private static final long serialVersionUID = 1;
  private static final SeededRandom SHARED = new SeededRandom();

  public SeededRandom() {
    super(Seeds.next());
  }

  /** Random's constructor hands the seed to `setSeed`. */
  public SeededRandom(long seed) {
    super(seed);
  }

  @Override
  public void setSeed(long seed) {
    super.setSeed(Seeds.insteadOf(seed));
  }

  public static double random() {
    return SHARED.nextDouble();
  }

  public static void shuffle(List<?> list) {
    Collections.shuffle(list, SHARED);
  }

  public static SeededRandom current() {
    return SHARED;
  }

  public static RandomGenerator getDefault() {
    return new SeededRandom();
  }

  public static RandomGenerator of(String algorithm) {
    return new SeededRandom();
  }
}
