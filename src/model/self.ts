import { highestCount } from './changes.ts';
import { steppingOf, typesOf } from './intended.ts';
import { CENTRE, type Model, type Stepping } from './model.ts';

/** The stepping with the cell counted so many times, and its survival moved to match. The middle behaves as before. */
export function countingItself(stepping: Stepping, times: number): Stepping {
  const shift = times - (stepping.weights[CENTRE] ?? 0);
  const survival = stepping.survival.map((count) => count + shift).filter((count) => count >= 0);
  return { ...stepping, weights: stepping.weights.with(CENTRE, times), survival };
}

/** Whether a cell counts itself, and its rule takes that off again: two mistakes that no program need have. */
export function cancelsOut(model: Model, intended: Model): boolean {
  return typesOf(model).some((type) => {
    const [stepping, right] = [steppingOf(model, type), steppingOf(intended, type)];
    const reached = ({ survival }: Stepping): string =>
      String(survival.filter((count) => count <= highestCount(right)));
    return (
      stepping.weights[CENTRE] !== 0 &&
      reached(stepping) !== reached(right) &&
      reached(countingItself(stepping, 0)) === reached(right)
    );
  });
}
