package lifecheck.library;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import lifecheck.common.Instances;
import lifecheck.common.Refusal;

/** Carries out the calls of one question. */
final class Caller {
  /** Several overloads may take a grid. The handout's is seldom private, and handouts ask for integers. */
  private static final Comparator<Executable> LIKELIEST_FIRST =
      Comparator.comparing((Executable callee) -> Modifier.isPrivate(callee.getModifiers()))
          .thenComparing(callee -> !Instances.writtenParameters(callee).stream().allMatch(each -> holdsIntegers(each.getType())));

  private final Class<?> adapter;
  private final Queue<Object> values;
  private final Listener listener;
  /** Where members are looked for: the classes of the student's file, until an object is made. */
  private List<Class<?>> classes;
  private Object target;
  /** The grid in hand as plain lists, and as the object that the student's code last gave, if any. */
  private Object heldCells;
  private Object held;

  Caller(List<Class<?>> classes, Class<?> adapter, Queue<Object> values, Listener listener) {
    this.classes = classes;
    this.adapter = adapter;
    this.values = values;
    this.listener = listener;
  }

  /** False when no later call can be made. */
  boolean carryOut(Map<String, Object> call) throws ReflectiveOperationException {
    String name = (String) call.get("name");
    List<?> given = (List<?>) call.getOrDefault("arguments", List.of());
    switch ((String) call.get("verb")) {
      case "members" -> values.add(Members.described(name == null ? classes : List.of(classNamed(name))));
      case "get" -> values.add(Values.encoded(get(name, given)));
      case "report" -> values.add(report(name, given, Boolean.TRUE.equals(call.get("printed"))));
      case "look" -> values.add(Values.encoded(held == null ? Values.converted(heldCells, int[][].class) : held));
      case "next" -> {
        return next(name, given, (String) call.get("result"));
      }
      case "adapt" -> adapt(given);
      case "new" -> moveOn(construct(classNamed(name), given));
      case "do" -> {
        Object result = invoke(name, given);
        moveOn(target.getClass().isInstance(result) ? result : target);
      }
      default -> {
        heldCells = given.get(0);
        values.add(Values.NOTHING);
      }
    }
    return true;
  }

  private void moveOn(Object object) {
    target = object;
    classes = List.of(object.getClass());
    values.add(Values.NOTHING);
  }

  private Object get(String name, List<?> given) throws ReflectiveOperationException {
    boolean isMethod = named(name).anyMatch(method -> method.getParameterCount() == given.size());
    if (isMethod) return invoke(name, given);
    // A subclass often declares a field again and never fills it, so the first that holds something is meant.
    for (Field field : Members.fields(classes).filter(each -> each.getName().equals(name)).toList()) {
      field.setAccessible(true);
      if (target == null && !Modifier.isStatic(field.getModifiers())) target = construct(field.getDeclaringClass(), List.of());
      if (field.get(target) != null) return field.get(target);
    }
    return null;
  }

  private Map<String, Object> report(String name, List<?> given, boolean wantsPrinted)
      throws ReflectiveOperationException {
    listener.start();
    Object result = get(name, given);
    Object gave = Values.whole(result, 0);
    String printed = listener.stop();
    Map<String, Object> report = new HashMap<>();
    report.put("gave", gave);
    report.put("printed", wantsPrinted ? printed : "");
    report.put("shares", Values.sharing(result, held));
    return report;
  }

  private boolean next(String name, List<?> given, String mode) throws ReflectiveOperationException {
    Object result = invoke(name, given);
    boolean inPlace = mode.equals("in-place") || (mode.equals("either") && result == null);
    if (!inPlace) held = result;
    heldCells = Values.encoded(held);
    values.add(Map.of("inPlace", inPlace, "grid", heldCells));
    return Values.isGrid(heldCells);
  }

  private void adapt(List<?> given) throws ReflectiveOperationException {
    Method run = Members.methods(List.of(adapter))
        .filter(method -> method.getName().equals("run") && Modifier.isStatic(method.getModifiers()))
        .findFirst()
        .orElseThrow(() -> Refusal.unreadable("The adapter has no static method run."));
    BiConsumer<Integer, Object> show =
        (generation, board) -> values.add(Map.of("generation", generation, "grid", Values.encoded(board)));
    Object grid = Values.converted(given.get(0), run.getGenericParameterTypes()[0]);
    Object[] arguments = {grid, ((Number) given.get(1)).intValue(), show, ((Number) given.get(2)).intValue()};
    run.setAccessible(true);
    run.invoke(null, Arrays.copyOf(arguments, run.getParameterCount()));
  }

  private Object invoke(String name, List<?> given) throws ReflectiveOperationException {
    for (Method method : named(name).sorted(LIKELIEST_FIRST).toList()) {
      Object[] arguments = argumentsFor(method, given);
      if (arguments == null) continue;
      if (target == null && !Modifier.isStatic(method.getModifiers())) target = construct(ownerOf(method), List.of());
      method.setAccessible(true);
      return method.invoke(target, arguments);
    }
    throw Refusal.missing("No method " + name + " takes parameters of the types that the assignment asks for.");
  }

  private Object construct(Class<?> type, List<?> given) throws ReflectiveOperationException {
    if (Modifier.isAbstract(type.getModifiers())) throw Refusal.missing(type.getSimpleName() + " is abstract.");
    Constructor<?>[] constructors = type.getDeclaredConstructors();
    Arrays.sort(constructors, LIKELIEST_FIRST.thenComparing(Executable::toString));
    for (Constructor<?> constructor : constructors) {
      Object[] arguments = argumentsFor(constructor, given);
      if (arguments == null) continue;
      constructor.setAccessible(true);
      return Instances.make(constructor, arguments);
    }
    if (given.isEmpty()) throw Refusal.missing(type.getSimpleName() + " has no constructor without parameters.");
    throw Refusal.missing(type.getSimpleName() + " has no constructor with the parameters that the assignment asks for.");
  }

  /** Null if the arguments do not fit. */
  private Object[] argumentsFor(Executable callee, List<?> given) {
    List<Parameter> parameters = Instances.writtenParameters(callee);
    if (parameters.size() != given.size()) return null;
    Object[] arguments = new Object[given.size()];
    for (int index = 0; index < arguments.length; index++) {
      Type type = parameters.get(index).getParameterizedType();
      boolean isHeld = "held".equals(given.get(index));
      if (isHeld && !parameters.get(index).getType().isInstance(held)) held = Values.converted(heldCells, type);
      arguments[index] = isHeld ? held : Values.converted(given.get(index), type);
      if (arguments[index] == null) return null;
    }
    return arguments;
  }

  private static boolean holdsIntegers(Class<?> type) {
    return type.isArray() ? holdsIntegers(type.getComponentType()) : type == int.class;
  }

  private Stream<Method> named(String name) {
    return Members.methods(classes).filter(method -> method.getName().equals(name));
  }

  private Class<?> ownerOf(Method method) {
    return classes.stream()
        .filter(type -> method.getDeclaringClass().isAssignableFrom(type) && !Modifier.isAbstract(type.getModifiers()))
        .findFirst()
        .orElse(method.getDeclaringClass());
  }

  private Class<?> classNamed(String name) {
    return classes.stream()
        .filter(type -> type.getSimpleName().equals(name))
        .findFirst()
        .orElseThrow(() -> Refusal.missing(name + " is not a class."));
  }
}
