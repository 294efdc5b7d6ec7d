import type { ShownRun } from '../judge/shown.ts';
import { withPart } from '../model/edits.ts';
import { steppingOf, typesOf } from '../model/intended.ts';
import type { Model, Stepping } from '../model/model.ts';
import type { MistakeKind } from '../result/kinds.ts';
import type { Mistake } from '../result/schema.ts';
import type { Verdict } from '../result/verdict.ts';
import { brokeOff } from './evidence/failures.ts';
import { showsAnything } from './evidence/frames.ts';
import { reproduces } from './evidence/reproduce.ts';
import type { Fit } from './fit/shortlist.ts';
import type { Inquiry } from './inquiry.ts';

interface Basis {
  readonly fit?: Fit | undefined;
  /** Whether the mistakes give every board. A partial finding accounts for no check. */
  readonly isWhole?: boolean;
  readonly takesForSquare?: boolean;
}

/** The mistakes, each with the failed checks of the cases that it accounts for. */
export function charged(
  { failed = [], shownRuns, align }: Inquiry,
  mistakes: readonly Mistake[],
  { fit, isWhole, takesForSquare }: Basis = {},
): Mistake[] {
  const inCells = mistakes
    .map(({ kind }) => kind)
    .filter((kind) => kind !== 'crash' && (kind !== 'layout' || fit?.changes.size));
  const kindsBehind = ({ reason }: Verdict, shownRun: ShownRun): readonly MistakeKind[] => {
    const { rows, columns } = shownRun.request.start.grid;
    if (takesForSquare && rows !== columns) return ['edges'];
    if (reason === 'crashed') return ['crash'];
    if (reason === 'layout') return ['layout'];
    if (!isWhole || !showsAnything(shownRun) || brokeOff(shownRun)) return [];
    if (!fit || inCells.length < 2) return inCells;
    const needed = inCells.filter((kind) => !reproduces(without(kind, fit), align(shownRun), fit.baseline));
    return needed.length > 0 ? needed : inCells;
  };
  const behind = failed.map((verdict) => {
    const shownRun = shownRuns.find(({ request }) => request.name === verdict.case);
    return { id: verdict.id, kinds: shownRun ? kindsBehind(verdict, shownRun) : [] };
  });
  return mistakes.map((mistake) => ({
    ...mistake,
    checks: behind.filter(({ kinds }) => kinds.includes(mistake.kind)).map(({ id }) => id),
  }));
}

/** The fitted model with one axis put right. */
function without(kind: MistakeKind, { model, baseline: { model: right } }: Fit): Model {
  const inSteps = (mend: (intended: Stepping) => Partial<Stepping>): Model => ({
    ...model,
    cells: Object.fromEntries(
      typesOf(model).map((type) => [type, { ...steppingOf(model, type), ...mend(steppingOf(right, type)) }]),
    ),
  });
  const { margins, ...swaps } = right.view;
  switch (kind) {
    case 'update-order':
      return inSteps(({ update }) => ({ update }));
    case 'rule':
      return inSteps(({ birth, survival }) => ({ birth, survival }));
    case 'neighbours':
      return inSteps(({ weights }) => ({ weights }));
    case 'edges':
      return inSteps(({ border }) => ({ border }));
    case 'orientation':
      return withPart('view', swaps)({ ...inSteps(() => ({ swaps: 'nothing' })), placement: right.placement });
    case 'generations':
      return { ...model, timing: right.timing };
    case 'cell-type':
      return { ...model, builds: right.builds };
    case 'colours':
      return { ...model, colours: right.colours };
    default:
      return withPart('view', { margins })(model);
  }
}
