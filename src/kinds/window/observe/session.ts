import type { Part } from '../../../assignment/assignment.ts';
import type { Reason } from '../../../result/kinds.ts';
import type { Failure } from '../../../result/verdict.ts';
import { counted } from '../../../support/words.ts';
import { App } from './app.ts';
import { argumentsFor, type Description, descriptionOf } from './description.ts';
import { answerDialogs } from './dialogs.ts';
import { Connection, type WindowProgram } from './driver/connection.ts';
import { SCREEN } from './driver/display.ts';
import { lost, Stuck } from './stuck.ts';

/** What one step of a script saw, or why it could not go on. */
export type StepResult<Evidence> = ({ evidence: Evidence; stuck?: undefined } | { stuck: Stuck }) & {
  readonly screenshot?: (() => string) | undefined;
  /** An exception that the program threw meanwhile. */
  readonly crash?: Failure | undefined;
};

const OPENING_SECONDS = 10;
/** A step that ends for one of these has left the program as it was. */
const HARMLESS: readonly Reason[] = ['missing', 'not-attempted', 'not-shown'];

/** The steps taken with one program. It is started when a step needs it, and afresh after a step that got stuck. */
export class WindowSession {
  /** What a program that asks something before it shows its window is told. */
  protected firstAnswer = '10';
  readonly #steps = new Map<unknown, StepResult<unknown>>();
  readonly #screenshots = new WeakMap<Stuck, () => string>();
  #description: Description | undefined;
  #app: App | undefined;
  #hasOpened = false;
  #cannotOpen: Stuck | undefined;
  #secondsBefore = 0;
  #secondsExcused = 0;

  constructor(readonly program: WindowProgram) {}

  get part(): Part {
    return this.program.context.part;
  }

  get description(): Description {
    this.#description ??= descriptionOf(this.part.settings);
    return this.#description;
  }

  /** The time spent on the program, over all its runs. */
  get seconds(): number {
    return this.#secondsBefore + (this.#app?.connection.spent ?? 0);
  }

  /** Takes a step, unless it has been taken. */
  async see<Evidence>(step: (session: this) => Promise<Evidence>): Promise<StepResult<Evidence>> {
    const seen = (this.#steps.get(step) as StepResult<Evidence> | undefined) ?? (await this.#attempt(step));
    this.#steps.set(step, seen);
    return seen;
  }

  /** For a step that builds on another, and is stuck if that one was. */
  async need<Evidence>(step: (session: this) => Promise<Evidence>): Promise<Evidence> {
    const seen = await this.see(step);
    if (seen.stuck) throw seen.stuck;
    return seen.evidence;
  }

  /** For a case, whose time counts against the limit for the whole submission instead of the window's. */
  async seeCase<Evidence>(step: (session: this) => Promise<Evidence>): Promise<StepResult<Evidence>> {
    const before = this.seconds;
    const seen = await this.#attempt(step);
    this.#secondsExcused += this.seconds - before;
    return seen;
  }

  async app(): Promise<App> {
    return this.#app ?? this.open(await this.usualArguments());
  }

  protected async usualArguments(): Promise<readonly string[]> {
    return argumentsFor(this.part.settings, this.part.world.size);
  }

  /** Starts the program afresh, and waits for its window. */
  async open(args: readonly string[]): Promise<App> {
    await this.close();
    if (this.#cannotOpen) throw this.#cannotOpen;
    const app = new App(await Connection.open(this.program, args));
    this.#app = app;
    try {
      await app.connection.ask({ do: 'start' });
      await this.#awaitWindow(app);
    } catch (error) {
      // One that has opened before may only have failed on the board that it was given this time.
      if (error instanceof Stuck && !this.#hasOpened) this.#cannotOpen = error;
      throw error;
    }
    this.#hasOpened = true;
    return app;
  }

  async close(): Promise<void> {
    const app = this.#app;
    this.#secondsBefore = this.seconds;
    this.#app = undefined;
    await app?.connection.close();
  }

  async #attempt<Evidence>(step: (session: this) => Promise<Evidence>): Promise<StepResult<Evidence>> {
    const { windowSeconds } = this.part.settings.limits;
    if (this.seconds - this.#secondsExcused > windowSeconds) {
      // Most of that time is the driver's own waiting, so the program may not be to blame.
      const message = `The limit of ${counted(windowSeconds, 'second')} for a window program ran out before this check.`;
      return { stuck: lost(message) };
    }
    if (this.#app) this.#app.connection.crash = undefined;
    try {
      const evidence = await step(this);
      return { evidence, screenshot: await this.#finishStep(), crash: this.#app?.connection.crash };
    } catch (stuck) {
      if (!(stuck instanceof Stuck)) throw stuck;
      const screenshot = this.#screenshots.get(stuck) ?? (await this.#finishStep());
      if (screenshot) this.#screenshots.set(stuck, screenshot);
      const crash = this.#app?.connection.crash;
      if (!HARMLESS.includes(stuck.failure.reason)) await this.close();
      return { stuck, screenshot, crash };
    }
  }

  /** Stops the camera and takes a screenshot, if the program is still there. */
  async #finishStep(): Promise<(() => string) | undefined> {
    try {
      await this.#app?.connection.ask({ do: 'unwatch' });
      return await this.#app?.screenshot();
    } catch (error) {
      if (!(error instanceof Stuck)) throw error;
      await this.close();
      return undefined;
    }
  }

  async #awaitWindow(app: App): Promise<void> {
    await app.until(async () => {
      await answerDialogs(app, { text: this.firstAnswer });
      return app.frame;
    }, OPENING_SECONDS);
    const message = `The program opened no window within ${OPENING_SECONDS} seconds.`;
    if (!app.frame) {
      throw app.unresponsive(
        app.connection.crash ?? (await app.connection.caught()) ?? { reason: 'no-output', message },
      );
    }
    await app.settle(2);
    await answerDialogs(app, { text: this.firstAnswer });
    await arrange(app);
  }
}

/** Xvfb has no window manager, so this does its work: the frames go side by side, and each is laid out once more. */
async function arrange(app: App): Promise<void> {
  const main = app.frame;
  let x = 0;
  for (const frame of [main, ...app.windows.filter((window) => window !== main)]) {
    if (!frame?.bounds) continue;
    const [width, height] = [Math.min(frame.bounds.width, SCREEN.width), Math.min(frame.bounds.height, SCREEN.height)];
    await app.place(frame, { x: Math.min(x, SCREEN.width - width), y: 0, width, height });
    x += width;
  }
}
