import type { RunRequest } from '../../../assignment/assignment.ts';
import { boardValues } from '../../../formats/board/write.ts';
import { netpbmPictures } from '../../../formats/picture/netpbm.ts';
import { untilLastGeneration } from '../../../formats/text/last-generation.ts';
import type { RunContext } from '../../../languages/program.ts';
import type { Failure } from '../../../result/verdict.ts';
import type { Limits, Outcome, Printed } from '../../../sandbox/sandbox.ts';
import type { Observation, ObservedPicture } from '../../../submission/submission.ts';
import { filledIn } from '../../../support/words.ts';
import { boardsShown } from './boards-shown.ts';
import type { CleanCopy } from './clean-copy.ts';
import { filesNamed, isStream, picturesInTurn, picturesWritten, textWritten, usualPictureFiles } from './written.ts';

const STREAMS = { stdout: 'standard output', stderr: 'standard error' } as const;
const PRINTED_PICTURE = 'The picture on standard output';

interface Place {
  readonly context: RunContext;
  readonly copy: CleanCopy;
  readonly request: RunRequest;
  readonly cwd: string;
  /** The files that lifecheck wrote itself. */
  readonly handedOver: readonly string[];
  readonly limits: Limits;
  /** Its boards are in whatever text files it writes. */
  readonly writesFiles: boolean | undefined;
}

/** What one run shows, read from where the settings say: its two streams, and the files that it writes. */
export class Showing {
  constructor(private readonly place: Place) {}

  async soFar(printed: Printed): Promise<Observation> {
    const pictures = await this.pictures(printed);
    return { text: await this.text(printed), pictures: pictures.length > 0 ? pictures : undefined };
  }

  /** With a word on boards that are not where they belong. */
  async atEnd(outcome: Outcome): Promise<Observation> {
    if (outcome.exceeded === 'fileMegabytes') return { text: await this.text(outcome), pictures: undefined };
    const seen = await this.soFar(outcome);
    if (seen.pictures) return seen;
    const { picture, text } = this.place.context.part.settings;
    const textFailure = text.shown === 'off' ? undefined : this.misplaced(seen.text, outcome);
    const message = `No picture was ${picture.from === 'stdout' ? 'printed on' : 'written to'} ${this.nameOf(picture.from)}.`;
    const isDue = picture.from !== undefined && (picture.shown === 'required' || text.shown === 'off');
    return {
      ...seen,
      ...(textFailure && { textFailure }),
      ...(isDue && { pictureFailure: { reason: 'no-output', message } }),
    };
  }

  /** Of a program that goes on for ever, just as much as was asked for. Undefined while some of that is still to come. */
  async untilLast(printed: Printed): Promise<Observation | undefined> {
    const { context, request } = this.place;
    const { text: style, picture } = context.part.settings;
    const { start, generations, keep } = request;
    const asked = { start: start.grid, generations, showsStart: keep.includes(0) };
    const whole = style.shown === 'off' ? '' : await this.text(printed);
    const text = untilLastGeneration(whole, style, asked);
    if (text === undefined && style.shown === 'required') return undefined;
    const all = picture.shown === 'off' ? [] : await this.picturesFromStart(printed);
    if (all.length === 0) return text === undefined || picture.shown === 'required' ? undefined : { text };
    // A picture is known to be whole once the next has been begun. Those that count from 1 need one more.
    const last = generations + Number(all[0]?.generation === 1);
    if (!all.some(({ generation }) => generation > last)) return undefined;
    if (text === undefined && boardsShown({ text: whole }, request, context.part) > 0) return undefined;
    return { text: text ?? '', pictures: all.filter(({ generation }) => generation <= last) };
  }

  private async text(printed: Printed): Promise<string> {
    const { context, copy, request, cwd, handedOver, limits, writesFiles } = this.place;
    const { text, picture } = context.part.settings;
    if (text.from === 'stderr') return printed.stderr.replace(/^Picked up JAVA_TOOL_OPTIONS.*\n/, '');
    if (isStream(text.from) && !writesFiles) return picture.from === 'stdout' ? '' : printed.stdout;
    const paths = isStream(text.from)
      ? copy.written().filter((path) => !handedOver.includes(path))
      : filesNamed(text.from, cwd, request, copy).map(({ path }) => path);
    return textWritten(paths, context.workspace, limits);
  }

  private async pictures({ stdout }: Printed, upTo = Number.POSITIVE_INFINITY): Promise<ObservedPicture[]> {
    const { context, copy, request, cwd, limits } = this.place;
    const { from } = context.part.settings.picture;
    if (from === 'stdout') return picturesInTurn(Buffer.from(stdout, 'latin1'), PRINTED_PICTURE, request);
    const files = from === undefined ? usualPictureFiles(copy) : filesNamed(from, cwd, request, copy);
    const beyond = Math.min(...files.map(({ generation = 0 }) => generation).filter((generation) => generation > upTo));
    const wanted = files.filter(({ generation = 0 }) => generation <= beyond);
    return picturesWritten(wanted, context.workspace, request, limits);
  }

  /** In a stream that never ends, the number of pictures says nothing of which they are. */
  private async picturesFromStart(printed: Printed): Promise<ObservedPicture[]> {
    const { context, request } = this.place;
    if (context.part.settings.picture.from !== 'stdout') return this.pictures(printed, request.generations + 1);
    const pictures = netpbmPictures(Buffer.from(printed.stdout, 'latin1'), request.generations + 2);
    return pictures.map((netpbm, generation) => ({ generation, netpbm, name: PRINTED_PICTURE }));
  }

  private misplaced(text: string | undefined, printed: Printed): Failure | undefined {
    const { context, request, writesFiles } = this.place;
    const { from = 'stdout' } = context.part.settings.text;
    const hasBoards = (each = ''): boolean => each !== '' && boardsShown({ text: each }, request, context.part) > 0;
    const other = (['stdout', 'stderr'] as const).find((name) => name !== from && hasBoards(printed[name]));
    if (writesFiles || (isStream(from) && !other) || hasBoards(text)) return undefined;
    const missing = `No board was ${isStream(from) ? 'printed on' : 'written to'} ${this.nameOf(from)}.`;
    if (!other) return text?.trim() ? undefined : { reason: 'no-output', message: missing };
    const message = `${missing} Boards were seen on ${STREAMS[other]}, but this assignment does not read them there. (An instructor can set text.from to ${other}.)`;
    return { reason: 'no-output', cause: `boards on ${STREAMS[other]}`, message };
  }

  private nameOf(from: string | undefined): string {
    return isStream(from)
      ? STREAMS[from ?? 'stdout']
      : filledIn(from, { ...boardValues(this.place.request), generation: 'N' });
  }
}
