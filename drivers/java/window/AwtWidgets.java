package lifecheck.window;

import java.awt.Adjustable;
import java.awt.Button;
import java.awt.Choice;
import java.awt.Component;
import java.awt.Container;
import java.awt.Dialog;
import java.awt.EventQueue;
import java.awt.FileDialog;
import java.awt.Frame;
import java.awt.Label;
import java.awt.Menu;
import java.awt.MenuBar;
import java.awt.MenuItem;
import java.awt.Rectangle;
import java.awt.Scrollbar;
import java.awt.TextField;
import java.awt.Toolkit;
import java.awt.Window;
import java.awt.event.ActionEvent;
import java.awt.event.AdjustmentEvent;
import java.awt.event.ItemEvent;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Dictionary;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javax.swing.AbstractButton;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.JPopupMenu;
import javax.swing.JScrollBar;
import javax.swing.JScrollPane;
import javax.swing.JSlider;
import javax.swing.JSpinner;
import javax.swing.SpinnerNumberModel;
import javax.swing.SwingUtilities;
import javax.swing.border.TitledBorder;
import javax.swing.plaf.basic.BasicArrowButton;
import javax.swing.text.JTextComponent;

/** AWT and Swing. */
final class AwtWidgets implements Widgets {
  /** Asking the display where each of thousands of cells is would take seconds, so one listing asks once for each parent. */
  private static final Map<Component, Rectangle> PLACES = new IdentityHashMap<>();

  @Override
  public boolean isInUse() {
    for (Window window : Window.getWindows()) {
      if (window.isShowing()) return true;
    }
    return false;
  }

  @Override
  public void later(Runnable work) {
    EventQueue.invokeLater(work);
  }

  @Override
  public List<Widget> windows() {
    List<Widget> windows = new ArrayList<>();
    for (Window window : Window.getWindows()) {
      if (window.isShowing() && (window instanceof Frame || window instanceof Dialog)) windows.add(describe(window));
    }
    return windows;
  }

  @Override
  public void invoke(Object control) {
    if (control instanceof AbstractButton) {
      ((AbstractButton) control).doClick(0);
      return;
    }
    String command =
        control instanceof Button ? ((Button) control).getActionCommand() : ((MenuItem) control).getActionCommand();
    Toolkit.getDefaultToolkit().getSystemEventQueue()
        .postEvent(new ActionEvent(control, ActionEvent.ACTION_PERFORMED, command));
  }

  @Override
  public void set(Object control, String value) {
    if (control instanceof JTextComponent) ((JTextComponent) control).setText(value);
    else if (control instanceof TextField) ((TextField) control).setText(value);
    else slide(control, Double.parseDouble(value));
  }

  @Override
  public void place(Object source, Rectangle bounds) {
    Window window = (Window) source;
    // Java skips a move to where it believes the window to be, and it may be wrong about that.
    window.setLocation(bounds.x + 1, bounds.y);
    window.setBounds(bounds);
    window.invalidate();
    window.validate();
    window.repaint();
  }

  private static void slide(Object control, double share) {
    SpinnerNumberModel range = rangeOf(control);
    if (range != null) {
      range.setValue(Widgets.between((Integer) range.getMinimum(), (Integer) range.getMaximum(), share));
      return;
    }
    if (control instanceof JComboBox<?> list) {
      list.setSelectedIndex(Widgets.between(0, list.getItemCount() - 1, share));
      return;
    }
    if (control instanceof Choice list) {
      list.select(Widgets.between(0, list.getItemCount() - 1, share));
      list.dispatchEvent(new ItemEvent(list, ItemEvent.ITEM_STATE_CHANGED, list.getSelectedItem(), ItemEvent.SELECTED));
      return;
    }
    if (control instanceof JSlider) {
      JSlider slider = (JSlider) control;
      slider.setValue(Widgets.between(slider.getMinimum(), slider.getMaximum(), share));
      return;
    }
    Adjustable bar = (Adjustable) control;
    bar.setValue(Widgets.between(bar.getMinimum(), bar.getMaximum() - bar.getVisibleAmount(), share));
    if (bar instanceof Scrollbar) {
      ((Scrollbar) bar).dispatchEvent(
          new AdjustmentEvent(bar, AdjustmentEvent.ADJUSTMENT_VALUE_CHANGED, AdjustmentEvent.TRACK, bar.getValue()));
    }
  }

  private static Widget describe(Window window) {
    Widget widget;
    if (window instanceof Frame) {
      Frame frame = (Frame) window;
      widget = new Widget(frame, "frame", frame.getTitle(), boundsOf(frame), frame.isResizable());
      MenuBar bar = frame.getMenuBar();
      for (int index = 0; bar != null && index < bar.getMenuCount(); index++) {
        widget.children().add(describe(bar.getMenu(index)));
      }
    } else {
      String role = window instanceof FileDialog ? "file-dialog" : "dialog";
      widget = new Widget(window, role, ((Dialog) window).getTitle(), boundsOf(window), false);
    }
    List<Widget> found = new ArrayList<>();
    collect(window.getComponents(), found);
    widget.children().addAll(Cells.gathered(found));
    PLACES.clear();
    return widget;
  }

