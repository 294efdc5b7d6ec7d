package lifecheck.compiler;

import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Sources in and class files out, in memory. Only the index of the JDK and the libraries outlives a request. */
final class Compiler {
  // Inline concatenation spares every student's JVM the slow linking of invokedynamic. With -g, a
  // NullPointerException names the variable. Drivers tell what a parameter is for by its name.
  private static final List<String> OPTIONS =
      List.of("-proc:none", "-implicit:none", "-Xlint:none", "-nowarn", "-g", "-parameters", "-XDstringConcat=inline",
          "-Xmaxerrs", "1000");

  private final JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
  private final StandardJavaFileManager installed =
      javac.getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8);
  private final List<String> options = new ArrayList<>(OPTIONS);
  private final List<Path> usual;
  private List<Path> further = List.of();

  /** Only libraries that are given as modules can be named by `import module`. */
  Compiler(String[] libraries, boolean asModules) throws IOException {
    List<Path> jars = Arrays.stream(libraries).map(Path::of).toList();
    usual = asModules ? List.of() : jars;
    installed.setLocationFromPaths(StandardLocation.CLASS_PATH, usual);
    if (asModules) {
      installed.setLocationFromPaths(StandardLocation.MODULE_PATH, jars);
      options.addAll(List.of("--add-modules", "ALL-MODULE-PATH"));
    }
    installed.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
    // Or javac would look for plug-ins on the class path, and run a student's inside the compiler that all share.
    installed.setLocationFromPaths(StandardLocation.ANNOTATION_PROCESSOR_PATH, List.of());
  }

  /** Puts these jars on the class path too, in place of any that an earlier request named. */
  void use(List<Path> jars) throws IOException {
    if (jars.equals(further)) return;
    further = jars;
    installed.setLocationFromPaths(StandardLocation.CLASS_PATH, Stream.concat(usual.stream(), jars.stream()).toList());
  }

  Map<String, Object> compile(List<Source> units) {
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    MemoryFiles files = new MemoryFiles(installed);
    boolean compiled = javac.getTask(Writer.nullWriter(), files, diagnostics, options, null, units).call();
    List<Object> errors = new ArrayList<>();
    for (Diagnostic<? extends JavaFileObject> diagnostic : diagnostics.getDiagnostics()) {
      if (diagnostic.getKind() == Diagnostic.Kind.ERROR) errors.add(describe(diagnostic));
    }
    return Map.of("compiled", compiled, "errors", errors, "classes", compiled ? files.classes : Map.of());
  }

  private static Map<String, Object> describe(Diagnostic<? extends JavaFileObject> error) {
    return Map.of(
        "path", error.getSource() == null ? "" : error.getSource().getName(),
        "line", error.getLineNumber(),
        "offset", error.getPosition(),
        "code", String.valueOf(error.getCode()),
        "message", error.getMessage(Locale.ROOT));
  }
}
