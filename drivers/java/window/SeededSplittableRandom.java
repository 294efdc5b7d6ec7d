package lifecheck.window;

import java.util.SplittableRandom;
import java.util.random.RandomGenerator.SplittableGenerator;
import java.util.stream.Stream;

/** Stands in for SplittableRandom, which cannot be extended. */
public final class SeededSplittableRandom implements SplittableGenerator {
  private final SplittableRandom real;

  public SeededSplittableRandom() {
    this(Seeds.next());
  }

  public SeededSplittableRandom(long seed) {
    this(new SplittableRandom(Seeds.insteadOf(seed)));
  }

  private SeededSplittableRandom(SplittableRandom real) {
    this.real = real;
  }

  @Override
  public int nextInt() {
    return real.nextInt();
  }

  @Override
  public long nextLong() {
    return real.nextLong();
  }

  @Override
  public SeededSplittableRandom split() {
    return new SeededSplittableRandom(real.split());
  }

  @Override
  public SeededSplittableRandom split(SplittableGenerator source) {
    return new SeededSplittableRandom(real.split(source));
  }

  @Override
  public Stream<SplittableGenerator> splits(long count) {
    return real.splits(count);
  }

  @Override
  public Stream<SplittableGenerator> splits(SplittableGenerator source) {
    return real.splits(source);
  }

  @Override
  public Stream<SplittableGenerator> splits(long count, SplittableGenerator source) {
    return real.splits(count, source);
  }
}
