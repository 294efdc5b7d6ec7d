package lifecheck.window;

import java.awt.Rectangle;
import java.util.List;

/** One toolkit's windows and controls. All but the first three methods are called on the toolkit's own thread. */
interface Widgets {
  /** Runs the program if it is one that this toolkit must start itself, and says whether it was. */
  default boolean launch(Class<?> entry, String[] args) throws ReflectiveOperationException {
    return false;
  }

  /** False while there is nothing to describe, so that asking does not keep a finished program alive. */
  boolean isInUse();

  void later(Runnable work);

  List<Widget> windows();

  /** Chooses a control that cannot be clicked, such as an item of an AWT menu, whose place Java does not tell. */
  void invoke(Object control);

  /** Gives a field its text, or moves a slider or a list to a share of its range. */
  void set(Object control, String value);

  /** Does what a window manager does to a new window: moves it, and has it laid out. */
  void place(Object window, Rectangle bounds);

  static int between(int lowest, int highest, double share) {
    return (int) Math.round(lowest + share * (highest - lowest));
  }
}
