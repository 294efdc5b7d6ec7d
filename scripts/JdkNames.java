import com.sun.source.util.JavacTask;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.tools.ToolProvider;

/**
 * Prints what the JDK that runs it has, and what of it Java 17 lacks. Run it with the latest JDK:
 * java scripts/JdkNames.java > drivers/java/jdk-names.json
 */
public final class JdkNames {
  private static final int OLDEST = 17;

  private final JavacTask task;
  private final Set<String> packages = new TreeSet<>();
  private final Map<String, TypeElement> classes = new TreeMap<>();

  private JdkNames(int release) {
    List<String> options = List.of("--release", String.valueOf(release));
    task = (JavacTask) ToolProvider.getSystemJavaCompiler().getTask(null, null, null, options, null, null);
    task.getElements().getTypeElement("java.lang.Object");
    for (ModuleElement module : List.copyOf(task.getElements().getAllModuleElements())) {
      if (!module.getQualifiedName().toString().startsWith("java.")) continue;
      for (ModuleElement.ExportsDirective exported : ElementFilter.exportsIn(module.getDirectives())) {
        if (exported.getTargetModules() != null) continue;
        packages.add(exported.getPackage().toString());
        addClassesIn(exported.getPackage());
      }
    }
  }

  public static void main(String[] arguments) {
    int release = Runtime.version().feature();
    JdkNames old = new JdkNames(OLDEST);
    JdkNames now = new JdkNames(release);
    Set<String> added = new TreeSet<>();
    Set<String> grown = new TreeSet<>();
    Map<String, Set<String>> everyday = new TreeMap<>();
    now.classes.forEach((name, type) -> {
      String home = type.getEnclosingElement().toString();
      if (!type.getNestingKind().isNested() && home.matches("java\\..*|javax\\.(swing|imageio).*")) {
        everyday.computeIfAbsent(home, key -> new TreeSet<>()).add(type.getSimpleName().toString());
      }
      if (!old.classes.containsKey(name)) {
        if (!type.getNestingKind().isNested()) added.add(quoted(name));
        return;
      }
      Map<String, String> gained = now.membersOf(type);
      gained.keySet().removeAll(old.membersOf(old.classes.get(name)).keySet());
      if (!gained.isEmpty()) grown.add(quoted(name) + ": " + quoted(String.join(" ", new TreeSet<>(gained.values()))));
    });
    Set<String> packages = now.packages.stream().map(JdkNames::quoted).collect(Collectors.toCollection(TreeSet::new));
    Set<String> homes = new TreeSet<>();
    everyday.forEach((home, names) -> homes.add(quoted(home) + ": " + quoted(String.join(" ", names))));
    System.out.printf(
        "{\n  \"release\": %d,\n  \"packages\": [%s],\n  \"classes\": [%s],\n  \"members\": {%s},\n"
            + "  \"everyday\": {%s}\n}\n",
        release, lines(packages), lines(added), lines(grown), lines(homes));
  }

  private void addClassesIn(Element home) {
    for (TypeElement type : ElementFilter.typesIn(home.getEnclosedElements())) {
      if (!isOffered(type)) continue;
      classes.put(type.toString(), type);
      addClassesIn(type);
    }
  }

  /** By signature, the word by which an error of javac's would speak of it. Supertypes and inherited members count. */
  private Map<String, String> membersOf(TypeElement type) {
    Map<String, String> members = new TreeMap<>();
    addMembers(type, members);
    for (Element constructor : ElementFilter.constructorsIn(type.getEnclosedElements())) {
      if (isOffered(constructor)) members.put(signatureOf(constructor), "constructor");
    }
    return members;
  }

  private void addMembers(TypeElement type, Map<String, String> members) {
    if (isOffered(type)) members.put(type.toString(), type.getSimpleName().toString());
    for (Element member : type.getEnclosedElements()) {
      if (isOffered(member) && member.getKind() != ElementKind.CONSTRUCTOR) {
        members.put(signatureOf(member), member.getSimpleName().toString());
      }
    }
    for (TypeMirror parent : task.getTypes().directSupertypes(type.asType())) {
      addMembers((TypeElement) task.getTypes().asElement(parent), members);
    }
  }

  private String signatureOf(Element member) {
    return member.getSimpleName() + task.getTypes().erasure(member.asType()).toString().replaceAll("\\).*", ")");
  }

  private static boolean isOffered(Element element) {
    return element.getModifiers().contains(Modifier.PUBLIC) || element.getModifiers().contains(Modifier.PROTECTED);
  }

  private static String quoted(String text) {
    return '"' + text + '"';
  }

  private static String lines(Set<String> items) {
    return "\n    " + String.join(",\n    ", items) + "\n  ";
  }
}
