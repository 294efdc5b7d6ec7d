package lifecheck.window;

import java.awt.Rectangle;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;

/** Reads the screen: an area once, or a lattice of points again and again. */
final class Camera {
  /** Bounds the memory of shots that nobody has fetched. */
  private static final int MAX_HELD_PIXELS = 8_000_000;
  /** A large picture that may be half drawn is not worth sending, unless the program is never calm. */
  private static final int LARGE_PIXELS = 150_000;
  private static final int MOST_SKIPPED = 60;

  private final Screen screen;
  private final Activity activity;
  private final Clock clock;
  private final Waiting waiting;
  private final List<Map<String, Object>> shots = new ArrayList<>();
  private int heldPixels;
  private volatile boolean hasNews;
  private Thread watcher;

  Camera(Screen screen, Activity activity, Clock clock, Waiting waiting) {
    this.waiting = waiting;
    this.screen = screen;
    this.clock = clock;
    this.activity = activity;
  }

  String capture(Rectangle area) throws IOException {
    int[] pixels = new int[area.width * area.height];
    int[] xs = IntStream.range(area.x, area.x + area.width).toArray();
    screen.sample(xs, IntStream.range(area.y, area.y + area.height).toArray(), pixels);
    return packed(pixels);
  }

  /** Starts to take shots of the points where these columns and rows of pixels cross. Both are in rising order. */
  void watch(int[] xs, int[] ys, int everyMillis) throws InterruptedException {
    stop();
    watcher = Activity.startOwnThread("camera", () -> sample(xs, ys, everyMillis));
    waiting.leaveTo(watcher);
  }

  void stop() throws InterruptedException {
    if (watcher == null) return;
    watcher.interrupt();
    watcher.join();
    watcher = null;
    waiting.leaveTo(null);
    drain();
  }

  /**
   * The shots since the last call, as soon as a new picture has been seen twice or the time is up. A shot has
   * `pixels` only if they differ from those of the shot before.
   */
  List<Map<String, Object>> takeShots(int waitMillis) throws IOException, InterruptedException {
    waiting.passUntil(waitMillis, () -> hasNews);
    List<Map<String, Object>> taken = drain();
    for (Map<String, Object> shot : taken) {
      if (shot.containsKey("pixels")) shot.put("pixels", packed((int[]) shot.get("pixels")));
    }
    return taken;
  }

  private void sample(int[] xs, int[] ys, int everyMillis) {
    int[] previous = null;
    int[] pixels = new int[xs.length * ys.length];
    boolean wasNew = false;
    int sinceCalm = 0;
    try {
      for (int count = 0; ; count++) {
        Skips.Rest rest = waiting.rest();
        boolean calm = rest != null || activity.isCalm();
        sinceCalm = calm ? 0 : sinceCalm + 1;
        if (!calm && pixels.length > LARGE_PIXELS && sinceCalm < MOST_SKIPPED) {
          Thread.sleep(4);
          continue;
        }
        screen.sample(xs, ys, pixels);
        Map<String, Object> shot = new HashMap<>();
        // The look itself wakes a thread of AWT, so only Java's view is of use after it.
        shot.put("calm", calm && activity.isWaiting());
        shot.put("time", clock.time());
        boolean isNew = !Arrays.equals(pixels, previous);
        int[] kept = isNew ? pixels.clone() : previous;
        boolean isKept = keep(shot, isNew ? kept : null, wasNew && !isNew);
        if (isKept) previous = kept;
        wasNew = isNew;
        if (rest != null && isKept && !isNew) skip(rest, everyMillis);
        // A new picture is confirmed at once. An uneven beat cannot fall in step with the program's redrawing.
        waiting.nap(isNew ? 2 : everyMillis - count % 4);
      }
    } catch (InterruptedException stopped) {
      Thread.currentThread().interrupt();
    }
  }

  /** Nothing can have changed in the time that is skipped, so the shots of that time are known without a look. */
  private synchronized void skip(Skips.Rest rest, int everyMillis) {
    Map<String, Object> before = clock.time();
    long millis = waiting.skip(rest) / 1_000_000;
    for (long passed = millis % everyMillis; millis > 0 && passed <= millis; passed += everyMillis) {
      Map<String, Object> time = new HashMap<>(before);
      time.put("at", (Long) before.get("at") + passed);
      shots.add(Map.of("calm", true, "time", time));
    }
  }

  private synchronized boolean keep(Map<String, Object> shot, int[] newPixels, boolean isNews) {
    if (heldPixels > MAX_HELD_PIXELS) return false;
    if (newPixels != null) {
      shot.put("pixels", newPixels);
      heldPixels += newPixels.length;
    }
    hasNews |= isNews;
    if (isNews) waiting.wake();
    return shots.add(shot);
  }

  private synchronized List<Map<String, Object>> drain() {
    List<Map<String, Object>> taken = new ArrayList<>(shots);
    shots.clear();
    heldPixels = 0;
    hasNews = false;
    return taken;
  }

  /** Little-endian RGB words, deflated, in base 64. */
  private static String packed(int[] pixels) throws IOException {
    ByteBuffer bytes = ByteBuffer.allocate(pixels.length * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
    bytes.asIntBuffer().put(pixels);
    ByteArrayOutputStream deflated = new ByteArrayOutputStream();
    Deflater deflater = new Deflater(Deflater.BEST_SPEED);
    try (DeflaterOutputStream stream = new DeflaterOutputStream(deflated, deflater, 1 << 16)) {
      stream.write(bytes.array());
    } finally {
      deflater.end();
    }
    return Base64.getEncoder().encodeToString(deflated.toByteArray());
  }
}
