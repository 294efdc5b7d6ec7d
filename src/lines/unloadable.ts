import { isComment } from '../languages/code.ts';
import { tokensIn } from '../languages/syntax.ts';
import type { SourceLine } from '../result/schema.ts';
import type { Draft } from './draft.ts';
import type { Code, Patch } from './edits/code.ts';
import { misspellings } from './edits/names.ts';
import { distanceOf, freshBoards } from './measure.ts';
import { codeOf, type Subject, withTexts } from './subject.ts';

const MOST_BUILDS = 12;

/** One edit after which a program that did not build or load does. Of several, the one that gives the best boards. */
export async function cureOfBuild(
  draft: Draft,
  told: SourceLine | undefined,
  subject: Subject,
): Promise<{ draft: Draft; isRight: boolean } | undefined> {
  const allCode = await codeOf(draft.files);
  const code = allCode.find(({ path }) => path === told?.file) ?? allCode.find((each) => errorsIn(each) > 0);
  const [request] = freshBoards(subject, 'cure', [0.45], 2);
  if (!code || !request) return undefined;
  let best: { draft: Draft; distance: number } | undefined;
  let builds = 0;
  const tried = new Set([code.text]);
  for (const patches of mendingsOf(code, told?.line, allCode)) {
    const mended = draft.with(code.path, patches);
    const [edited] = await codeOf(mended.files.filter(({ path }) => path === code.path));
    if (!edited || tried.has(edited.text) || errorsIn(edited) >= Math.max(errorsIn(code), 1)) continue;
    tried.add(edited.text);
    const shownRun = await withTexts(subject.context.handedIn, mended.files, (handedIn) =>
      subject.open({ ...subject.context, handedIn }, (running) => running.ask(request)),
    );
    const distance = shownRun.failure?.reason === 'build-failed' ? Infinity : distanceOf(shownRun, subject);
    if (distance < (best?.distance ?? Infinity)) best = { draft: mended, distance };
    if (distance === 0 || ++builds === MOST_BUILDS) break;
  }
  return best && { draft: best.draft, isRight: best.distance === 0 };
}

function errorsIn({ nodes }: Code): number {
  return nodes.filter(({ isError }) => isError).length;
}

/** A compiler often notices a slip one line late. */
function* mendingsOf(code: Code, told: number | undefined, allCode: readonly Code[]): Iterable<readonly Patch[]> {
  const errors = code.nodes.filter(({ isError }) => isError);
  for (const { start, type } of errors.filter(({ text, isNamed }) => text === '' && !isNamed))
    yield [{ start, end: start, text: type }];
  const lines = [...code.text.matchAll(/^.*\S.*$/gm)].map(({ 0: text, index: start }) => ({
    text,
    start,
    end: start + text.length,
  }));
  const offset =
    told === undefined
      ? (errors[0]?.start ?? 0)
      : code.text
          .split('\n')
          .slice(0, told - 1)
          .join('\n').length + 1;
  const at = Math.max(
    0,
    lines.findLastIndex(({ start }) => start <= offset),
  );
  const tokens = tokensIn(code.root);
  for (const index of [at, at - 1, at + 1]) {
    const line = lines[index];
    if (!line) continue;
    const { start, end } = line;
    const mendings = (each: typeof line, above: number): string[] =>
      code.editing.mendings?.(each.text, lines[above]?.text ?? '') ?? [];
    for (const { patches } of misspellings(code, allCode))
      if (patches.some((patch) => start <= patch.start && patch.end <= end)) yield patches;
    for (const [which, text] of mendings(line, index - 1).entries()) {
      yield [{ start, end, text }];
      // Python 2's `print` is one slip, however often it is made.
      if (text !== line.text && /\bprint\b/.test(text) && which < 2)
        yield lines.flatMap((each, row) =>
          mendings(each, row - 1)
            .slice(0, 2)
            .filter((other) => other !== each.text)
            .slice(0, 1)
            .map((other) => ({ ...each, text: other, isAid: each !== line })),
        );
    }
    const own = tokens.filter((token) => start <= token.start && token.end <= end && !isComment(token)).toReversed();
    for (const token of own)
      for (const text of [')', ']', ';', '}', ',', '{', '(']) yield [{ start: token.end, end: token.end, text }];
    for (const token of own.filter(({ isNamed }) => !isNamed)) yield [{ start: token.start, end: token.end, text: '' }];
  }
  const last = lines.at(-1)?.end ?? 0;
  yield [{ start: last, end: last, text: '\n}' }];
}
