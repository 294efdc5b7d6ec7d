package lifecheck.window;

import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.Scene;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Control;
import javafx.scene.control.DialogPane;
import javafx.scene.control.Label;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.Slider;
import javafx.scene.control.Spinner;
import javafx.scene.control.SpinnerValueFactory.IntegerSpinnerValueFactory;
import javafx.scene.control.TextInputControl;
import javafx.scene.text.Text;
import javafx.stage.Modality;
import javafx.stage.Stage;
import javafx.stage.Window;

/** JavaFX. */
final class FxWidgets implements Widgets {
  private static final Object FILE_CHOOSER = new Object();

  private volatile boolean exited;
  private volatile Thread thread;

  @Override
  public boolean launch(Class<?> entry, String[] args) throws ReflectiveOperationException {
    if (!Application.class.isAssignableFrom(entry)) return false;
    // The `java` launcher starts JavaFX before it initialises such a class, and needs no main method in it.
    Platform.startup(() -> thread = Thread.currentThread());
    try {
      if (Program.mainOf(entry) != null) {
        Program.callMain(entry, args);
      } else {
        Application.launch(entry.asSubclass(Application.class), args);
      }
    } finally {
      exited = true;
      Platform.exit();
    }
    return true;
  }

  @Override
  public boolean isInUse() {
    return !exited && !Window.getWindows().isEmpty();
  }

  @Override
  public void later(Runnable work) {
    // Under the file chooser, the thread may take no more work.
    if (isChoosingFile()) work.run();
    else Platform.runLater(work);
  }

  @Override
  public List<Widget> windows() {
    List<Widget> windows = new ArrayList<>();
    for (Window window : Window.getWindows()) {
      if (window instanceof Stage && window.getScene() != null) windows.add(describe((Stage) window));
    }
    if (isChoosingFile()) windows.add(new Widget(FILE_CHOOSER, "native-dialog", "", null, false));
    // With no window manager, the keyboard would stay with a window that has closed.
    Focus.followPointer();
    return windows;
  }

  @Override
  public void invoke(Object control) {
    if (control instanceof MenuItem) ((MenuItem) control).fire();
    else ((ButtonBase) control).fire();
  }

  @Override
  public void set(Object control, String value) {
    if (control instanceof Slider) {
      Slider slider = (Slider) control;
      slider.setValue(slider.getMin() + Double.parseDouble(value) * (slider.getMax() - slider.getMin()));
    } else if (control instanceof ComboBox<?> list) {
      list.getSelectionModel().select(Widgets.between(0, list.getItems().size() - 1, Double.parseDouble(value)));
    } else if (control instanceof ChoiceBox<?> list) {
      list.getSelectionModel().select(Widgets.between(0, list.getItems().size() - 1, Double.parseDouble(value)));
    } else if (rangeOf(control) != null) {
      IntegerSpinnerValueFactory range = rangeOf(control);
      range.setValue(Widgets.between(range.getMin(), range.getMax(), Double.parseDouble(value)));
    } else {
      ((TextInputControl) control).setText(value);
    }
  }

  @Override
  public void place(Object window, Rectangle bounds) {
    Stage stage = (Stage) window;
    stage.setX(bounds.x);
    stage.setY(bounds.y);
    if (bounds.getSize().equals(boundsOf(stage).getSize())) return;
    Scene scene = stage.getScene();
    stage.setWidth(bounds.width + 2 * scene.getX());
    stage.setHeight(bounds.height + scene.getY() + scene.getX());
  }

  /** The chooser is GTK's, and no window of JavaFX. While it is open, JavaFX's thread is inside the call to it. */
  private boolean isChoosingFile() {
    return thread != null && Arrays.stream(thread.getStackTrace())
        .anyMatch(frame -> frame.getClassName().equals("javafx.stage.FileChooser"));
  }

  private static Widget describe(Stage stage) {
    Parent root = stage.getScene().getRoot();
    String role = root instanceof DialogPane || stage.getModality() != Modality.NONE ? "dialog" : "frame";
    Widget widget = new Widget(stage, role, stage.getTitle(), boundsOf(stage), stage.isResizable());
    List<Widget> found = new ArrayList<>();
    collect(root, found);
    widget.children().addAll(Cells.gathered(found));
    return widget;
  }

  private static void collect(Node node, List<Widget> found) {
    if (!node.isVisible()) return;
    if (node instanceof MenuBar) {
      for (Menu menu : ((MenuBar) node).getMenus()) found.add(describe(menu));
    } else if (node instanceof ButtonBase) {
      ButtonBase button = (ButtonBase) node;
      String text = button.getText() == null || button.getText().isEmpty() ? tipOf(button) : button.getText();
      found.add(control(node, "button", button.isMnemonicParsing() ? text.replace("_", "") : text));
    } else if (node instanceof ComboBox || node instanceof ChoiceBox || rangeOf(node) != null) {
      found.add(control(node, "choice", tipOf((Control) node)));
    } else if (node instanceof TextInputControl) {
      TextInputControl field = (TextInputControl) node;
      found.add(control(node, field.isEditable() ? "field" : "label", field.getText()));
    } else if (node instanceof Slider) {
      found.add(control(node, "slider", tipOf((Slider) node)));
    } else if (node instanceof Label || node instanceof Text) {
      found.add(control(node, "label", node instanceof Label ? ((Label) node).getText() : ((Text) node).getText()));
    } else if (node instanceof Parent && !((Parent) node).getChildrenUnmodifiable().isEmpty()) {
      for (Node child : ((Parent) node).getChildrenUnmodifiable()) collect(child, found);
    } else {
      found.add(control(node, "cell", ""));
    }
  }

  private static String tipOf(Control control) {
    return control.getTooltip() == null ? "" : control.getTooltip().getText();
  }

  private static IntegerSpinnerValueFactory rangeOf(Object it) {
    Object values = it instanceof Spinner<?> spinner ? spinner.getValueFactory() : null;
    return values instanceof IntegerSpinnerValueFactory range ? range : null;
  }

  /** JavaFX closes its menus at once where there is no window manager, so their items have no place to click. */
  private static Widget describe(MenuItem item) {
    String text = item.getText();
    if (text != null && item.isMnemonicParsing()) text = text.replace("_", "");
    Widget widget = new Widget(item, item instanceof Menu ? "menu" : "item", text, null, !item.isDisable());
    if (!(item instanceof Menu)) return widget;
    for (MenuItem child : ((Menu) item).getItems()) {
      if (child instanceof SeparatorMenuItem || !child.isVisible()) continue;
      widget.children().add(describe(child));
    }
    return widget;
  }

  private static Widget control(Node node, String role, String text) {
    return new Widget(node, role, text, boundsOf(node), !node.isDisabled());
  }

  private static Rectangle boundsOf(Node node) {
    Bounds box = node.localToScene(node.getLayoutBounds());
    Rectangle window = boundsOf(node.getScene().getWindow());
    Rectangle bounds =
        new Rectangle((int) box.getMinX(), (int) box.getMinY(), (int) box.getWidth(), (int) box.getHeight());
    bounds.translate(window.x, window.y);
    return bounds.intersection(window);
  }

  /** JavaFX allows for a title bar and borders, even in `localToScreen`. Without a window manager there are none. */
  private static Rectangle boundsOf(Window window) {
    Scene scene = window.getScene();
    return new Rectangle((int) window.getX(), (int) window.getY(), (int) scene.getWidth(), (int) scene.getHeight());
  }
}
