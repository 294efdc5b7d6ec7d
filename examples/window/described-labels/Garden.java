import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.GridLayout;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import javax.swing.JButton;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSlider;
import javax.swing.SwingUtilities;
import javax.swing.Timer;

/** A world that wraps, with a label for each cell and no lines between them. Live cells are yellow on black. */
public class Garden extends JFrame {
  static final int ROWS = 14, COLUMNS = 18;
  final JLabel[][] labels = new JLabel[ROWS][COLUMNS];
  final Timer timer = new Timer(400, event -> step());
  final JPanel bar = new JPanel(new GridLayout(0, 4));
  boolean[][] cells = new boolean[ROWS][COLUMNS];

  Garden() {
    super("Garden");
    JPanel field = new JPanel(new GridLayout(ROWS, COLUMNS));
    for (int at = 0; at < ROWS * COLUMNS; at++) field.add(cell(at / COLUMNS, at % COLUMNS));
    button("Start over", () -> fill(0.35));
    button("Start", timer::start);
    button("Stop", timer::stop);
    button("Next step", this::step);
    button("Clear", () -> fill(0));
    button("Self-destruct", () -> System.exit(1));
    JSlider delay = new JSlider(50, 5000, 400);
    delay.addChangeListener(event -> timer.setDelay(delay.getValue()));
    bar.add(new JLabel("Delay (ms):"));
    bar.add(delay);
    add(field);
    add(bar, BorderLayout.SOUTH);
    fill(0.35);
    pack();
    setVisible(true);
  }

  void button(String label, Runnable action) {
    JButton button = new JButton(label);
    button.addActionListener(event -> action.run());
    bar.add(button);
  }

  JLabel cell(int row, int column) {
    JLabel label = labels[row][column] = new JLabel();
    label.setOpaque(true);
    label.setPreferredSize(new Dimension(12, 12));
    label.addMouseListener(new MouseAdapter() {
      @Override
      public void mousePressed(MouseEvent event) {
        cells[row][column] = !cells[row][column];
        draw();
      }
    });
    return label;
  }

  void fill(double share) {
    for (boolean[] row : cells) {
      for (int column = 0; column < COLUMNS; column++) row[column] = Math.random() < share;
    }
    draw();
  }

  void step() {
    boolean[][] next = new boolean[ROWS][COLUMNS];
    for (int at = 0; at < ROWS * COLUMNS; at++) {
      int row = at / COLUMNS, column = at % COLUMNS, count = 0;
      for (int near = 0; near < 9; near++) {
        if (near != 4 && isAlive(row + near / 3 - 1, column + near % 3 - 1)) count++;
      }
      next[row][column] = count == 3 || count == 2 && cells[row][column];
    }
    cells = next;
    draw();
  }

  boolean isAlive(int row, int column) {
    return cells[(row + ROWS) % ROWS][(column + COLUMNS) % COLUMNS];
  }

  void draw() {
    for (int at = 0; at < ROWS * COLUMNS; at++) {
      labels[at / COLUMNS][at % COLUMNS].setBackground(cells[at / COLUMNS][at % COLUMNS] ? Color.YELLOW : Color.BLACK);
    }
  }

  public static void main(String[] args) {
    SwingUtilities.invokeLater(Garden::new);
  }
}
