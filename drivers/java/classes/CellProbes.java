package lifecheck.classes;

import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import lifecheck.common.Json;
import lifecheck.common.Refusal;

/** Puts one of the handout's questions to a class of cell. src/kinds/classes/observe/facts.ts has the answers' shapes. */
final class CellProbes {
  private final Class<?> type;
  private final CellShape shape;
  private final Object board;

  /** The board is null unless one was made for cells that need it. */
  CellProbes(Class<?> type, Cells cells, Object board) {
    this.board = board;
    this.type = type;
    this.shape = cells.shapeOf(type);
  }

  void run(Map<String, Object> request, Map<String, Object> value) throws ReflectiveOperationException {
    String probe = (String) request.get("probe");
    if (probe.equals("ancestors")) {
      List<String> names = new ArrayList<>();
      for (Class<?> ancestor : Members.lineage(type)) names.add(ancestor.getSimpleName());
      value.put("ancestors", names.subList(1, names.size()));
      return;
    }
    CellMaker maker = new CellMaker(type, shape, board);
    switch (probe) {
      case "default" -> value.put("looks", List.of(look(maker.byDefault())));
      case "given" -> value.put("looks", List.of(look(maker.given(States.DEAD)), look(maker.given(States.ALIVE))));
      case "born" -> value.put("looks", List.of(change(maker, "born", States.DEAD, States.ALIVE)));
      case "dies" -> value.put("looks", List.of(change(maker, "dies", States.ALIVE, States.DEAD)));
      case "neighbours" -> new Neighbours(type, maker).ask((List<?>) request.get("places"), value);
      case "new-state" -> newStates(maker, Json.integer(request, "most"), value);
      default -> throw new IllegalArgumentException(probe);
    }
    value.put("guessed", shape.states.guessed);
  }

  private Map<String, Object> change(CellMaker maker, String name, String from, String to)
      throws ReflectiveOperationException {
    Method method = maker.changeTo(to);
    if (method == null) throw noMethod(type, name, Members.methods(type, name));
    Object cell = maker.inState(from);
    Object before = look(cell).get("fill");
    method.invoke(cell);
    Map<String, Object> look = look(cell);
    if (before != null && before.equals(look.get("fill"))) look.put("leavesFill", leavesFill(method, maker.inState(from)));
    return look;
  }

  /** A shape is black until it is filled, so a method that sets no fill can end with the right one by chance. */
  private boolean leavesFill(Method method, Object cell) throws ReflectiveOperationException {
    int own = shape.fillOf(cell);
    shape.smudge(cell);
    int smudged = shape.fillOf(cell);
    method.invoke(cell);
    return smudged != own && shape.fillOf(cell) == smudged;
  }

  /** Either half may be unreadable, and the other can still be wrong. */
  private Map<String, Object> look(Object cell) throws ReflectiveOperationException {
    Map<String, Object> look = new HashMap<>();
    try {
      look.put("state", shape.stateOf(cell));
    } catch (Refusal refusal) {
      look.put("refusal", refusal.toJson());
    }
    try {
      look.put("fill", shape.fillOf(cell));
    } catch (Refusal refusal) {
      look.put("refusal", refusal.toJson());
    }
    return look;
  }

  private void newStates(CellMaker maker, int most, Map<String, Object> value) throws ReflectiveOperationException {
    List<Method> methods = Members.methods(type, "getnewstate");
    Method method = null;
    for (Method each : methods) {
      boolean isSimpler = method == null || each.getParameterCount() < method.getParameterCount();
      if (isSimpler && countPosition(each, maker) >= 0) method = each;
    }
    if (method == null) throw noMethod(type, "getNewState", methods);
    if (method.getReturnType() == void.class) {
      throw Refusal.missing(type.getSimpleName() + ".getNewState returns nothing. It should return DEAD, ALIVE or SAME.");
    }
    for (String word : List.of(States.DEAD, States.ALIVE)) {
      List<String> answers = new ArrayList<>();
      for (int count = 0; count <= most; count++) {
        Object cell = maker.inState(word);
        Class<?>[] types = method.getParameterTypes();
        Object[] arguments = new Object[types.length];
        for (int index = 0; index < types.length; index++) {
          arguments[index] = index == countPosition(method, maker)
              ? Arguments.number(count, types[index])
              : shape.states.valueOf(word, types[index], cell);
        }
        answers.add(shape.states.wordOf(method.invoke(cell, arguments), cell));
      }
      value.put(word, answers);
    }
  }

  /** The count stands alone or beside the cell's state. Otherwise -1. */
  private static int countPosition(Method method, CellMaker maker) {
    Parameter[] parameters = method.getParameters();
    if (parameters.length == 1) return Arguments.isNumber(parameters[0].getType()) ? 0 : -1;
    for (int index = 0; parameters.length == 2 && index < 2; index++) {
      if (Arguments.isNumber(parameters[index].getType()) && maker.isState(parameters[1 - index])) return index;
    }
    return -1;
  }

  /** No method of the name is the student's omission. One that we cannot call needs a person. */
  static Refusal noMethod(Class<?> type, String name, List<Method> namesakes) {
    if (namesakes.isEmpty()) return Refusal.missing(type.getSimpleName() + " has no method " + name + "().");
    String signature = Arguments.signature(type.getSimpleName() + "." + name, namesakes.get(0));
    return Refusal.unreadable("lifecheck cannot tell what to pass to " + signature + ".");
  }
}
