package lifecheck.compiler;

import java.net.URI;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import javax.tools.SimpleJavaFileObject;

final class Source extends SimpleJavaFileObject {
  private final String path;
  private final String text;

  /** The name stands for the file's in stack traces, and a file with no class becomes a class of that name. */
  Source(String path, String name, String text) {
    super(uriOf(path, name), Kind.SOURCE);
    this.path = path;
    this.text = text;
  }

  @Override
  public String getName() {
    return path;
  }

  @Override
  public CharSequence getCharContent(boolean ignoreEncodingErrors) {
    return text;
  }

  /** Course platforms rename files, so a public class may be in a file of any name. */
  @Override
  public boolean isNameCompatible(String simpleName, Kind kind) {
    return kind == Kind.SOURCE && !simpleName.endsWith("-info");
  }

  private static URI uriOf(String path, String name) {
    return URI.create("source:///" + encoded(path) + "/" + encoded(name));
  }

  private static String encoded(String text) {
    return URLEncoder.encode(text, StandardCharsets.UTF_8).replace("+", "%20");
  }
}
