import type { Painting } from '../../../../life/painting.ts';
import type { App } from '../app.ts';
import { answerDialogs } from '../dialogs.ts';
import { KEYS } from '../driver/protocol.ts';
import type { Lattice } from '../grid/lattice.ts';
import { fill, press, slide, type } from '../input.ts';
import { commandsIn, controlFor, offersToStop, switchIn, toggleIn } from '../labels.ts';
import type { ScreenSamples } from '../screen-samples.ts';
import { WindowSession } from '../session.ts';
import { lost, Stuck } from '../stuck.ts';

export const FASTEST = 50;

/** A button that is a cell paints itself, and the program's next redraw, 20 ms later, paints over it. */
const FLICKER_MILLIS = 25;

/** A session with a program of the conrad handout, with what has been learnt about driving it. */
export class ConradSession extends WindowSession {
  /** Whether a fresh run is running. The handout does not say, so the label is believed until the board tells. */
  beginsRunning: boolean | undefined;
  /** False once the board has been seen to move whatever is pressed. */
  pauses = true;
  /** Whether clicks have been seen to set a board. */
  takesBoards: boolean | undefined;
  /** The pause round each click of a board. It grows if clicks are lost. */
  clickMillis = 0;
  #state: { app: App; running: boolean; speed?: number } | undefined;

  /** The program, running or paused as wanted, if its button allows. */
  async set(wanted: 'running' | 'paused'): Promise<App> {
    const state = await this.#current();
    const running = wanted === 'running';
    if (state.running === running || !this.pauses) return state.app;
    await state.app.look();
    const button = switchIn(state.app.controls, running ? 'start' : 'stop');
    if (button) await press(state.app, button);
    await state.app.settle(0.2);
    state.running = running;
    return state.app;
  }

  /** The board showed that the program is in the other state. */
  async correctBelief(): Promise<void> {
    const state = await this.#current();
    state.running = !state.running;
    this.beginsRunning = !this.beginsRunning;
  }

  /** False if the window has nothing to set it with. */
  async setSpeed(speed: number): Promise<boolean> {
    const state = await this.#current();
    const { app } = state;
    if (state.speed === speed) return true;
    await app.look();
    const control = ['field', 'slider'].flatMap((role) => app.controls.filter((each) => each.role === role))[0];
    if (!control) return false;
    if (control.role === 'slider') await slide(app, control, speed / FASTEST);
    else {
      await fill(app, control, String(speed));
      await type(app, KEYS.enter);
      const apply = controlFor('apply', app.controls);
      if (apply) await press(app, apply);
    }
    await app.settle(0.2);
    await answerDialogs(app, { text: String(speed) });
    state.speed = speed;
    return true;
  }

  /** Presses Scramble, and gives the picture once it has changed. */
  async scramble(samples: ScreenSamples, seconds = 1.2): Promise<Painting> {
    const app = await this.app();
    const button = controlFor('scramble', app.controls);
    if (!button) throw await this.lacking('Scramble button');
    const before = await samples.steady();
    await press(app, button);
    return samples.changedFrom(before, seconds);
  }

  /** A control is missing for certain only if the window has buttons, and each of them is for something else. */
  async lacking(control: string): Promise<Stuck> {
    const { controls } = await this.app();
    const known = [toggleIn(controls), controlFor('scramble', controls)];
    const commands = commandsIn(controls);
    return commands.length > 0 && commands.every((command) => known.includes(command))
      ? new Stuck({ reason: 'missing', message: `The window has no ${control}.` })
      : lost(`No ${control} could be found.`);
  }

  async samples(lattice: Lattice): Promise<ScreenSamples> {
    return (await this.app()).samples(lattice, FLICKER_MILLIS);
  }

  async #current(): Promise<{ app: App; running: boolean; speed?: number }> {
    const app = await this.app();
    if (this.#state?.app === app) return this.#state;
    this.beginsRunning ??= offersToStop(toggleIn(app.controls)?.text ?? 'pause');
    this.#state = { app, running: this.beginsRunning };
    return this.#state;
  }
}
