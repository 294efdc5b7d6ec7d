package lifecheck.compiler;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import lifecheck.common.Channel;
import lifecheck.common.Json;

/** The warm compiler. It compiles one submission after another, and never loads or runs what it has compiled. */
public final class Main {
  private Main() {}

  /** The arguments are the jars that submissions may use. */
  public static void main(String[] libraries) throws IOException {
    Channel channel = Channel.open();
    Map<Boolean, Compiler> compilers = new HashMap<>();
    for (Map<String, Object> request = channel.read(); request != null; request = channel.read()) {
      boolean asModules = Boolean.TRUE.equals(request.get("asModules"));
      if (!compilers.containsKey(asModules)) compilers.put(asModules, new Compiler(libraries, asModules));
      List<?> jars = (List<?>) request.getOrDefault("jars", List.of());
      compilers.get(asModules).use(jars.stream().map(jar -> Path.of((String) jar)).toList());
      channel.answer(compilers.get(asModules).compile(sourcesIn(request)));
    }
  }

  private static List<Source> sourcesIn(Map<String, Object> request) {
    List<Source> sources = new ArrayList<>();
    for (Object each : (List<?>) request.get("sources")) {
      Map<String, Object> source = Json.object(each);
      sources.add(new Source((String) source.get("path"), (String) source.get("name"), (String) source.get("text")));
    }
    return sources;
  }
}
