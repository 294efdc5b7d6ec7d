package lifecheck.window;

import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicReference;
import lifecheck.common.Instances;
import lifecheck.common.Traces;

/** The student's program, started as the `java` launcher would start it. */
final class Program {
  private final String mainClass;
  private final String[] args;
  private final Semaphore started = new Semaphore(0);
  private final AtomicReference<String> trace = new AtomicReference<>();
  private final PrintStream errors = System.err;
  private volatile boolean reading;
  private volatile boolean hasWindow;
  private volatile Throwable printed;

  Program(String mainClass, String[] args) {
    this.mainClass = mainClass;
    this.args = args.clone();
  }

  void start() {
    started.release();
  }

  /** The first exception that nothing caught since the last call, or null. */
  String takeTrace() {
    return trace.getAndSet(null);
  }

  void noteWindow() {
    hasWindow = true;
  }

  /** The last exception that it printed itself, if no window came of it. Editors' templates catch everything so. */
  String caught() {
    return hasWindow || printed == null ? "" : Traces.of(printed);
  }

  /** Whether it waits for somebody to type at its console. */
  boolean isReading() {
    return reading;
  }

  void runWhenStarted(Desktop desktop) {
    detachConsole();
    Thread.setDefaultUncaughtExceptionHandler((thread, thrown) -> keep(thrown));
    started.acquireUninterruptibly();
    try {
      Class<?> entry = Class.forName(mainClass, false, ClassLoader.getSystemClassLoader());
      boolean launched = Boolean.getBoolean("lifecheck.javafx") && desktop.addJavaFx().launch(entry, args);
      if (!launched) callMain(entry, args);
    } catch (InvocationTargetException thrown) {
      keep(thrown.getCause());
    } catch (ReflectiveOperationException | RuntimeException | LinkageError thrown) {
      keep(thrown);
    }
  }

  static void callMain(Class<?> entry, String[] args) throws ReflectiveOperationException {
    Method main = mainOf(entry);
    if (main == null) throw new NoSuchMethodException(entry.getName() + ".main");
    main.setAccessible(true);
    Object target = Modifier.isStatic(main.getModifiers()) ? null : Instances.plain(entry);
    main.invoke(target, Arrays.copyOf(new Object[] {args}, main.getParameterCount()));
  }

  /** As Java 25 chooses: any that is not private, and one with parameters before one without. Null if there is none. */
  static Method mainOf(Class<?> entry) {
    for (Class<?>[] parameters : new Class<?>[][] {{String[].class}, {}}) {
      for (Class<?> type = entry; type != null; type = type.getSuperclass()) {
        for (Method method : type.getDeclaredMethods()) {
          boolean fits = method.getName().equals("main") && Arrays.equals(method.getParameterTypes(), parameters);
          if (fits && !Modifier.isPrivate(method.getModifiers())) return method;
        }
      }
    }
    return null;
  }

  private void keep(Throwable thrown) {
    // A program may throw at every repaint.
    if (trace.get() != null) return;
    String text = Traces.of(thrown);
    // Printed too, since the JVM may end before the next request.
    if (trace.compareAndSet(null, text)) errors.println(text);
  }

  /** Debug prints cost a window program nothing, and its keyboard is one at which nobody types. */
  private void detachConsole() {
    PrintStream nowhere = new PrintStream(OutputStream.nullOutputStream()) {
      /** `printStackTrace` begins with this. */
      @Override
      public void println(Object value) {
        if (value instanceof Throwable) printed = (Throwable) value;
        super.println(value);
      }
    };
    Runtime.getRuntime().addShutdownHook(new Thread(() -> {
      if (!hasWindow && printed != null) keep(printed);
    }));
    System.setOut(nowhere);
    System.setErr(nowhere);
    System.setIn(new InputStream() {
      @Override
      public int read() {
        reading = true;
        new Semaphore(0).acquireUninterruptibly();
        return -1;
      }
    });
  }
}
