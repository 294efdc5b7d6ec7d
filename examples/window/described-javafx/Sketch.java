import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.application.Application;
import javafx.scene.Scene;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.Button;
import javafx.scene.control.ChoiceBox;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import javafx.stage.Stage;
import javafx.util.Duration;

/** Takes its rows and columns as arguments, and opens on a blank canvas. A live cell darkens as it ages. */
public class Sketch extends Application {
  final Canvas canvas = new Canvas(300, 220);
  int rows, columns;
  int[][] ages;

  @Override
  public void start(Stage stage) {
    rows = Integer.parseInt(getParameters().getRaw().get(0));
    columns = Integer.parseInt(getParameters().getRaw().get(1));
    ages = new int[rows][columns];
    canvas.setOnMousePressed(event -> {
      int row = (int) (event.getY() * rows / canvas.getHeight()), column = (int) (event.getX() * columns / canvas.getWidth());
      ages[row][column] = ages[row][column] > 0 ? 0 : 1;
      draw();
    });
    Timeline timeline = new Timeline(new KeyFrame(Duration.millis(500), event -> step()));
    timeline.setCycleCount(Timeline.INDEFINITE);
    ToggleButton run = new ToggleButton("Run / Stop");
    run.setOnAction(event -> {
      if (run.isSelected()) timeline.play();
      else timeline.pause();
    });
    Button step = new Button("Step");
    step.setOnAction(event -> step());
    ChoiceBox<String> speed = new ChoiceBox<>();
    speed.getItems().addAll("Slow", "Medium", "Fast");
    speed.getSelectionModel().selectedIndexProperty().addListener((list, old, index) -> timeline.setRate(1 + 2 * index.intValue()));
    draw();
    stage.setScene(new Scene(new VBox(8, canvas, new HBox(8, run, step, new Label("Speed"), speed))));
    stage.show();
  }

  void step() {
    int[][] next = new int[rows][columns];
    for (int at = 0; at < rows * columns; at++) {
      int row = at / columns, column = at % columns, count = 0;
      for (int r = Math.max(0, row - 1); r < Math.min(rows, row + 2); r++) {
        for (int c = Math.max(0, column - 1); c < Math.min(columns, column + 2); c++) {
          if ((r != row || c != column) && ages[r][c] > 0) count++;
        }
      }
      if (count == 3 || count == 2 && ages[row][column] > 0) next[row][column] = ages[row][column] + 1;
    }
    ages = next;
    draw();
  }

  void draw() {
    double width = canvas.getWidth() / columns, height = canvas.getHeight() / rows;
    for (int at = 0; at < rows * columns; at++) {
      int age = Math.min(ages[at / columns][at % columns], 8);
      canvas.getGraphicsContext2D().setFill(age == 0 ? Color.WHITE : Color.rgb(0, 220 - 20 * age, 0));
      canvas.getGraphicsContext2D().fillRect(at % columns * width, at / columns * height, width, height);
    }
  }
}
