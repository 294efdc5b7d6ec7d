package lifecheck.common;

import java.io.InputStream;
import java.lang.management.ManagementFactory;
import java.lang.reflect.InvocationTargetException;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * One request, on a thread of its own. The sandbox would end a runaway call too, but only from in here can the answer
 * say which line it was on, and what it had shown by then.
 */
final class Call {
  private static final int WATCH_MILLISECONDS = 200;
  private static final int PRINTS_KEPT = 1 << 20;
  private static final Map<String, Object> OUT_OF_MEMORY = Map.of("kind", "memory", "text", "");

  final Prints prints;
  private final Channel channel;
  private final Map<String, Object> question;
  private final Map<String, Object> value = new ConcurrentHashMap<>();
  private final Thread worker;
  private volatile Map<String, Object> stop;
  private boolean answered;

  Call(Channel channel, Map<String, Object> question, Calls.Handler handler, StudentLoader loader) {
    this.channel = channel;
    this.question = question;
    worker = new Thread(new ThreadGroup("student"), () -> work(handler, loader), "main");
    worker.setContextClassLoader(loader);
    prints = Prints.capture(((Number) question.get("outputBytes")).longValue(), () -> stop = stopAt("output"));
    System.setIn(InputStream.nullInputStream());
  }

  /** Whether the call ran to its end. */
  boolean watch() throws InterruptedException {
    ThreadGroup threads = worker.getThreadGroup();
    double allowed = ((Number) question.get("cpuSeconds")).doubleValue();
    long started = System.nanoTime();
    worker.start();
    for (worker.join(WATCH_MILLISECONDS); worker.isAlive() && stop == null; worker.join(WATCH_MILLISECONDS)) {
      // The first look at the processor time loads much of the JDK, and a thread cannot use more than has passed.
      if (System.nanoTime() - started > allowed * 1e9 && cpuSeconds() > allowed) stop = stopAt("cpu");
    }
    answer(threads.activeCount() > 0);
    return stop == null;
  }

  /** Called while the JVM shuts down. */
  void exiting() {
    if (stop == null) stop = stopAt("exit");
    answer(true);
    Runtime.getRuntime().halt(0);
  }

  private void work(Calls.Handler handler, StudentLoader loader) {
    try {
      handler.handle(Json.object(question.get("request")), loader, value);
    } catch (Refusal refusal) {
      if (stop == null) stop = Map.of("kind", "refused", "reason", refusal.reason, "text", refusal.getMessage());
    } catch (InvocationTargetException thrown) {
      stopWith(thrown.getCause());
    } catch (Throwable thrown) {
      stopWith(thrown);
    }
  }

  private void stopWith(Throwable thrown) {
    if (stop != null) return;
    // With the heap full there may be no room to write a trace.
    if (thrown instanceof OutOfMemoryError) stop = OUT_OF_MEMORY;
    else stop = Map.of("kind", "thrown", "text", Traces.of(thrown));
  }

  private Map<String, Object> stopAt(String kind) {
    return Map.of("kind", kind, "text", Traces.of(worker));
  }

  // Thread.threadId, which replaces getId, came after Java 17.
  @SuppressWarnings("deprecation")
  private double cpuSeconds() {
    return ManagementFactory.getThreadMXBean().getThreadCpuTime(worker.getId()) / 1e9;
  }

  /** A JVM is spent when something of this call would run on into the next. */
  private synchronized void answer(boolean spent) {
    if (answered) return;
    answered = true;
    Map<String, Object> answer = new HashMap<>();
    String printed = prints.take();
    answer.put("value", value);
    answer.put("printed", printed.substring(0, Math.min(printed.length(), PRINTS_KEPT)));
    answer.put("spent", spent || stop == OUT_OF_MEMORY);
    if (stop != null) answer.put("stop", stop);
    channel.answer(answer);
  }
}
