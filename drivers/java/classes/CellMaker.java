package lifecheck.classes;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.util.List;
import lifecheck.common.Instances;
import lifecheck.common.Refusal;

/** Makes cells of one class, through whichever constructors the student wrote. */
final class CellMaker {
  private static final int PIXELS = 10;

  private final Class<?> type;
  private final CellShape shape;
  private final List<Constructor<?>> constructors;
  private final Object board;

  CellMaker(Class<?> type, CellShape shape, Object board) {
    this.board = board;
    this.type = type;
    this.shape = shape;
    if (Modifier.isAbstract(type.getModifiers())) {
      throw Refusal.missing(type.getSimpleName() + " is abstract, so no cell of it can be made.");
    }
    constructors = Members.constructors(type);
    // The handout's constructor takes the state itself, where another may take a boolean for convenience.
    constructors.sort((one, other) -> Boolean.compare(takesOwnState(other), takesOwnState(one)));
  }

  /** A cell that was given no state. */
  Object byDefault() throws ReflectiveOperationException {
    Object cell = construct(null);
    if (cell != null) return cell;
    throw refusal("has no constructor that makes a cell without being given a state");
  }

  Object given(String word) throws ReflectiveOperationException {
    Object cell = construct(word);
    if (cell != null) return cell;
    throw refusal("has no constructor that is given a state");
  }

  /** A cell in this state by any means, so that a fault in one method does not spoil the check of another. */
  Object inState(String word) throws ReflectiveOperationException {
    Object plain = construct(null);
    if (plain != null && word.equals(shape.stateIfReadable(plain))) return plain;
    Object given = construct(word);
    if (given != null && word.equals(shape.stateIfReadable(given))) return given;
    Object cell = given != null ? given : byDefault();
    Method change = changeTo(word);
    if (change != null) change.invoke(cell);
    String state = shape.stateIfReadable(cell);
    if (word.equals(state) || (state == null && (change != null || given != null))) return cell;
    Field field = CellShape.stateField(type);
    Object value = field == null ? null : shape.states.valueOf(word, field.getType(), cell);
    if (value != null) field.set(cell, value);
    if (word.equals(shape.stateOf(cell))) return cell;
    throw new Refusal("mismatch", "No constructor or method makes a " + type.getSimpleName() + " " + word + ", so this cannot be checked.");
  }

  /** born() or dies(), or null. */
  Method changeTo(String word) {
    return word.equals(States.ALIVE) ? Members.bareMethod(type, "born") : Members.bareMethod(type, "dies", "die");
  }

  boolean isState(Parameter parameter) {
    Class<?> kind = parameter.getType();
    if (States.isStateEnum(kind) || Arguments.boxed(kind) == Boolean.class) return true;
    if (Arguments.named(parameter, "neighb", "count", "num")) return false;
    if (Arguments.named(parameter, "state", "status", "live")) return true;
    boolean isAlone = Instances.writtenParameters(parameter.getDeclaringExecutable()).size() == 1;
    if (!Arguments.isNumber(kind)) return kind == shape.stateType || (isAlone && (kind == char.class || kind == String.class));
    if (Arguments.isSize(parameter) || Arguments.isPlace(parameter) || kind == double.class) return false;
    return (isAlone && !standsBesideState(parameter)) || (kind == shape.stateType && parameter.getName().matches("s|st|v|val(ue)?|(init|start).*"));
  }

  /** The number of Cell(int px) is no state if there is also a Cell(int px, State state). */
  private boolean standsBesideState(Parameter lone) {
    for (Constructor<?> constructor : constructors) {
      Parameter[] pair = constructor.getParameters();
      for (int index = 0; pair.length == 2 && index < 2; index++) {
        if (pair[index].getName().equals(lone.getName()) && States.isStateEnum(pair[1 - index].getType())) return true;
      }
    }
    return false;
  }

  /** Null if no constructor fits. A null word asks for one that takes no state. */
  private Object construct(String word) throws ReflectiveOperationException {
    for (Constructor<?> constructor : constructors) {
      Object[] arguments = takesState(constructor) == (word != null) ? argumentsFor(constructor, word) : null;
      if (arguments != null) return constructor.newInstance(arguments);
    }
    return null;
  }

  private Object[] argumentsFor(Constructor<?> constructor, String word) throws ReflectiveOperationException {
    Parameter[] parameters = constructor.getParameters();
    Object[] arguments = new Object[parameters.length];
    for (int index = 0; index < arguments.length; index++) {
      Parameter parameter = parameters[index];
      Object argument = isState(parameter)
          ? shape.states.valueOf(word, parameter.getType(), sample(word))
          : filler(parameter);
      if (argument == null) return null;
      arguments[index] = isState(parameter) && Arguments.named(parameter, "dead") && argument instanceof Boolean alive
          ? (Object) !alive
          : argument;
    }
    return arguments;
  }

  /** A size, a place or the Board, which no check looks at. An inner class takes its Board unseen. */
  private Object filler(Parameter parameter) throws ReflectiveOperationException {
    Class<?> kind = parameter.getType();
    if (board != null && kind == board.getClass()) return board;
    if (kind == type.getEnclosingClass() && Instances.isPlain(kind)) return Instances.plain(kind);
    if (kind.getSimpleName().startsWith("Point")) return Arguments.origin(kind);
    return Arguments.number(Arguments.isSize(parameter) ? PIXELS : 0, kind);
  }

  /** A cell for its constants. Where states are bare strings or characters, it also shows how this one is spelt. */
  private Object sample(String word) throws ReflectiveOperationException {
    Object cell = construct(null);
    Method change = changeTo(word);
    if (cell != null && change != null && (shape.stateType == String.class || shape.stateType == char.class)) {
      change.invoke(cell);
      shape.stateIfReadable(cell);
    }
    return cell;
  }

  private boolean takesState(Constructor<?> constructor) {
    for (Parameter parameter : constructor.getParameters()) if (isState(parameter)) return true;
    return false;
  }

  private boolean takesOwnState(Constructor<?> constructor) {
    for (Parameter parameter : constructor.getParameters()) {
      if (isState(parameter) && parameter.getType() == shape.stateType) return true;
    }
    return false;
  }

  private boolean takesObscureNumber(Constructor<?> constructor) {
    for (Parameter parameter : constructor.getParameters()) {
      boolean isKnown = Arguments.isSize(parameter) || Arguments.isPlace(parameter)
          || (isState(parameter) && parameter.getType() == shape.stateType);
      if (Arguments.isNumber(parameter.getType()) && !isKnown) return true;
    }
    return false;
  }

  /** A constructor that we cannot call or understand may be the very one that the handout asks for. */
  private Refusal refusal(String lack) throws ReflectiveOperationException {
    for (Constructor<?> constructor : constructors) {
      boolean copies = constructor.getParameterCount() == 1 && constructor.getParameterTypes()[0].isAssignableFrom(type);
      if (!copies && (argumentsFor(constructor, States.DEAD) == null || takesObscureNumber(constructor))) {
        String signature = Arguments.signature(type.getSimpleName(), constructor);
        return Refusal.unreadable("lifecheck cannot tell what to pass to " + signature + ".");
      }
    }
    return Refusal.missing(type.getSimpleName() + " " + lack + ".");
  }
}
