package lifecheck.window;

import java.awt.AWTException;
import java.awt.Rectangle;
import java.awt.Robot;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import lifecheck.common.Channel;
import lifecheck.common.Json;

/**
 * Runs a window program, and does to it what it is told. It knows nothing of Life or of any handout. The arguments are
 * the program's main class and the program's own arguments.
 */
public final class Main {
  private static final Set<String> INPUTS = Set.of("start", "click", "type", "invoke");
  private static final int MOST_LOOKS = 5;

  private final Clock clock = new Clock();
  private final Activity activity = new Activity(clock);
  private final Skips skips = new Skips(activity);
  private final Waiting waiting = new Waiting(skips);
  private final Desktop desktop = new Desktop();
  private final Program program;
  private final Hands hands;
  private final Camera camera;

  private Main(Program program) throws AWTException, IOException {
    this.program = program;
    this.hands = new Hands(new Robot(), waiting);
    this.camera = new Camera(new Screen(Path.of(System.getenv("LIFECHECK_SCREEN"))), activity, clock, waiting);
  }

  public static void main(String[] args) throws AWTException, IOException {
    Channel channel = Channel.open();
    Main driver = new Main(new Program(args[0], Arrays.copyOfRange(args, 1, args.length)));
    // The program has the main thread and ours are daemons, so the JVM ends just when it would without us.
    Activity.startOwnThread("requests", () -> driver.serve(channel));
    driver.program.runWhenStarted(driver.desktop);
  }

  private void serve(Channel channel) {
    try {
      for (Map<String, Object> request = channel.read(); request != null; request = channel.read()) {
        channel.answer(answer(request));
      }
    } catch (IOException closed) {
      Runtime.getRuntime().halt(1);
    }
    Runtime.getRuntime().halt(0);
  }

  private Map<String, Object> answer(Map<String, Object> request) {
    Map<String, Object> answer = new HashMap<>();
    answer.put("asked", clock.time());
    long skippedBefore = skips.total();
    try {
      answer.put("value", carryOut(request));
    } catch (Exception | LinkageError | VirtualMachineError fault) {
      answer.put("fault", fault.toString());
    }
    answer.put("time", clock.time());
    answer.put("skipped", (skips.total() - skippedBefore) / 1_000_000);
    answer.put("reading", program.isReading());
    answer.put("trace", program.takeTrace());
    return answer;
  }

  private Object carryOut(Map<String, Object> request) throws Exception {
    switch ((String) request.get("do")) {
      case "windows": return windows(Json.integer(request, "millis"));
      case "caught": return program.caught();
      case "calm": return activity.isCalm();
      case "capture": return camera.capture(box(request));
      case "shots": return camera.takeShots(Json.integer(request, "millis"));
      default:
        act(request);
        return null;
    }
  }

  private List<Object> windows(int afterMillis) throws InterruptedException, ExecutionException {
    waiting.pass(afterMillis);
    for (int look = 1; ; look++) {
      try {
        List<Object> windows = desktop.windows();
        if (windows != null && !windows.isEmpty()) program.noteWindow();
        return windows;
      } catch (ExecutionException changing) {
        // Many programs build their window on the main thread, while the event thread describes it to us.
        if (look == MOST_LOOKS) throw changing;
        waiting.pass(20 * look);
      }
    }
  }

  private void act(Map<String, Object> request) throws InterruptedException {
    if (INPUTS.contains(request.get("do"))) Seeds.noteInput();
    switch ((String) request.get("do")) {
      case "start" -> program.start();
      case "click" -> hands.click(numbers(request, "xs"), numbers(request, "ys"), Json.integer(request, "millis"));
      case "point" -> hands.point(Json.integer(request, "x"), Json.integer(request, "y"));
      case "type" -> hands.type((String) request.get("text"));
      case "paste" -> hands.paste((String) request.get("text"));
      case "invoke" -> desktop.invoke(Json.integer(request, "widget"));
      case "set" -> desktop.set(Json.integer(request, "widget"), (String) request.get("text"));
      case "place" -> desktop.place(Json.integer(request, "widget"), box(request));
      case "watch" -> camera.watch(numbers(request, "xs"), numbers(request, "ys"), Json.integer(request, "millis"));
      case "unwatch" -> camera.stop();
      default -> throw new IllegalArgumentException("unknown request " + request.get("do"));
    }
  }

  private static Rectangle box(Map<String, Object> request) {
    Map<String, Object> box = Json.object(request.get("box"));
    return new Rectangle(
        Json.integer(box, "x"), Json.integer(box, "y"), Json.integer(box, "width"), Json.integer(box, "height"));
  }

  private static int[] numbers(Map<String, Object> request, String key) {
    return ((List<?>) request.get(key)).stream().mapToInt(number -> ((Number) number).intValue()).toArray();
  }
}
