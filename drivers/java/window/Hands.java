package lifecheck.window;

import java.awt.Robot;
import java.awt.Toolkit;
import java.awt.datatransfer.StringSelection;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;

/** Real input. It goes through the X server, so the program cannot tell it from a person's. */
final class Hands {
  private static final char SELECT_ALL = '\u0001';
  private static final char END = '\u0005';

  private final Robot robot;
  private final Waiting waiting;

  Hands(Robot robot, Waiting waiting) {
    this.robot = robot;
    this.waiting = waiting;
  }

  void point(int x, int y) {
    robot.mouseMove(x, y);
  }

  void click(int[] xs, int[] ys, int pauseMillis) throws InterruptedException {
    for (int index = 0; index < xs.length; index++) {
      if (index > 0) waiting.pass(pauseMillis);
      point(xs[index], ys[index]);
      waiting.pass(pauseMillis);
      robot.mousePress(InputEvent.BUTTON1_DOWN_MASK);
      robot.mouseRelease(InputEvent.BUTTON1_DOWN_MASK);
    }
  }

  /** Letters, digits, `./-`, backspace, newline, and the control characters above. */
  void type(String text) {
    for (char character : text.toCharArray()) {
      if (character == SELECT_ALL) chord(KeyEvent.VK_CONTROL, KeyEvent.VK_A);
      else if (character == END) chord(KeyEvent.VK_END);
      else if (character == '_') chord(KeyEvent.VK_SHIFT, KeyEvent.VK_MINUS);
      else if (Character.isUpperCase(character)) chord(KeyEvent.VK_SHIFT, character);
      else chord(KeyEvent.getExtendedKeyCodeForChar(character));
    }
  }

  /** Replaces what the field with the keyboard holds, in one stroke. */
  void paste(String text) {
    Toolkit.getDefaultToolkit().getSystemClipboard().setContents(new StringSelection(text), null);
    chord(KeyEvent.VK_CONTROL, KeyEvent.VK_A);
    chord(KeyEvent.VK_CONTROL, KeyEvent.VK_V);
  }

  private void chord(int... keys) {
    for (int key : keys) robot.keyPress(key);
    for (int index = keys.length - 1; index >= 0; index--) robot.keyRelease(keys[index]);
  }
}
