package lifecheck.common;

import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;

/** The line to lifecheck: one JSON request in, one marked JSON answer out. */
public final class Channel {
  /** ANSWER_MARK of src/sandbox/sandbox.ts. */
  private static final String MARK = "@lifecheck ";

  private final BufferedReader requests;
  private final OutputStream answers;
  private volatile Object id;

  Channel(InputStream requests, OutputStream answers) {
    this.requests = new BufferedReader(new InputStreamReader(requests, StandardCharsets.UTF_8));
    this.answers = answers;
  }

  /** Takes over the real standard input. System.in is empty from here on, so a student cannot swallow a request. */
  public static Channel open() {
    System.setIn(InputStream.nullInputStream());
    return new Channel(new FileInputStream(FileDescriptor.in), new FileOutputStream(FileDescriptor.out));
  }

  /** The next request, or null when lifecheck has gone. */
  public Map<String, Object> read() throws IOException {
    String line = requests.readLine();
    if (line == null) return null;
    Map<String, Object> request = Json.object(Json.parse(line));
    id = request.get("id");
    return request;
  }

  /** Answers the last request, under its id. */
  public synchronized void answer(Map<String, ?> fields) {
    Map<String, Object> value = new HashMap<>(fields);
    value.put("id", id);
    try {
      answers.write(("\n" + MARK + Json.write(value) + "\n").getBytes(StandardCharsets.UTF_8));
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }
}
