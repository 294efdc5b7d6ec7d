package lifecheck.window;

import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The threads of this JVM and the display's server, as Linux sees them. Each is named by its folder in /proc. */
final class Tasks {
  static final String DISPLAY = "/proc/" + System.getenv("LIFECHECK_DISPLAY_PID");
  /** The driver's, and those of the JVM that the program never waits for. */
  private static final List<String> BYSTANDERS = List.of(Activity.OWN, "C1 ", "C2 ", "VM Periodic", "Service Thread",
      "Monitor Deflati", "Sweeper", "Signal Dispatch", "Notification", "Reference Handl",
      "Finalizer", "Common-Cleaner");
  private static final int MOST_OPEN = 256;
  /** They are read thousands of times, and opening one costs more than reading it. */
  private static final Map<String, RandomAccessFile> OPEN = new HashMap<>();

  private Tasks() { }

  static List<String> threads() {
    String[] names = new File("/proc/self/task").list();
    List<String> tasks = new ArrayList<>();
    for (String name : names == null ? new String[0] : names) tasks.add("/proc/self/task/" + name);
    return tasks;
  }

  static boolean worksForProgram(String task) {
    String name = nameOf(task);
    for (String bystander : BYSTANDERS) {
      if (name.startsWith(bystander)) return false;
    }
    return true;
  }

  static String nameOf(String task) {
    return read(task + "/comm");
  }

  static long idOf(String task) {
    return Long.parseLong(task.substring(task.lastIndexOf('/') + 1));
  }

  /** False too while it waits for the disk. */
  static boolean isAsleep(String task) {
    return read(task + "/stat").contains(") S ");
  }

  /** Whether it has a processor or is waiting for one. */
  static boolean isRunnable(String task) {
    return read(task + "/stat").contains(") R ");
  }

  /** Its times on a processor and in the queue for one. They stay the same while it sleeps. */
  static String schedule(String task) {
    return read(task + "/schedstat");
  }

  /** The time spent waiting for a processor. A wait is counted only once it is over. */
  static long queuedNanos(String schedule) {
    String[] numbers = schedule.split(" ");
    return numbers.length > 1 ? Long.parseLong(numbers[1]) : 0;
  }

  private static synchronized String read(String path) {
    try {
      if (OPEN.size() >= MOST_OPEN) {
        for (RandomAccessFile file : OPEN.values()) file.close();
        OPEN.clear();
      }
      if (!OPEN.containsKey(path)) OPEN.put(path, new RandomAccessFile(path, "r"));
      RandomAccessFile file = OPEN.get(path);
      file.seek(0);
      byte[] start = new byte[64];
      return new String(start, 0, Math.max(0, file.read(start)), StandardCharsets.US_ASCII);
    } catch (IOException threadEnded) {
      return "";
    }
  }
}
