import type { PartOutline } from '../assignment/assignment.ts';
import { referenceText } from '../assignment/reference.ts';
import { boundedDiff } from '../formats/text/diff.ts';
import { withoutClearing } from '../formats/text/lines.ts';
import type { World } from '../life/world.ts';
import type { Verdict } from '../result/verdict.ts';
import { compareFrames } from './compare.ts';
import { judgeMedium, withLayoutFault } from './judge.ts';
import { hasRivals, inPrintedOrder } from './numbering.ts';
import type { ShownRun } from './shown.ts';

/** The check `<case>/text`. */
export function judgeText(shownRun: ShownRun, part: PartOutline, world: World): Verdict {
  const asNumbered = judgeBoards(shownRun, part, world);
  const text = asNumbered.reason === 'mismatch' ? inPrintedOrder(shownRun.text, shownRun.request) : undefined;
  if (!text) return asNumbered;
  const inOrder = judgeBoards({ ...shownRun, text }, part, world);
  return inOrder.reason === 'layout' || hasRivals(shownRun) ? inOrder : asNumbered;
}

function judgeBoards(shownRun: ShownRun, part: PartOutline, world: World): Verdict {
  const { alive, dead, strict } = part.settings.text;
  const legend = [
    { name: 'dead', symbol: dead, colour: '#ffffff' },
    { name: 'alive', symbol: alive, colour: '#000000' },
  ];
  const seen = shownRun.text.frames.filter(({ generation }) => !shownRun.excused?.includes(generation));
  const verdict = judgeMedium('text', shownRun, part, world, (frames) =>
    compareFrames(frames, seen, { medium: 'text', wraps: world.edges === 'torus', legend }),
  );

  const { printed = '', request } = shownRun;
  if (printed.trim() === '' || shownRun.failure) return verdict;
  const asked = (): string => referenceText(request, part, world);
  const detail = (): string => boundedDiff(asked(), printed);
  if (verdict.reason === 'no-output') {
    return {
      ...verdict,
      reason: 'unreadable',
      message: 'The output holds no board that could be read.',
      detail: detail(),
    };
  }
  // Where no cell can be pointed to, the text itself is the evidence.
  if (verdict.reason) return verdict.firstDifference || verdict.detail ? verdict : { ...verdict, detail: detail() };
  if (!strict) return verdict;
  const everyGeneration = {
    ...request,
    keep: Array.from({ length: request.generations + 1 }, (_, generation) => generation),
  };
  if (isExactly(printed, asked()) || isExactly(printed, referenceText(everyGeneration, part, world))) return verdict;
  return withLayoutFault({ ...verdict, detail: detail() }, STRICT_FAULT, part);
}

export const STRICT_FAULT = 'This assignment asks for the exact text.';

/** The number of newlines at the very end is free, since `println` of a finished board adds one. So is clearing the screen. */
export function isExactly(output: string, golden: string): boolean {
  const [printed, asked] = [withoutClearing(output), withoutClearing(golden)];
  const body = asked.trimEnd();
  return (
    printed.startsWith(body) &&
    printed.slice(body.length).replaceAll('\n', '') === asked.slice(body.length).replaceAll('\n', '')
  );
}
