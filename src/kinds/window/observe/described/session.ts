import type { Command } from '../../../../assignment/settings/window.ts';
import { inputText } from '../../../../formats/board/write.ts';
import { type Grid, type Size, sameSize } from '../../../../life/grid.ts';
import { listed } from '../../../../support/words.ts';
import type { App } from '../app.ts';
import { argumentsFor } from '../description.ts';
import { answerDialogs } from '../dialogs.ts';
import type { Widget } from '../driver/protocol.ts';
import type { Lattice } from '../grid/lattice.ts';
import { clickIn, press, type } from '../input.ts';
import { commandsIn, controlFor, isFor, labelledSwitch, switchIn, unnamedIn } from '../labels.ts';
import type { ScreenSamples } from '../screen-samples.ts';
import { WindowSession } from '../session.ts';
import { changeSpeedOf, settersIn } from '../speed-control.ts';
import { lost, Stuck } from '../stuck.ts';
import { livelyBoard, usualSize } from './boards.ts';

const NAMES: Readonly<Record<Command | 'speed', string>> = {
  start: 'control that starts it',
  pause: 'control that pauses it',
  step: 'control for one step',
  random: 'control for a random board',
  clear: 'control that clears the board',
  load: 'control that loads a board',
  save: 'control that saves the board',
  faster: 'control that makes it faster',
  slower: 'control that makes it slower',
  speed: 'control for the speed',
};

interface State {
  readonly app: App;
  running: boolean;
  speed?: number | undefined;
  /** The control that last started or stopped it. Its label may have changed since. */
  pressed?: Widget;
  /** The size of the board that it has loaded. */
  loaded?: Size;
}

/** A session with a window that the settings describe, with what has been learnt about driving it. */
export class DescribedSession extends WindowSession {
  /** The size of the boards that it is given, and of those that its arguments ask for. */
  size: Size = usualSize(this.part);
  protected override firstAnswer = this.description.answer ?? String(this.size.rows);
  /** Whether a fresh run is running. The label is believed until the board tells. */
  beginsRunning: boolean | undefined;
  /** False once the board has been seen to go on moving whatever is pressed. */
  pauses = this.description.patterns.pause !== undefined;
  /** Whether it sets a random or a loaded board running by itself. */
  runsNewBoards = false;
  /** Whether a control was pressed in the place of one that could not be found. */
  hasSubstituted = false;
  /** What its switches look like while it runs and while it does not, where that differs. */
  readonly looks = new Map<string, boolean>();
  /** Where the handout leaves it open: the key that takes a step, or the one that starts it. */
  readonly keys: { step?: string; start?: string } = {};
  /** Whether the first way of giving it a board has been seen to work. */
  takesBoards: boolean | undefined;
  /** Just over the longest time that a generation takes. It grows if one is seen to take longer. */
  slowestSeconds = this.description.slowestSeconds;
  /** The pause round each click of a board. It grows if clicks are lost. */
  clickMillis = 0;
  /** From 0 for the slowest to 1 for the fastest. Undefined for the speed at which it opens. */
  #speed: number | undefined;
  #state: State | undefined;

  /** Whether it can be had at rest, if only by starting it afresh. */
  get rests(): boolean {
    return this.pauses || this.beginsRunning === false;
  }

  /** The program, running or paused as wanted, if its controls allow. */
  async set(wanted: 'running' | 'paused'): Promise<App> {
    const state = await this.#current();
    const running = wanted === 'running';
    await state.app.look();
    // Some programs stop by themselves when the board does.
    state.running = this.looks.get(this.switches(state.app)) ?? state.running;
    if (running) await this.#applySpeed(state);
    if (state.running === running) return state.app;
    if (!running && !this.pauses) return this.rests ? this.afresh() : state.app;
    await this.#pressSwitch(state, running ? 'start' : 'stop');
    state.running = running;
    return state.app;
  }

