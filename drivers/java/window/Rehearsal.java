package lifecheck.window;

import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Loads the toolkits' classes, so that they are in the class-data archive. There is no display here to open a window
 * on, so whole packages are taken.
 */
public final class Rehearsal {
  private static final Pattern WANTED = Pattern.compile(String.join("|",
      "lifecheck/.*",
      "java/awt(/(event|image|geom|font|color|peer|datatransfer))?/[^/]+",
      "javax/swing(/(border|event|text|table|filechooser|plaf|plaf/basic|plaf/metal))?/[^/]+",
      "sun/(awt|awt/X11|awt/image|font|swing|java2d(/(loops|pipe|xr|x11|marlin))?)/[^/]+",
      "javafx/(?!scene/(chart|web|media|control/cell)|print|embed).*",
      "com/sun/(glass|javafx/(application|binding|collections|css|event|font|geom|scene|sg|stage|text|tk|util)"
          + "|prism/(?!es2|j2d)|scenario/animation|marlin|pisces).*"));

  private Rehearsal() { }

  public static void main(String[] arguments) throws IOException {
    loadFrom(FileSystems.getFileSystem(URI.create("jrt:/")).getPath("/modules/java.desktop"));
    for (String jar : System.getProperty("java.class.path").split(File.pathSeparator)) {
      try (FileSystem files = FileSystems.newFileSystem(Path.of(jar))) {
        loadFrom(files.getPath("/"));
      }
    }
  }

  private static void loadFrom(Path root) throws IOException {
    try (Stream<Path> files = Files.walk(root)) {
      files.map(file -> root.relativize(file).toString())
          .filter(name -> name.endsWith(".class") && WANTED.matcher(name).matches())
          .forEach(name -> load(name.substring(0, name.lastIndexOf('.')).replace('/', '.')));
    }
  }

  private static void load(String name) {
    try {
      Class.forName(name, false, ClassLoader.getSystemClassLoader());
    } catch (ClassNotFoundException | LinkageError forAnotherSystem) {
      // The rest is worth archiving all the same.
    }
  }
}
