package lifecheck.library;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import lifecheck.common.Calls;
import lifecheck.common.Json;

/** Calls a student's Java and reports what it gave. src/languages/library.ts defines the protocol. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) throws IOException, InterruptedException {
    Calls.serve((request, loader, value) -> {
      Listener listener = new Listener();
      System.setOut(new PrintStream(listener, false, StandardCharsets.UTF_8));
      System.setErr(new PrintStream(OutputStream.nullOutputStream()));
      Values.marks = (String) request.getOrDefault("marks", "");
      Queue<Object> values = new ConcurrentLinkedQueue<>();
      value.put("values", values);
      List<Class<?>> classes = new ArrayList<>();
      for (Object name : (List<?>) request.get("classes")) classes.add(Class.forName((String) name, false, loader));
      Class<?> adapter = request.get("adapter") instanceof String name ? Class.forName(name, false, loader) : null;
      Caller caller = new Caller(classes, adapter, values, listener);
      for (Object call : (List<?>) request.get("calls")) {
        if (!caller.carryOut(Json.object(call))) return;
      }
    });
  }
}
