import { isDeepStrictEqual } from 'node:util';
import { isUniform, type Painting } from '../../../../life/painting.ts';
import { listed } from '../../../../support/words.ts';
import type { App } from '../app.ts';
import { answerDialogs } from '../dialogs.ts';
import type { Box, Widget } from '../driver/protocol.ts';
import type { Lattice } from '../grid/lattice.ts';
import { press } from '../input.ts';
import { commandsIn, controlFor, offersToStop, type Purpose, switchIn, toggleIn, unnamedIn } from '../labels.ts';
import type { ScreenSamples } from '../screen-samples.ts';
import { WindowSession } from '../session.ts';
import { lost, Stuck } from '../stuck.ts';

/** Far enough from a half to tell the probability from its opposite, and from a coin. */
export const MIDDLE = 0.3;

interface ShownWorld {
  readonly app: App;
  readonly samples: ScreenSamples;
  readonly painting: Painting;
}

/** A session with a program of the torus handout, with what has been learnt about driving it. */
export class TorusSession extends WindowSession {
  protected override firstAnswer = String(MIDDLE);
  /** False once Life has been seen not to ask. */
  asks = true;
  /** Whether its button is known to stop it. Until then, a running program is stopped by starting it afresh. */
  pauses = false;
  /** What it takes to bring a fresh run to where the grid was found, and to rest. */
  setUp: { area?: Box; presses: number } = { presses: 0 };
  /** The window's size at which each grid was found, if it had to be enlarged. */
  readonly sizes = new Map<Lattice, Box>();
  /** Set for a program that gets worse with each world, such as one that adds its listeners again. It gets one a run. */
  wearsOut = false;
  /** What its button reads when it is paused, once that has been seen. */
  pausedLabel: string | undefined;
  /** The seconds from one generation to the next, once they have been seen. */
  period: number | undefined;
  /** A world that is on the screen just as Life made it. */
  #spare: { app: App; probability: number } | undefined;
  #prepared: App | undefined;
  #pressed: { app: App; button: Widget } | undefined;
  #running: App | undefined;

  get isRunning(): boolean {
    return this.#running !== undefined;
  }

  /** Chooses Life, and gives it the probability. */
  async life(app: App, probability: number): Promise<void> {
    this.#spare = undefined;
    await answerDialogs(app, { text: this.firstAnswer });
    await press(app, this.control(app, 'random', 'Life'));
    this.asks = (await app.until(() => app.dialog, this.asks ? 3 : 0.3)) !== undefined;
    await answerDialogs(app, { text: probability.toFixed(1), otherwise: this.firstAnswer });
  }

  /** Lets the next step have the world that Life has just made. */
  spare(app: App, probability: number): void {
    this.#spare = { app, probability };
  }

  /** The program at rest, as it was when its grid was found. */
  async resting(probability = MIDDLE): Promise<App> {
    if (this.#running && this.#running === (await this.app())) {
      if (!(this.pauses && !this.wearsOut && (await this.#stop(this.#running)))) await this.close();
    }
    const app = await this.app();
    if (this.#prepared && app !== this.#prepared) {
      await this.life(app, probability);
      if (app.frame && this.setUp.area) await app.place(app.frame, this.setUp.area);
      for (let count = 0; count < this.setUp.presses; count++) await this.toggle(app, 'stop');
      if (this.setUp.presses === 0) this.spare(app, probability);
    }
    this.#prepared = app;
    this.#running = undefined;
    return app;
  }

  /** A new world at rest, with screen samples of it. */
  async world(lattice: Lattice, probability: number): Promise<ShownWorld> {
    if (this.wearsOut) await this.close();
    const app = await this.#restingFor(lattice, probability);
    const isThere = this.#spare?.app === app && this.#spare.probability === probability;
    this.#spare = undefined;
    let before: Painting | undefined;
    if (!isThere) {
      before = await (await app.samples(lattice)).current();
      await app.connection.ask({ do: 'unwatch' });
      await this.life(app, probability);
      // Some programs set each new world running.
      if (this.setUp.presses > 0 && offersToStop(this.buttonIn(app)?.text ?? '', this.description))
        await this.toggle(app, 'stop');
    }
    const samples = await app.samples(lattice);
    const painting = await samples.changedFrom(
      before && isUniform(before) && probability !== MIDDLE ? undefined : before,
    );
    samples.cut();
    return { app, samples, painting };
  }

  /** The world that is there, at rest, unless it is plain. */
  async livelyWorld(lattice: Lattice): Promise<ShownWorld> {
    const app = await this.#restingFor(lattice, MIDDLE);
    const samples = await app.samples(lattice);
    const painting = await samples.steady();
    return isUniform(painting) ? this.world(lattice, MIDDLE) : { app, samples, painting };
  }

  /** The button that starts and pauses. Once it has been pressed, it may take any label. */
  buttonIn(app: App): Widget | undefined {
    const pressed = this.#pressed?.app === app ? app.current(this.#pressed.button) : undefined;
    return toggleIn(app.controls, this.description) ?? (pressed?.role === 'button' ? pressed : undefined);
  }

  /** Presses the button that starts and pauses. */
  async toggle(app: App, wanted: 'start' | 'stop'): Promise<void> {
    await app.look();
    const button = switchIn(app.controls, wanted, this.description) ?? this.buttonIn(app);
    if (!button) throw lost('No button that starts and pauses the program could be found.');
    await press(app, button);
    this.#pressed = { app, button };
    this.#spare = undefined;
    this.#running = wanted === 'start' ? app : undefined;
  }

  /** It is missing for certain only if the program has menus, and all that is in them is for something else. */
  control(app: App, purpose: Purpose, name: string): Widget {
    const control = controlFor(purpose, app.controls, this.description);
    if (control) return control;
    const commands = commandsIn(app.controls);
    const labels = commands.slice(0, 12).map(({ text }) => `"${text}"`);
    if (commands.some(({ role }) => role === 'item') && unnamedIn(app.controls, this.description).length === 0) {
      const message = `There is no ${name} item: the window has only ${listed(labels)}.`;
      throw new Stuck({ reason: 'missing', message });
    }
    throw lost(`No menu item for ${name} could be found${labels.length > 0 ? ` among ${listed(labels)}` : ''}.`);
  }

  async #restingFor(lattice: Lattice, probability: number): Promise<App> {
    const area = this.sizes.get(lattice);
    if (area) this.setUp.area = area;
    const app = await this.resting(probability);
    if (area && app.frame && !isDeepStrictEqual(area, app.area)) await app.place(app.frame, area);
    return app;
  }

  /** False if the button's label shows that the press did nothing. */
  async #stop(app: App): Promise<boolean> {
    await this.toggle(app, 'stop');
    this.wearsOut ||= !(await app.until(() => this.buttonIn(app)?.text === this.pausedLabel, 1));
    return !this.wearsOut;
  }
}
