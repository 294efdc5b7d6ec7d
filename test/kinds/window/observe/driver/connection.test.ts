import { expect, test, vi } from 'vitest';
import type { App } from '../../../../../src/kinds/window/observe/app.ts';
import { answerDialogs } from '../../../../../src/kinds/window/observe/dialogs.ts';
import { press } from '../../../../../src/kinds/window/observe/input.ts';
import { fastClock } from '../../../../../src/languages/c/fast-clock.ts';
import { jdk25 } from '../../../../helpers/jdks.ts';
import { describeWith, openjfx } from '../../../../helpers/needs.ts';
import { sessionsWith } from './sessions.ts';

vi.mock('../../../../../src/languages/c/fast-clock.ts', { spy: true });

const NEEDS = ['javac', 'Xvfb', 'cc'];

/** Each label is a name and a value: a number that was drawn, or the milliseconds after which a timer went off. */
const PROBE = `import java.awt.*;
import java.security.SecureRandom;
import java.util.*;
import java.util.concurrent.*;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;

public class Probe {
  static final Frame frame = new Frame();
  static class Dice extends Random {}

  static void say(String name, Object value) {
    EventQueue.invokeLater(() -> frame.add(new Label(name + " " + value)));
  }

  static Runnable timed(String name) {
    long start = System.currentTimeMillis();
    return () -> say(name, System.currentTimeMillis() - start);
  }

  public static void main(String[] args) throws Exception {
    Supplier<Random> maker = Random::new;
    Random[] made = {new Random(), new Random(), maker.get(), new Dice(), new SecureRandom(), ThreadLocalRandom.current(),
      SecureRandom.getInstanceStrong(), new Random(System.nanoTime()), new Random(System.currentTimeMillis())};
    for (int index = 0; index < made.length; index++) say("drawn" + index, made[index].nextLong(1L << 40, 1L << 50));
    ArrayList<String> letters = new ArrayList<>(Arrays.asList("abcdefghijklmnop".split("")));
    Collections.shuffle(letters);
    say("drawnOrder", String.join("", letters));
    say("drawnMath", Math.random());
    say("drawnSplit", new SplittableRandom().split().nextDouble());
    say("drawnDefault", RandomGenerator.getDefault().nextLong());
    say("fixed", new Random(42).nextInt());
    say("shared", new Random(System.currentTimeMillis()).nextInt() == new Random(System.currentTimeMillis()).nextInt());
    frame.setSize(100, 100);
    frame.setVisible(true);

    int millis = Integer.parseInt(args[0]);
    Runnable swing = timed("swing"), timer = timed("timer"), executor = timed("executor"), sleep = timed("sleep");
    javax.swing.Timer once = new javax.swing.Timer(millis, event -> swing.run());
    once.setRepeats(false);
    once.start();
    new Timer().schedule(new TimerTask() { public void run() { timer.run(); } }, 2 * millis);
    Executors.newScheduledThreadPool(1).schedule(executor, 3 * millis, TimeUnit.MILLISECONDS);
    Thread.sleep(4 * millis);
    sleep.run();
  }
}`;

const labels = ({ controls }: App): Record<string, string> =>
  Object.fromEntries(controls.map(({ text }) => text.split(' ')));

const drawn = (app: App) => Object.entries(labels(app)).flatMap(([name, value]) => (/^drawn/.test(name) ? value : []));

/** How many delays each timer took. */
async function timers(app: App, millis: number): Promise<number[]> {
  await app.look(4 * millis);
  await app.until(() => labels(app).sleep, 10);
  return ['swing', 'timer', 'executor', 'sleep'].map((name) => (Number(labels(app)[name]) + 1) / millis);
}

async function expectSkipping(app: App): Promise<void> {
  expect((await timers(app, 30_000)).map(Math.floor)).toEqual([1, 2, 3, 4]);
  expect(app.connection.spent).toBeLessThan(30);
}

