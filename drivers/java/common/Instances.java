package lifecheck.common;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Makes objects of inner classes too. Every class in a file with no class is one, though it does not look it. */
public final class Instances {
  private Instances() {}

  /** The parameters that the source shows. An inner class's constructor also takes the object around it. */
  public static List<Parameter> writtenParameters(Executable callee) {
    List<Parameter> all = List.of(callee.getParameters());
    return callee instanceof Constructor && isInner(callee.getDeclaringClass()) ? all.subList(1, all.size()) : all;
  }

  public static Object make(Constructor<?> constructor, Object... written) throws ReflectiveOperationException {
    Class<?> type = constructor.getDeclaringClass();
    List<Object> arguments = new ArrayList<>(Arrays.asList(written));
    if (isInner(type)) arguments.add(0, plain(type.getEnclosingClass()));
    constructor.setAccessible(true);
    return constructor.newInstance(arguments.toArray());
  }

  /** Whether one can be made without arguments. */
  public static boolean isPlain(Class<?> type) {
    return plainConstructor(type) != null;
  }

  public static Object plain(Class<?> type) throws ReflectiveOperationException {
    Constructor<?> constructor = plainConstructor(type);
    if (constructor == null) throw Refusal.unreadable("lifecheck cannot tell how to make a " + type.getSimpleName() + ".");
    return make(constructor);
  }

  private static Constructor<?> plainConstructor(Class<?> type) {
    if (Modifier.isAbstract(type.getModifiers())) return null;
    for (Constructor<?> constructor : type.getDeclaredConstructors()) {
      if (writtenParameters(constructor).isEmpty()) return constructor;
    }
    return null;
  }

  private static boolean isInner(Class<?> type) {
    return type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
  }
}
