import type { LayoutFault } from '../../judge/shown.ts';
import { cellName } from '../../life/rule.ts';
import { lawsOf } from '../../life/world.ts';
import { steppingOf, typesOf } from '../../model/intended.ts';
import type { Model, Stepping } from '../../model/model.ts';
import type { Mistake } from '../../result/schema.ts';
import { listed } from '../../support/words.ts';
import type { Baseline } from '../baseline.ts';
import { colourWordings } from './colours.ts';
import { edgeWordings } from './edges.ts';
import { generationWordings } from './generations.ts';
import { neighbourWordings } from './neighbours.ts';
import { marginWordings, orientationWordings, swapWordings } from './orientation.ts';
import { ruleWordings } from './rule.ts';
import { updateWordings } from './update-order.ts';
import { aboutCell, forCell, mistakeOf, type Wording } from './wording.ts';

/** What was seen of the program beside its boards. */
export interface Circumstances {
  /** The cell types that it was tried on. By default all. */
  readonly types?: readonly number[];
  /** Findings about the edges that no model holds. */
  readonly edges?: readonly Wording[];
  readonly layout?: readonly LayoutFault[];
}

/** One mistake for each axis on which the model differs from the assignment, in the order in which to mend them. */
export function mistakesOf(model: Model, baseline: Baseline, circumstances: Circumstances = {}): Mistake[] {
  const { types = typesOf(model), edges = [], layout = [] } = circumstances;
  const built = [...new Set(types.map((type) => model.builds[type] ?? type))];
  const inCells = (words: (stepping: Stepping, intended: Stepping) => Wording[]): Wording[] => {
    const found = built.map((type) => words(steppingOf(model, type), steppingOf(baseline.model, type)));
    const isShared = ({ key }: Wording): boolean => found.every((own) => own.some((other) => other.key === key));
    const isOneReason =
      new Set(found.flatMap((own) => own.filter((each) => !isShared(each)).map(({ why }) => why))).size < 2;
    const all = built.flatMap((type, at) =>
      (found[at] ?? []).map((wording) => {
        const name = nameOf(type, baseline);
        if (isShared(wording)) return wording;
        return { ...forCell(name, wording), ...(!isOneReason && { why: aboutCell(name, wording.why) }) };
      }),
    );
    return all.filter(({ key }, at) => all.findIndex((other) => other.key === key) === at);
  };
  return [
    ...mistakeOf('cell-type', cellTypeWordings(model, baseline)),
    ...mistakeOf('orientation', [...orientationWordings(model, baseline), ...inCells(swapWordings)]),
    ...mistakeOf('update-order', inCells(updateWordings)),
    ...mistakeOf('neighbours', inCells(neighbourWordings)),
    ...mistakeOf('rule', inCells(ruleWordings)),
    ...mistakeOf('edges', [
      ...inCells((stepping, intended) => edgeWordings(stepping, intended, baseline.acceptsEitherEdge)),
      ...edges,
    ]),
    ...mistakeOf('generations', generationWordings(model.timing)),
    ...mistakeOf('colours', colourWordings(model.colours, baseline.model.colours)),
    ...layoutMistakes(layout, marginWordings(model.view)),
  ];
}

export function layoutMistakes(faults: readonly LayoutFault[], margins: readonly Wording[] = []): Mistake[] {
  return mistakeOf('layout', [...margins, ...faults.map(layoutWording)]);
}

export function nameOf(type: number, { world }: Baseline): string {
  return cellName(lawsOf(world, type).cell);
}

function cellTypeWordings(model: Model, baseline: Baseline): Wording[] {
  const wrong = typesOf(model).filter((type) => model.builds[type] !== type);
  const [first] = wrong;
  if (first === undefined) return [];
  const [asked, built] = [first, model.builds[first] ?? first].map((type) => nameOf(type, baseline));
  const isIgnored = new Set(Object.values(model.builds)).size === 1;
  return [
    {
      key: isIgnored ? `always-${built}` : 'swapped',
      label: isIgnored ? 'ignores the cell type' : 'swaps the cell types',
      message: isIgnored
        ? `The cell type is ignored: every board is stepped as ${built} cells.`
        : `The cell types are swapped: ${asked} boards are stepped as ${built} cells, and the other way round.`,
      why: `The board file gives the cell type as a number: ${listed(typesOf(model).map((type) => `${type} means ${nameOf(type, baseline)}`))}.`,
      lookFor:
        'how the type is read and compared, and every place where a cell is made, in a step as well as at the start',
    },
  ];
}

function layoutWording({ key, message }: LayoutFault, at: number): Wording {
  return {
    key,
    label: 'shows boards in another layout',
    message: at === 0 ? `Your boards are not laid out as asked. ${message}` : message,
    why: 'The layout is part of the assignment.',
    lookFor: 'the code that shows a board: compare its output with the sample in the handout',
  };
}
