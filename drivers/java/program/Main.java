package lifecheck.program;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import lifecheck.common.Channel;
import lifecheck.common.Prints;
import lifecheck.common.StudentLoader;

/** Runs a student's program again and again in one JVM. Its other end is src/languages/rerun.ts. */
public final class Main {
  private Main() {}

  /** The arguments are the folder of the class files, and the class to start. */
  public static void main(String[] arguments) throws IOException {
    Channel channel = Channel.open();
    Map<String, byte[]> classes = new HashMap<>();
    for (File file : filesIn(new File(arguments[0]), new HashSet<>())) {
      String path = file.getPath().substring(arguments[0].length() + 1);
      classes.put(path.replaceAll("\\.class$", "").replace(File.separatorChar, '.'), Files.readAllBytes(file.toPath()));
    }
    Set<File> written = Set.of();
    for (Map<String, Object> question = channel.read(); question != null; question = channel.read()) {
      for (File file : written) file.delete();
      Set<File> before = filesIn(new File("."), new HashSet<>());
      Prints prints = Prints.capture(((Number) question.get("outputBytes")).longValue(), () -> {
        throw new Error("flood");
      });
      boolean ended = run(new StudentLoader(classes), arguments[1], question);
      written = filesIn(new File("."), new HashSet<>());
      written.removeAll(before);
      channel.answer(Map.of("stdout", prints.take(), "exitCode", ended ? 0 : 1));
    }
    Runtime.getRuntime().halt(0);
  }

  /** Whether the program ended well. */
  private static boolean run(StudentLoader loader, String name, Map<String, Object> question) {
    System.setProperty("LIFECHECK_EDIT", (String) question.get("edit"));
    System.setIn(new ByteArrayInputStream(((String) question.get("stdin")).getBytes(StandardCharsets.UTF_8)));
    System.setErr(new PrintStream(OutputStream.nullOutputStream()));
    try {
      Class<?> type = loader.loadClass(name);
      Object[] given = {((List<?>) question.get("args")).toArray(new String[0])};
      // Since Java 25 it need not be static, or take arguments.
      Method main = Arrays.stream(type.getDeclaredMethods()).filter(each -> each.getName().equals("main"))
          .max(Comparator.comparing(Method::getParameterCount)).orElseThrow(NoSuchMethodException::new);
      main.setAccessible(true);
      main.invoke(Modifier.isStatic(main.getModifiers()) ? null : instanceOf(type), Arrays.copyOf(given, main.getParameterCount()));
      return true;
    } catch (InvocationTargetException thrown) {
      // drivers/edits/Switch.java throws this in place of System.exit(0).
      return "exit 0".equals(thrown.getCause().getMessage());
    } catch (ReflectiveOperationException | LinkageError unfit) {
      return false;
    }
  }

  private static Object instanceOf(Class<?> type) throws ReflectiveOperationException {
    Constructor<?> constructor = type.getDeclaredConstructor();
    constructor.setAccessible(true);
    return constructor.newInstance();
  }

  private static Set<File> filesIn(File folder, Set<File> found) {
    File[] entries = folder.listFiles();
    for (File entry : entries == null ? new File[0] : entries) {
      if (entry.isDirectory()) filesIn(entry, found);
      else found.add(entry);
    }
    return found;
  }
}