  /** The board showed which state the program is in. */
  async believe(running: boolean): Promise<void> {
    (await this.#current()).running = running;
  }

  /** A new run of the program, with a board of the usual size. */
  async afresh(): Promise<App> {
    await this.close();
    await this.resize(this.size);
    return this.app();
  }

  /** Has the window show a board of this size, where a file or the arguments decide that. */
  async resize(size: Size): Promise<void> {
    const isSame = sameSize(size, this.size);
    this.size = size;
    if (this.description.ways[0] !== 'file') return isSame ? undefined : this.close();
    const { loaded } = await this.#current();
    if (this.takesBoards && !(loaded && sameSize(loaded, size))) await this.show(livelyBoard(size), 'file');
  }

  /** Hands it a board in the assignment's format. */
  async show(grid: Grid, way: 'file' | 'arguments', cellType = 0): Promise<App> {
    const { settings } = this.part;
    await this.#write(grid, cellType);
    this.size = { rows: grid.rows, columns: grid.columns };
    if (way === 'arguments') {
      await this.open(argumentsFor(settings, grid));
      return this.set('paused');
    }
    if (!this.pauses && this.rests && (await this.#current()).running) await this.close();
    await this.set('paused');
    const app = await this.use('load', settings.input.file);
    (await this.#current()).loaded = this.size;
    return app;
  }

  /** Presses a named control, and answers what it asks. */
  async use(command: Exclude<Command, 'start' | 'pause'>, file?: string): Promise<App> {
    const state = await this.#current();
    const { app } = state;
    const { answer } = this.description;
    if (command === 'step' && this.keys.step) await this.#type(app, this.keys.step);
    else await press(app, await this.control(command));
    if (file !== undefined) await app.until(() => app.dialog, 2);
    await app.settle(0.2);
    if (!(file ?? answer) && app.dialog?.children.some(({ role }) => role === 'field')) {
      throw lost(`The ${NAMES[command]} asks a question. The setting window.answer says what to type.`);
    }
    await answerDialogs(app, { text: file ?? answer ?? '', folder: this.program.workspace.folder });
    if (!this.runsNewBoards || command === 'step' || command === 'clear') return app;
    state.running = true;
    return this.pauses ? this.set('paused') : app;
  }

  async has(command: Command): Promise<boolean> {
    return controlFor(command, (await this.app()).controls, this.description) !== undefined;
  }

  async hasSwitch(): Promise<boolean> {
    return switchIn((await this.app()).controls, 'start', this.description) !== undefined;
  }

  async control(command: Command): Promise<Widget> {
    const app = await this.app();
    await app.look();
    const control = controlFor(command, app.controls, this.description);
    if (!control) throw await this.lacking(command);
    return control;
  }

  /** False if the window has nothing to set it with. The speed at which it opens takes a new run. */
  async setSpeed(speed: number | undefined): Promise<boolean> {
    this.#speed = speed;
    const state = await this.#current();
    if (speed === undefined && state.speed !== undefined) await this.afresh();
    return speed === undefined || this.#applySpeed(state);
  }

  /** A control is missing for certain only if the window has controls, and each of them is for something else. */
  async lacking(control: Command | 'speed'): Promise<Stuck> {
    const { controls } = await this.app();
    const unnamed = await this.unnamed();
    const isCertain = commandsIn(controls).length > 0 && unnamed.length === 0;
    if (isCertain && (control !== 'speed' || settersIn(controls).length === 0)) {
      return new Stuck({ reason: 'missing', message: `The window has no ${NAMES[control]}.` });
    }
    return lost(`No ${NAMES[control]} could be told for certain.${notPressed(unnamed)}`);
  }

  /** The labels of the controls that the handout does not account for. */
  async unnamed(): Promise<string[]> {
    const { app, pressed } = await this.#current();
    return unnamedIn(app.controls, this.description).flatMap(({ id, text }) => (id === pressed?.id ? [] : text));
  }

  async samples(lattice: Lattice): Promise<ScreenSamples> {
    return (await this.app()).samples(lattice, this.description.flickerMillis);
  }

  /** The labels of the controls that start and stop it, and which of them can be pressed. */
  switches({ controls }: App): string {
    const isSwitch = ({ text }: Widget): boolean =>
      isFor('start', text, this.description) || isFor('pause', text, this.description);
    return JSON.stringify(commandsIn(controls).flatMap((each) => (isSwitch(each) ? [each.text, each.enabled] : [])));
  }

  protected override async usualArguments(): Promise<readonly string[]> {
    if (this.description.ways.includes('arguments')) await this.#write(livelyBoard(this.size), 0);
    return argumentsFor(this.part.settings, this.size);
  }

  async #write(grid: Grid, cellType: number): Promise<void> {
    const { settings, world } = this.part;
    const text = inputText(
      { start: { grid, cellType }, generations: settings.generations },
      settings.input,
      world.order,
    );
    await this.program.workspace.write(settings.input.file, text);
  }

  async #pressSwitch(state: State, wanted: 'start' | 'stop'): Promise<void> {
    const { app, pressed } = state;
    if (this.keys.start) return this.#type(app, this.keys.start);
    const labelled = labelledSwitch(app.controls, wanted, this.description);
    const control = labelled ?? (pressed && app.current(pressed)) ?? switchIn(app.controls, wanted, this.description);
    if (!control) return;
    this.hasSubstituted ||=
      !labelled && this.description.patterns[wanted === 'start' ? 'start' : 'pause'] !== undefined;
    state.pressed = control;
    await press(app, control);
    await app.settle(0.2);
  }

  /** The click in the corner gives the window the keyboard. */
  async #type(app: App, key: string): Promise<void> {
    await clickIn(app, app.area, 0.999, 0.999);
    await type(app, key);
  }

  async #applySpeed(state: State): Promise<boolean> {
    const wanted = this.#speed;
    if (wanted === undefined || state.speed === wanted) return true;
    if (!(await changeSpeedOf(state.app, this.description, wanted, state.speed))) return false;
    state.speed = wanted;
    return true;
  }

  async #current(): Promise<State> {
    const app = await this.app();
    if (this.#state?.app === app) return this.#state;
    const offers = (wanted: 'start' | 'stop'): boolean => !!labelledSwitch(app.controls, wanted, this.description);
    this.beginsRunning ??= offers('stop') && !offers('start');
    this.#state = { app, running: this.beginsRunning };
    return this.#state;
  }
}

/** For a message that asks for a person. */
export function notPressed(labels: readonly string[]): string {
  const shown = [...new Set(labels.map((label) => (label.trim() ? `"${label}"` : 'a button without a label')))];
  return shown.length > 0 ? ` The handout does not name ${listed(shown.slice(0, 8), 'or')}, so it was not used.` : '';
}
