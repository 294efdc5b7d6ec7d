package lifecheck.library;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;

/** Stands behind System.out. Prints count only during a call that is reported, so at other times they cost nothing. */
final class Listener extends OutputStream {
  private ByteArrayOutputStream heard;

  synchronized void start() {
    heard = new ByteArrayOutputStream();
  }

  synchronized String stop() {
    String text = heard.toString(StandardCharsets.UTF_8);
    heard = null;
    return text;
  }

  @Override
  public void write(int value) {
    write(new byte[] {(byte) value}, 0, 1);
  }

  @Override
  public synchronized void write(byte[] bytes, int offset, int length) {
    if (heard != null) heard.write(bytes, offset, Math.min(length, Values.MAX_REPORTED_TEXT - heard.size()));
  }
}
