package lifecheck.window;

import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;

/** Thousands of components in rows and columns are told as one grid, so that they crowd out no control. */
final class Cells {
  private static final int FEWEST_LINES = 3;
  /** A layout shares out the pixels that are left over. */
  private static final int SLACK = 2;

  private Cells() {}

  /** The controls of a window. Its cells, if it has any, become one grid that holds their first row and column. */
  static List<Widget> gathered(List<Widget> all) {
    List<Widget> plain = all.stream().filter(Cells::mayBeCell).toList();
    List<Widget> kind = largest(plain.stream().collect(Collectors.groupingBy(each -> each.source().getClass())));
    List<Widget> shown = kind.stream().filter(each -> each.bounds() != null).toList();
    List<Widget> usual = largest(shown.stream().collect(Collectors.groupingBy(each -> each.bounds().getSize())));
    List<Widget> cells = shown.stream().filter(each -> isAlike(each.bounds(), usual.get(0).bounds())).toList();
    int columns = lines(cells, box -> box.x);
    int rows = lines(cells, box -> box.y);
    boolean isGrid = Math.min(rows, columns) >= FEWEST_LINES && rows * columns == cells.size();
    List<Widget> controls = new ArrayList<>(all);
    controls.removeIf(each -> each.role().equals("cell") || isGrid && mayBeCell(each) && isOfKind(each, cells.get(0)));
    // A line's worth of others are cells that the window cuts off.
    if (isGrid && kind.size() - cells.size() < Math.min(rows, columns)) controls.add(gridOf(cells));
    return controls;
  }

  private static boolean mayBeCell(Widget widget) {
    boolean hasSignAtMost = widget.text().codePointCount(0, widget.text().length()) <= 1;
    return widget.role().equals("cell") || hasSignAtMost && List.of("button", "label").contains(widget.role());
  }

  private static boolean isOfKind(Widget widget, Widget cell) {
    return widget.source().getClass() == cell.source().getClass()
        && (widget.bounds() == null || isAlike(widget.bounds(), cell.bounds()));
  }

  private static boolean isAlike(Rectangle one, Rectangle other) {
    return Math.abs(one.width - other.width) <= SLACK && Math.abs(one.height - other.height) <= SLACK;
  }

  private static List<Widget> largest(Map<?, List<Widget>> groups) {
    return groups.values().stream().max(Comparator.comparingInt(List::size)).orElse(List.of());
  }

  private static int lines(List<Widget> cells, ToIntFunction<Rectangle> place) {
    return (int) cells.stream().map(Widget::bounds).mapToInt(place).distinct().count();
  }

  private static Widget gridOf(List<Widget> cells) {
    Rectangle box = cells.stream().map(Widget::bounds).reduce(Rectangle::union).orElseThrow();
    Widget grid = new Widget(Cells.class, "grid", "", box, true);
    cells.stream()
        .filter(cell -> cell.bounds().x == box.x || cell.bounds().y == box.y)
        .sorted(Comparator.comparingInt(cell -> cell.bounds().x + cell.bounds().y))
        .forEach(cell -> grid.children().add(new Widget(cell.source(), "cell", "", cell.bounds(), true)));
    return grid;
  }
}
