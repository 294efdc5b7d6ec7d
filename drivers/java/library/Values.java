package lifecheck.library;

import java.io.BufferedReader;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.lang.reflect.Array;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Scanner;
import java.util.Set;

/** Arguments on their way in, in the type that a parameter declares, and values of any type on their way out. */
final class Values {
  /** Stands for null, which the queue of values cannot hold. */
  static final Map<String, Object> NOTHING = Map.of("other", "null");

  static final int MAX_REPORTED_TEXT = 100_000;

  private static final int MAX_TEXT = 40;
  private static final int MAX_REPORTED_DEPTH = 4;

  /** The character of a dead cell and then that of a live one. It is empty unless the assignment names them. */
  static volatile String marks = "";

  private Values() {}

  /** Takes a file, a number, a boolean or lists of them. Null if the type cannot hold it. */
  static Object converted(Object value, Type type) {
    if (value instanceof Map<?, ?> file) return opened((String) file.get("path"), type);
    if (value instanceof String digits) return converted(digits.chars().map(digit -> digit - '0').boxed().toList(), type);
    if (value instanceof List<?> items) return sequence(items, type);
    int state = value instanceof Number given ? given.intValue() : value.equals(true) ? 1 : 0;
    if (type instanceof Class<?> kind && kind.isEnum()) return constantOf(kind, state);
    if (state >= 0 && state < marks.length()) {
      if (type == char.class || type == Character.class) return marks.charAt(state);
      if (type == String.class) return String.valueOf(marks.charAt(state)).intern();
    }
    if (value instanceof Boolean) return type == boolean.class || type == Boolean.class ? value : null;
    Number number = (Number) value;
    if (type == int.class || type == Integer.class) return number.intValue();
    if (type == long.class || type == Long.class) return number.longValue();
    if (type == short.class || type == Short.class) return number.shortValue();
    if (type == byte.class || type == Byte.class) return number.byteValue();
    if (type == double.class || type == Double.class) return number.doubleValue();
    return type == float.class || type == Float.class ? (Object) number.floatValue() : null;
  }

  private static Object constantOf(Class<?> kind, int state) {
    return Arrays.stream(kind.getEnumConstants()).filter(each -> stateOf(each) == state).findFirst().orElse(null);
  }

  /** 1 or 0 for a constant that is named as a cell's state, and -1 for any other value. */
  private static int stateOf(Object value) {
    String name = value instanceof Enum<?> constant ? constant.name().toUpperCase(Locale.ROOT) : "";
    return name.equals("DEAD") ? 0 : name.equals("ALIVE") || name.equals("LIVE") ? 1 : -1;
  }

  private static Object opened(String path, Type type) {
    if (type == String.class) return path;
    if (type == File.class) return new File(path);
    if (type == Path.class) return Path.of(path);
    try {
      if (type == Scanner.class) return new Scanner(new File(path));
      if (type == BufferedReader.class || type == Reader.class) return Files.newBufferedReader(Path.of(path));
      return type == InputStream.class ? new FileInputStream(path) : null;
    } catch (IOException gone) {
      throw new UncheckedIOException(gone);
    }
  }

  private static Object sequence(List<?> items, Type type) {
    Type inner = itemType(type);
    if (inner == null) return null;
    List<Object> list = new ArrayList<>();
    for (Object item : items) {
      boolean isFlag = item instanceof Number && (inner == boolean.class || inner == Boolean.class);
      Object cell = isFlag ? (Object) (((Number) item).intValue() != 0) : converted(item, inner);
      if (cell == null) return null;
      list.add(cell);
    }
    if (!(type instanceof Class<?> arrayType)) return list;
    Object array = Array.newInstance(arrayType.getComponentType(), list.size());
    for (int index = 0; index < list.size(); index++) Array.set(array, index, list.get(index));
    return array;
  }

  private static Type itemType(Type type) {
    if (type instanceof Class<?> plain) return plain.getComponentType();
    if (!(type instanceof ParameterizedType generic)) return null;
    return ((Class<?>) generic.getRawType()).isAssignableFrom(ArrayList.class) ? generic.getActualTypeArguments()[0] : null;
  }

  /** A copy that JSON can hold. What is neither a number nor a list is described. */
  static Object encoded(Object value) {
    return encoded(value, 0);
  }

  private static Object encoded(Object value, int depth) {
    if (value == null) return NOTHING;
    if (value instanceof Boolean flag) return flag ? 1 : 0;
    if (value instanceof Number number) return number;
    if (stateOf(value) >= 0) return stateOf(value);
    if (value instanceof CharSequence || value instanceof Character) {
      String text = value.toString();
      if (text.length() == 1 && marks.contains(text)) return marks.indexOf(text);
      return text.substring(0, Math.min(text.length(), MAX_TEXT));
    }
    List<Object> items = new ArrayList<>();
    if (depth < 2 && value instanceof List<?> list) {
      for (Object item : list) items.add(encoded(item, depth + 1));
    } else if (depth < 2 && value.getClass().isArray()) {
      for (int index = 0; index < Array.getLength(value); index++) items.add(encoded(Array.get(value, index), depth + 1));
    } else {
      return Map.of("other", "a value of type " + value.getClass().getSimpleName());
    }
    return items;
  }

  /** As `encoded`, for an answer that is compared whole. */
  static Object whole(Object value, int depth) {
    if (value == null) return null;
    if (value instanceof Enum<?> constant) return constant.name();
    if (value instanceof CharSequence text) return text.subSequence(0, Math.min(text.length(), MAX_REPORTED_TEXT)).toString();
    List<Object> items = depth < MAX_REPORTED_DEPTH ? itemsOf(value) : null;
    if (items == null) return encoded(value, MAX_REPORTED_DEPTH);
    items.replaceAll(item -> whole(item, depth + 1));
    return value instanceof Set || value instanceof Map ? Map.of("set", items) : items;
  }

  /** Rows that look right, but that cannot be changed alone. Null if there are none. */
  static String sharing(Object value, Object held) {
    List<Object> rows = value == null ? null : itemsOf(value);
    Object first = rows == null || rows.isEmpty() ? null : rows.get(0);
    if (first == null || !(first.getClass().isArray() || first instanceof ArrayList)) return null;
    if (rows.size() > 1 && rows.stream().allMatch(row -> row == first)) return "one-row";
    List<Object> given = held == null ? null : itemsOf(held);
    return given != null && !given.isEmpty() && given.get(0) == first ? "given-rows" : null;
  }

  /** Null for a value that holds no others. */
  private static List<Object> itemsOf(Object value) {
    if (value instanceof Map<?, ?> map) return new ArrayList<>(map.entrySet());
    if (value instanceof Map.Entry<?, ?> pair) return new ArrayList<>(Arrays.asList(pair.getKey(), pair.getValue()));
    if (value instanceof Collection<?> collection) return new ArrayList<>(collection);
    if (!value.getClass().isArray()) return null;
    List<Object> items = new ArrayList<>();
    for (int index = 0; index < Array.getLength(value); index++) items.add(Array.get(value, index));
    return items;
  }

  /** For an encoded value. */
  static boolean isGrid(Object value) {
    if (!(value instanceof List<?> rows) || rows.isEmpty() || !(rows.get(0) instanceof List<?> first)) return false;
    for (Object row : rows) {
      if (!(row instanceof List<?> cells) || cells.isEmpty() || cells.size() != first.size()) return false;
      for (Object cell : cells) {
        if (!(cell instanceof Number state) || (state.doubleValue() != 0 && state.doubleValue() != 1)) return false;
      }
    }
    return true;
  }
}
