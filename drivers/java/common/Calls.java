package lifecheck.common;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The loop of a driver that calls a student's methods. Its other end is src/languages/java/session.ts. */
public final class Calls {
  /** Makes one observation. What it has put in the value is reported even if the student's code then stops it. */
  public interface Handler {
    void handle(Map<String, Object> request, StudentLoader loader, Map<String, Object> value) throws Throwable;
  }

  private static volatile Call current;

  private Calls() {}

  public static void serve(Handler handler) throws IOException, InterruptedException {
    serve(handler, Channel.open());
    Runtime.getRuntime().halt(0);
  }

  /** Serves these requests, with some of the driver's own classes for a student's, and drops the answers. */
  public static void rehearse(Handler handler, List<Class<?>> standIns, List<Object> requests)
      throws IOException, InterruptedException {
    Map<String, String> classes = new HashMap<>();
    for (Class<?> standIn : standIns) {
      try (InputStream bytes = standIn.getResourceAsStream("/" + standIn.getName().replace('.', '/') + ".class")) {
        classes.put(standIn.getName(), Base64.getEncoder().encodeToString(bytes.readAllBytes()));
      }
    }
    StringBuilder lines = new StringBuilder(Json.write(Map.of("classes", classes)));
    for (Object request : requests) {
      lines.append('\n').append(Json.write(Map.of("id", 0, "request", request, "cpuSeconds", 60, "outputBytes", 1 << 20)));
    }
    InputStream input = new ByteArrayInputStream(lines.toString().getBytes(StandardCharsets.UTF_8));
    serve(handler, new Channel(input, OutputStream.nullOutputStream()));
  }

  private static void serve(Handler handler, Channel channel) throws IOException, InterruptedException {
    Map<String, byte[]> classes = new LinkedHashMap<>();
    for (Map.Entry<String, Object> entry : Json.object(channel.read().get("classes")).entrySet()) {
      classes.put(entry.getKey(), Base64.getDecoder().decode((String) entry.getValue()));
    }
    Runtime.getRuntime().addShutdownHook(new Thread(() -> {
      if (current != null) current.exiting();
    }));
    channel.answer(Map.of());
    StudentLoader loader = new StudentLoader(classes);
    for (Map<String, Object> question = channel.read(); question != null; question = channel.read()) {
      if (question.get("edit") instanceof String edit) System.setProperty("LIFECHECK_EDIT", edit);
      current = new Call(channel, question, handler, loader);
      // A call that was cut short may have left a class half initialised.
      loader = current.watch() ? loader.asNew() : new StudentLoader(classes);
    }
  }

  /** What the student's code prints during the request in hand. */
  public static Prints prints() {
    return current.prints;
  }
}
