package lifecheck.classes;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Scanner;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentLinkedQueue;
import lifecheck.common.Calls;
import lifecheck.common.Instances;
import lifecheck.common.Json;
import lifecheck.common.Refusal;

/** Does what the handout's own main does: makes a Board from a file, then prints it and steps it in turn. */
final class BoardRun {
  private static final List<Class<?>> FILE_TYPES = List.of(String.class, File.class, Path.class, Scanner.class);

  private final Class<?> type;
  private final Cells cells;

  BoardRun(Class<?> type, Cells cells) {
    this.type = type;
    this.cells = cells;
  }

  void run(Map<String, Object> request, Map<String, Object> value) throws ReflectiveOperationException, IOException {
    Queue<Object> frames = new ConcurrentLinkedQueue<>();
    value.put("frames", frames);
    boolean prints = Boolean.TRUE.equals(request.get("text")) && Members.bareMethod(type, "tostring") != null;
    Object board = construct((String) request.get("file"));
    Method step = Members.bareMethod(type, "step");
    Set<?> pictured = Set.copyOf((List<?>) request.get("pictured"));
    for (long generation = 0; generation <= Json.integer(request, "generations"); generation++) {
      if (generation > 0 && step == null) throw CellProbes.noMethod(type, "step", Members.methods(type, "step"));
      Object stepped = generation > 0 ? step.invoke(board) : null;
      // A Board that never changes gives its successor.
      if (type.isInstance(stepped)) board = stepped;
      Map<String, Object> frame = new HashMap<>();
      if (prints && !print(board, frame)) return;
      if (pictured.contains(generation)) frame.put("grids", gridsOf(board, request));
      frames.add(frame);
    }
  }

  Object construct(String file) throws ReflectiveOperationException, IOException {
    String name = type.getSimpleName();
    if (Modifier.isAbstract(type.getModifiers())) throw Refusal.unreadable(name + " is abstract, so none can be made.");
    List<Constructor<?>> constructors = Members.constructors(type);
    for (Class<?> wanted : FILE_TYPES) {
      for (Constructor<?> constructor : constructors) {
        List<Parameter> parameters = Instances.writtenParameters(constructor);
        if (parameters.size() == 1 && parameters.get(0).getType() == wanted) {
          return Instances.make(constructor, fileAs(wanted, file));
        }
      }
    }
    for (Constructor<?> constructor : constructors) {
      for (Class<?> parameter : constructor.getParameterTypes()) {
        if (FILE_TYPES.contains(parameter) || parameter == String[].class || parameter.getPackageName().equals("java.io")) {
          throw Refusal.unreadable("lifecheck cannot tell what to pass to " + Arguments.signature(name, constructor) + ".");
        }
      }
    }
    throw Refusal.missing(name + " has no constructor that takes the name of the input file.");
  }

  private static Object fileAs(Class<?> wanted, String file) throws IOException {
    if (wanted == String.class) return file;
    if (wanted == File.class) return new File(file);
    return wanted == Path.class ? Path.of(file) : new Scanner(new File(file));
  }

  /** False once the text has passed the output limit. */
  private static boolean print(Object board, Map<String, Object> frame) {
    int mark = Calls.prints().mark();
    String text = String.valueOf(board.toString());
    frame.put("printed", Calls.prints().takeFrom(mark));
    frame.put("returned", text);
    return Calls.prints().charge(text.length());
  }

  private List<Object> gridsOf(Object board, Map<String, Object> request) throws ReflectiveOperationException {
    List<Object> grids = new ArrayList<>();
    for (Grids.Grid grid : Grids.in(board, cells, Json.integer(request, "rows"), Json.integer(request, "columns"))) {
      Map<String, Object> seen = new HashMap<>(
          Map.of("name", grid.name(), "form", grid.form(), "rows", grid.rows(), "columns", grid.columns()));
      describe(grid.cells(), seen);
      grids.add(seen);
    }
    return grids;
  }

  /** One character for each cell's state, and one for its place in a list of the colours met. */
  private void describe(List<?> grid, Map<String, Object> seen) throws ReflectiveOperationException {
    Object[] held = grid.toArray();
    char[] states = new char[held.length];
    char[] fills = new char[held.length];
    List<Integer> colours = new ArrayList<>();
    Set<String> classes = new TreeSet<>();
    CellShape shape = null;
    for (int index = 0; index < held.length; index++) {
      Object cell = held[index];
      // This loop is most of the driver's work, and a run of cells is nearly always of one class.
      if (shape == null || cell == null || cell.getClass() != shape.type) {
        shape = cell == null ? null : cells.shapeOf(cell.getClass());
        classes.add(cell == null ? "null" : cell.getClass().getName());
      }
      String state = shape == null ? States.DEAD : shape.stateIfReadable(cell);
      states[index] = state == null || (shape != null && shape.states.guessed) ? '?' : state.equals(States.ALIVE) ? '@' : '.';
      try {
        Integer colour = shape == null ? Fills.TRANSPARENT : shape.fillOf(cell);
        int place = colours.indexOf(colour);
        fills[index] = (char) ('0' + (place < 0 ? colours.size() : place));
        if (place < 0) colours.add(colour);
      } catch (Refusal refusal) {
        seen.put("refusal", refusal.toJson());
      } catch (InvocationTargetException thrown) {
        // Only lifecheck asks for the fill, so the text must not suffer for it.
        seen.put("refusal", new Refusal("crashed", "Asking a cell for its fill threw " + thrown.getCause() + ".").toJson());
      }
    }
    seen.putAll(Map.of("states", new String(states), "fills", new String(fills), "colours", colours, "classes", classes));
  }
}
