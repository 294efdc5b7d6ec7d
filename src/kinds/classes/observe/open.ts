import type { ZodType } from 'zod';
import type { Part, RunRequest } from '../../../assignment/assignment.ts';
import { prepareDriver } from '../../../languages/java/helpers.ts';
import { findJava } from '../../../languages/java/jdk.ts';
import type { JavaSource } from '../../../languages/java/scan.ts';
import { type Answer, openSession, type Session } from '../../../languages/java/session.ts';
import type { Failure } from '../../../result/verdict.ts';
import type { Limits } from '../../../sandbox/sandbox.ts';
import { caseLimits } from '../../../submission/limits.ts';
import type { Context, Observation, Submission } from '../../../submission/submission.ts';
import { type BoardAnswer, BoardFile } from './board-file.ts';
import { binaryName, buildClasses, type ClassesBuild } from './build.ts';
import {
  type BoardFacts,
  boardProbe,
  type CellFacts,
  type CellProbe,
  cellProbes,
  type ProbedClasses,
  type Seen,
} from './facts.ts';
import { explained, NO_TO_STRING, whyNoGrid } from './failures.ts';
import { notesOn } from './notes.ts';
import { picturesOf } from './pictures.ts';
import { probeLimits, sampleRequest } from './probes.ts';
import { type CellRole, type Role, rolesIn } from './roles.ts';
import { shownText } from './text.ts';

/** Builds a submission of the classic handout's classes. */
export async function openClasses(
  context: Context,
  sources: readonly JavaSource[],
): Promise<Submission & ProbedClasses> {
  const [built] = await Promise.all([
    buildClasses(context, rolesIn(sources), sources),
    // On a machine's first run this takes seconds, so it is not left until the build is done.
    findJava(context.part).then((java) => prepareDriver(java, 'classes')),
  ]);
  return new Classes(context.part, built, notesOn(built, sources), await openSession(context, built.build, 'classes'));
}

class Classes implements Submission, ProbedClasses {
  readonly toolchain: Readonly<Record<string, string>>;
  readonly askable: boolean;
  readonly noGrid: Failure;
  private readonly file: BoardFile;

  constructor(
    private readonly part: Part,
    private readonly built: ClassesBuild,
    private readonly choices: readonly string[],
    private readonly session: Session,
  ) {
    this.file = new BoardFile(part, session.workspace, built.roles.Board?.source.tokens);
    this.toolchain = built.build.toolchain;
    this.askable = !built.failures.Board;
    this.noGrid = whyNoGrid(built);
  }

  get notes(): readonly string[] {
    return [...this.choices, ...this.file.notes];
  }

  async observe(request: RunRequest): Promise<Observation> {
    const { text, picture } = this.part.settings;
    const wanted = picture.shown === 'off' ? { ...request, keep: [] } : request;
    const { value, failure, seconds } = await this.runBoard(wanted, caseLimits(this.part, request), true);
    const frames = value?.frames ?? [];
    const { grid } = request.start;
    const printed = frames.some(({ returned }) => returned === undefined)
      ? { textFailure: NO_TO_STRING }
      : { text: frames.map((frame) => shownText(frame, grid)).join('') };
    return { failure, seconds, ...printed, ...picturesOf(frames, grid, text.alive, this.noGrid) };
  }

  async probeBoard(): Promise<Seen<BoardFacts>> {
    const request = sampleRequest(this.part);
    const { value, failure } = await this.runBoard(request, probeLimits(this.part), false);
    return { failure, value: { start: request.start, grids: value?.frames[0]?.grids ?? [] } };
  }

  async probeCell<Probe extends CellProbe>(
    role: CellRole,
    probe: Probe,
    details = {},
  ): Promise<Seen<CellFacts<Probe>>> {
    const schema = cellProbes[probe] as ZodType as ZodType<CellFacts<Probe>>;
    const alone = await this.ask(role, { probe, ...details }, probeLimits(this.part), schema);
    const reason = alone.failure?.reason;
    if ((reason !== 'crashed' && reason !== 'needs-person') || !this.askable) return alone;
    // A cell may be given its Board, be an inner class of it, or rely on a static field that Board's constructor sets.
    if ((await this.probeBoard()).failure) return alone;
    const question = { probe, ...details, board: this.nameOf('Board'), file: this.part.settings.input.file };
    const afterBoard = await this.ask(role, question, probeLimits(this.part), schema);
    return afterBoard.failure?.reason === 'crashed' ? alone : afterBoard;
  }

  failureOf(role: Role): Failure | undefined {
    return this.built.failures[role];
  }

  nameOf(role: Role): string {
    return binaryName(this.built, role);
  }

  boardHasMain(): boolean {
    const { Board } = this.built.roles;
    return Board?.source.types.some(({ name, hasMain }) => name === Board.name && hasMain) ?? false;
  }

  close(): Promise<void> {
    return this.session.close();
  }

  private runBoard(request: RunRequest, limits: Limits, text: boolean): Promise<BoardAnswer> {
    const { rows, columns } = request.start.grid;
    const { file } = this.part.settings.input;
    const question = {
      probe: 'board',
      file,
      rows,
      columns,
      generations: request.generations,
      pictured: request.keep,
      text,
    };
    return this.file.give(request, () => this.ask('Board', question, limits, boardProbe));
  }

  private async ask<Value>(
    role: Role,
    question: object,
    limits: Limits,
    schema: ZodType<Value>,
  ): Promise<Answer<Value>> {
    const absence = this.failureOf(role);
    if (absence) return { failure: absence, printed: '', seconds: 0 };
    const answer = await this.session.ask({ ...question, class: this.nameOf(role) }, limits, schema);
    const { failure, printed } = answer;
    return failure ? { ...answer, failure: explained(failure, printed, this.built, this.session.workspace) } : answer;
  }
}
