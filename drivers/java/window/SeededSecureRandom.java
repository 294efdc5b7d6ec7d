package lifecheck.window;

import java.security.SecureRandom;
import java.util.SplittableRandom;

/** Stands in for SecureRandom, which takes all its numbers from `nextBytes`. */
public class SeededSecureRandom extends SecureRandom {
  private static final long serialVersionUID = 1;

  private long state = Seeds.next();

  public SeededSecureRandom() { }

  /** The real one only adds such a seed to its own. */
  public SeededSecureRandom(byte[] seed) { }

  @Override
  public synchronized void nextBytes(byte[] bytes) {
    SplittableRandom source = new SplittableRandom(state);
    state = source.nextLong();
    source.nextBytes(bytes);
  }

  public static SecureRandom getInstanceStrong() {
    return new SeededSecureRandom();
  }

  public static SecureRandom getInstance(String algorithm) {
    return new SeededSecureRandom();
  }
}