describeWith(NEEDS, 'a window program', () => {
  test('has its pauses skipped, and draws the same numbers in each grading, with or without that clock', async () => {
    const begin = await sessionsWith({ 'Probe.java': PROBE });
    const session = begin();
    const first = await session.open(['30000']);
    await expectSkipping(first);
    expect(labels(first)).toMatchObject({ fixed: '-1170105035', shared: 'true' });
    const afresh = await session.open(['30000']);
    expect(new Set([...drawn(first), ...drawn(afresh)]).size).toBe(2 * 13);

    vi.mocked(fastClock).mockResolvedValueOnce(undefined);
    const regraded = await begin().open(['100']);
    expect(drawn(regraded)).toEqual(drawn(first));
    expect((await timers(regraded, 100)).map((delays, index) => delays >= index + 1)).toEqual([true, true, true, true]);
  });
});

describeWith([...NEEDS, jdk25], 'a window program on Java 25', () => {
  test('has its pauses skipped, and its generators replaced', async () => {
    const app = await (await sessionsWith({ 'Probe.java': PROBE }, jdk25.home))().open(['30000']);
    await expectSkipping(app);
    expect(new Set(drawn(app)).size).toBe(13);
  });
});

const layout = (attributes: string, inside = '') =>
  `<?import javafx.scene.layout.VBox?><?import life.parts.*?><VBox xmlns:fx="http://javafx.com/fxml/1" ${attributes}>${inside}</VBox>`;

const PROJECT = {
  'pom.xml': '<project/>',
  'src/main/java/life/Opener.java': `package life;
import javafx.scene.Scene;
import javafx.stage.Stage;
public class Opener extends javafx.application.Application {
  public void start(Stage stage) {
    try {
      String name = getParameters().getRaw().isEmpty() ? "whole" : "faulty";
      stage.setScene(new Scene(javafx.fxml.FXMLLoader.load(getClass().getResource(name + ".fxml")), 200, 100));
      stage.show();
    } catch (Exception error) {
      error.printStackTrace();
      javafx.application.Platform.exit();
    }
  }
}`,
  'src/main/java/life/Wiring.java': `package life;
import javafx.animation.*;
import javafx.scene.control.Label;
public class Wiring {
  public Label dial;
  public void initialize() {
    long start = System.nanoTime();
    long[] frames = {0};
    dial.setOnMouseClicked(event -> dial.setText("opened " + new javafx.stage.FileChooser().showOpenDialog(null).getName()));
    new AnimationTimer() { public void handle(long now) { frames[0] = now - start; } }.start();
    new Timeline(new KeyFrame(javafx.util.Duration.seconds(4), event -> dial.setText("frames " + frames[0] / 1e9))).play();
  }
}`,
  'src/main/java/life/parts/Dial.java': 'package life.parts; public class Dial extends javafx.scene.control.Label {}',
  'src/main/java/life/Stale.java': 'package life; public class Stale { Gone gone; }',
  'src/main/resources/life/whole.fxml': layout('', '<fx:include source="inner.fxml"/>'),
  'src/main/resources/life/inner.fxml': layout('fx:controller="life.Wiring"', '\r\n<Dial fx:id="dial"/>\r\n'),
  'src/main/resources/life/faulty.fxml': layout('fx:controller="life.Misspelt"'),
  'src/main/resources/life/earlier.fxml': layout('fx:controller="life.Stale"'),
};

describeWith([...NEEDS, openjfx], 'a JavaFX project that is laid out in FXML', () => {
  test('finds its classes and layouts, runs on our clock, opens a file, and is told the root cause of a crash', async () => {
    const session = (await sessionsWith(PROJECT))();
    const app = await session.open([]);
    await app.look(4000);
    expect(Number(await app.until(() => labels(app).frames, 10))).toBeGreaterThan(2);
    expect(app.connection.spent).toBeLessThan(app.connection.seconds);

    // No key gives one of these letters, so this shows that the path was pasted. GTK garbles one that is typed.
    const { workspace } = session.program;
    await workspace.write('planète', '');
    await press(app, app.controls[0] ?? expect.unreachable());
    await app.until(() => app.dialog, 10);
    await answerDialogs(app, { text: 'planète', folder: workspace.folder });
    expect(await app.until(() => labels(app).opened, 10)).toBe('planète');

    await expect(session.open(['faulty'])).rejects.toMatchObject({
      failure: { message: 'The program threw ClassNotFoundException at Opener.java:8: life.Misspelt.' },
    });
  });
});
