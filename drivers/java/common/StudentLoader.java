package lifecheck.common;

import java.io.File;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Arrays;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;

/** Defines a submission's classes from memory, and those of its jars. Each loader has its own copy of their static fields. */
public final class StudentLoader extends URLClassLoader {
  private static final URL[] JARS = jars();

  private final Map<String, byte[]> classes;
  private final Queue<Class<?>> unexamined = new ConcurrentLinkedQueue<>();

  public StudentLoader(Map<String, byte[]> classes) {
    super(JARS, StudentLoader.class.getClassLoader());
    this.classes = classes;
  }

  public Set<String> classNames() {
    return classes.keySet();
  }

  /** The student's own come first, which spares a search of every jar for each of them. */
  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    byte[] bytes = classes.get(name);
    if (bytes == null) return super.loadClass(name, resolve);
    synchronized (getClassLoadingLock(name)) {
      Class<?> loaded = findLoadedClass(name);
      if (loaded != null) return loaded;
      Class<?> defined = defineClass(name, bytes, 0, bytes.length);
      unexamined.add(defined);
      return defined;
    }
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    Class<?> found = super.findClass(name);
    unexamined.add(found);
    return found;
  }

  /** A student runs Java in the folder of their files, which puts those on the class path. */
  @Override
  public URL findResource(String name) {
    return new File(name).isFile() ? urlOf(name) : super.findResource(name);
  }

  private static URL[] jars() {
    String paths = System.getProperty("lifecheck.jars");
    if (paths == null) return new URL[0];
    return Arrays.stream(paths.split(File.pathSeparator)).map(StudentLoader::urlOf).toArray(URL[]::new);
  }

  private static URL urlOf(String path) {
    try {
      return new File(path).toURI().toURL();
    } catch (MalformedURLException notAFile) {
      return null;
    }
  }

  /** A loader whose static fields are as new. This one will do, with its code already compiled, if none can change. */
  StudentLoader asNew() {
    for (Class<?> type = unexamined.poll(); type != null; type = unexamined.poll()) {
      if (!Statics.areConstant(type)) return new StudentLoader(classes);
    }
    return this;
  }
}