  private static Widget describe(MenuItem item) {
    Widget widget = new Widget(item, item instanceof Menu ? "menu" : "item", item.getLabel(), null, item.isEnabled());
    for (int index = 0; item instanceof Menu && index < ((Menu) item).getItemCount(); index++) {
      MenuItem child = ((Menu) item).getItem(index);
      if (!"-".equals(child.getLabel())) widget.children().add(describe(child));
    }
    return widget;
  }

  private static void collect(Component[] components, List<Widget> found) {
    for (Component component : components) {
      if (!component.isVisible() || isFurniture(component)) continue;
      Widget control = controlOf(component);
      if (control != null) found.add(control);
      else if (component instanceof Container) collect(((Container) component).getComponents(), found);
      if (component instanceof JMenu) collect(((JMenu) component).getMenuComponents(), control.children());
    }
  }

  /** Parts of other controls. An open menu's items are listed under the menu. */
  private static boolean isFurniture(Component component) {
    return component instanceof JPopupMenu
        || component instanceof BasicArrowButton
        || component instanceof JScrollBar && component.getParent() instanceof JScrollPane;
  }

  private static Widget controlOf(Component it) {
    if (it instanceof JMenuItem) return control(it, it instanceof JMenu ? "menu" : "item", ((JMenuItem) it).getText());
    if (it instanceof AbstractButton) {
      String text = ((AbstractButton) it).getText();
      // A file chooser's icons have tips such as "Create New Folder", which would pass for its answer.
      boolean isIcon = (text == null || text.isEmpty()) && SwingUtilities.getWindowAncestor(it) instanceof Frame;
      return control(it, "button", isIcon ? ((AbstractButton) it).getToolTipText() : text);
    }
    if (it instanceof JComboBox || it instanceof Choice || rangeOf(it) != null) return control(it, "choice", titleOf(it));
    if (it instanceof Button) return control(it, "button", ((Button) it).getLabel());
    if (it instanceof JTextComponent) {
      JTextComponent text = (JTextComponent) it;
      return control(it, text.isEditable() ? "field" : "label", text.getText());
    }
    if (it instanceof TextField) {
      return control(it, ((TextField) it).isEditable() ? "field" : "label", ((TextField) it).getText());
    }
    if (it instanceof JSlider || it instanceof Adjustable) return control(it, "slider", titleOf(it));
    if (it instanceof Label) return control(it, "label", ((Label) it).getText());
    // A label with an icon may be the canvas.
    if (it instanceof JLabel && ((JLabel) it).getIcon() == null) return control(it, "label", ((JLabel) it).getText());
    boolean isLeaf = !(it instanceof Container) || ((Container) it).getComponentCount() == 0;
    return isLeaf ? control(it, "cell", "") : null;
  }

  /** The title of its border or of its panel's, or else its tip, or the words along a slider. */
  private static String titleOf(Component it) {
    for (Component each : List.of(it, it.getParent())) {
      if (each instanceof JComponent framed && framed.getBorder() instanceof TitledBorder border) return border.getTitle();
    }
    if (it instanceof JComponent tipped && tipped.getToolTipText() != null) return tipped.getToolTipText();
    if (!(it instanceof JSlider slider) || slider.getLabelTable() == null) return "";
    Dictionary<?, ?> marks = slider.getLabelTable();
    return Collections.list(marks.elements()).stream()
        .map(mark -> mark instanceof JLabel label ? label.getText() : "")
        .collect(Collectors.joining(" "));
  }

  /** A spinner without both ends is used through its field. */
  private static SpinnerNumberModel rangeOf(Object it) {
    return it instanceof JSpinner spinner && spinner.getModel() instanceof SpinnerNumberModel model
        && model.getMinimum() instanceof Integer && model.getMaximum() instanceof Integer ? model : null;
  }

  private static Widget control(Component component, String role, String text) {
    return new Widget(component, role, text, boundsOf(component), component.isEnabled());
  }

  /** The part that its containers do not cut off. */
  private static Rectangle boundsOf(Component component) {
    if (!component.isShowing()) return null;
    Rectangle bounds = placeOf(component);
    Rectangle outer = component instanceof Window ? bounds : boundsOf(component.getParent());
    return outer == null ? null : bounds.intersection(outer);
  }

  private static Rectangle placeOf(Component component) {
    Rectangle place = PLACES.get(component);
    if (place != null) return place;
    place = component.getBounds();
    if (component.isLightweight()) place.translate(placeOf(component.getParent()).x, placeOf(component.getParent()).y);
    else place.setLocation(component.getLocationOnScreen());
    PLACES.put(component, place);
    return place;
  }
}
