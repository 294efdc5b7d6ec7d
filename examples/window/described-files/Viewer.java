import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import javax.swing.JButton;
import javax.swing.JFileChooser;
import javax.swing.JFrame;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import javax.swing.Timer;

/** Loads and saves drawn boards of any size. Its cells are round, and nothing shows where the dead ones are. */
public class Viewer extends JPanel {
  static final int CELL = 9;
  char[][] cells = {};

  void step() {
    char[][] next = new char[cells.length][];
    for (int row = 0; row < cells.length; row++) {
      next[row] = new char[cells[row].length];
      for (int column = 0; column < next[row].length; column++) {
        int block = 0;
        for (int near = 0; near < 9; near++) block += isAlive(row + near / 3 - 1, column + near % 3 - 1) ? 1 : 0;
        next[row][column] = block == 3 || block == 4 && isAlive(row, column) ? '*' : '.';
      }
    }
    cells = next;
    repaint();
  }

  boolean isAlive(int row, int column) {
    return row >= 0 && row < cells.length && column >= 0 && column < cells[row].length && cells[row][column] == '*';
  }

  void choose(boolean loads) {
    JFileChooser chooser = new JFileChooser(".");
    if ((loads ? chooser.showOpenDialog(this) : chooser.showSaveDialog(this)) != JFileChooser.APPROVE_OPTION) return;
    Path file = chooser.getSelectedFile().toPath();
    try {
      if (loads) cells = Files.readAllLines(file).stream().map(String::toCharArray).toArray(char[][]::new);
      else Files.write(file, Arrays.stream(cells).map(String::new).toList());
    } catch (IOException error) {
      error.printStackTrace();
    }
    repaint();
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    super.paintComponent(graphics);
    graphics.setColor(Color.BLUE);
    for (int row = 0; row < cells.length; row++) {
      for (int column = 0; column < cells[row].length; column++) {
        if (isAlive(row, column)) graphics.fillOval(5 + column * CELL, 5 + row * CELL, CELL - 1, CELL - 1);
      }
    }
  }

  static void open() {
    Viewer viewer = new Viewer();
    viewer.setPreferredSize(new Dimension(300, 300));
    Timer timer = new Timer(250, event -> viewer.step());
    JButton button = new JButton("Play");
    button.addActionListener(event -> {
      if (timer.isRunning()) timer.stop();
      else timer.start();
      button.setText(timer.isRunning() ? "Pause" : "Play");
    });
    JMenu menu = new JMenu("File");
    menu.add("Open...").addActionListener(event -> viewer.choose(true));
    menu.add("Save...").addActionListener(event -> viewer.choose(false));
    JFrame frame = new JFrame("Life viewer");
    frame.setJMenuBar(new JMenuBar());
    frame.getJMenuBar().add(menu);
    frame.add(viewer);
    frame.add(button, BorderLayout.SOUTH);
    frame.pack();
    frame.setVisible(true);
  }

  public static void main(String[] args) {
    SwingUtilities.invokeLater(Viewer::open);
  }
}
