import type { PartOutline } from '../../assignment/assignment.ts';
import type { Size } from '../../life/grid.ts';
import { BIOGRAPHIES, type Biography, placeOf } from '../../model/colours.ts';
import { type Edit, inCells, withPart } from '../../model/edits.ts';
import { buildsOf, MISPLACEMENTS, slipsOf } from '../../model/family.ts';
import type { Medium } from '../../model/geometry.ts';
import { steppingOf, typesOf } from '../../model/intended.ts';
import { HEADERS, type Model, OMISSIONS, PACES, STOPS } from '../../model/model.ts';
import { randomInteger, seededRandom } from '../../support/random.ts';
import type { Baseline } from '../baseline.ts';

export interface WrongProgram {
  readonly model: Model;
  /** The reading that its author had in mind. */
  readonly baseline: Baseline;
  /** What it shows: the least that the assignment allows, and whatever its mistake is in. */
  readonly media: readonly Medium[];
  /** For a program that takes the board for square, the one length that it uses. */
  readonly onlyLength?: keyof Size;
}

interface Mistake {
  readonly make: Edit;
  readonly medium?: Medium;
}

/** One mistake can hide another, so some programs have two. */
const PAIRS = 200;

/** Every single mistake of the family and a fixed sample of pairs, under each accepted reading. */
export function wrongPrograms(part: PartOutline, baselines: readonly Baseline[]): WrongProgram[] {
  const random = seededRandom('audit');
  const least = leastMedia(part);
  const known = new Set(baselines.map(({ model }) => JSON.stringify(model)));
  return baselines.flatMap((baseline) => {
    const singles = mistakesFor(baseline.model, part);
    const pick = (): Mistake[] => singles.slice(randomInteger(random, 0, singles.length - 1)).slice(0, 1);
    const pairs = Array.from({ length: PAIRS }, () => [...pick(), ...pick()]);
    return [...singles.map((single) => [single]), ...pairs].flatMap((mistakes) => {
      const model = mistakes.reduce((partly, { make }) => make(partly), baseline.model);
      const key = JSON.stringify(model);
      if (known.has(key)) return [];
      known.add(key);
      return { model, baseline, media: [...new Set([...least, ...mistakes.flatMap(({ medium }) => medium ?? [])])] };
    });
  });
}

/** They are wrong only for an assignment that has boards whose sides differ. */
export function squarePrograms(part: PartOutline, baselines: readonly Baseline[]): WrongProgram[] {
  return baselines.flatMap((baseline) =>
    (['rows', 'columns'] as const).map((onlyLength) => ({
      model: baseline.model,
      baseline,
      media: leastMedia(part),
      onlyLength,
    })),
  );
}

function leastMedia({ settings: { text, picture } }: PartOutline): Medium[] {
  if (picture.shown === 'required') return text.shown === 'required' ? ['text', 'pictures'] : ['pictures'];
  return text.shown === 'off' ? ['pictures'] : ['text'];
}

function mistakesFor(intended: Model, { settings: { text, picture, accepts } }: PartOutline): Mistake[] {
  // Where lifecheck calls the code, reading the board and showing each generation are not the student's work.
  const isWhole = accepts.some((kind) => kind !== 'function' && kind !== 'object');
  const isNumbered = isWhole && text.shown !== 'off' && text.header.includes('{generation}');
  const headers = HEADERS.filter((header) => isNumbered && !(header === 'ahead' && text.acceptFromOne));
  const drawings =
    picture.shown === 'off' || !isWhole ? [] : [withPart('view', { swapsPictures: true }), ...COLOURINGS];
  const paces = accepts.every((kind) => kind === 'function') ? (['frozen'] as const) : PACES;
  const anywhere = [
    ...typesOf(intended).flatMap((type) => slipsOf(steppingOf(intended, type)).map((slip) => inCells(slip, type))),
    ...paces.map((pace) => withPart('timing', { pace })),
    ...(isWhole ? aroundTheStep(intended) : []),
  ];
  return [
    ...anywhere.map((make) => ({ make })),
    ...headers.map((header) => ({ make: withPart('timing', { header }), medium: 'text' as const })),
    ...drawings.map((make) => ({ make, medium: 'pictures' as const })),
  ];
}

function aroundTheStep(intended: Model): Edit[] {
  return [
    ...buildsOf(intended).map((builds) => (model: Model) => ({ ...model, builds })),
    ...[{ swapped: !intended.placement.swapped }, ...MISPLACEMENTS].map((change) => withPart('placement', change)),
    ...OMISSIONS.map((omits) => withPart('timing', { omits })),
    ...STOPS.map((stops) => withPart('timing', { stops })),
  ];
}

/** Draws each cell in the colour that is due to another. */
function drawnAs(other: (cell: Biography) => Partial<Biography>): Edit {
  return (model) => ({
    ...model,
    colours: BIOGRAPHIES.map((cell) => model.colours[placeOf({ ...cell, ...other(cell) })] ?? 0),
  });
}

const COLOURINGS: readonly Edit[] = [
  drawnAs(({ alive }) => ({ alive: !alive })),
  ...[false, true].flatMap((state) => {
    const changed = (cell: Biography): boolean => cell.alive === state && cell.past !== 'unchanged';
    return [
      drawnAs((cell) => (changed(cell) ? { alive: !state, age: 2 } : {})),
      drawnAs((cell) => (changed(cell) ? { age: 0 } : {})),
      drawnAs((cell) => (changed(cell) ? { age: 2 } : {})),
      drawnAs((cell) => (changed(cell) && cell.age === 1 ? { age: 0 } : {})),
    ];
  }),
  drawnAs(({ alive, age, past }) => (!alive && age === 0 && past === 'unchanged' ? { past: 'flipped' } : {})),
  drawnAs(({ alive, past }) => (!alive && past === 'unchanged' ? { past: 'flipped', age: 0 } : {})),
];
