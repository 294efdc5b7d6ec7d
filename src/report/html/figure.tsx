import type { ComponentChildren } from 'preact';
import { cropRemark, type Evidence, exhibitOf, startName } from '../account/exhibit.ts';
import { type Sides, STUDENT_SIDES } from '../account/wording.ts';
import { DIFFERENCE_LEGEND, differenceOf } from './colours.ts';
import { Key } from './key.tsx';
import { Panel } from './panel.tsx';

const ROOM = { rows: 10, columns: 10 };

/** Start, expected, actual and difference around the first wrong cell of a check or a counterexample. Needs no script. */
export function Figure({ evidence, sides = STUDENT_SIDES }: { evidence: Evidence; sides?: Sides }): ComponentChildren {
  const exhibit = exhibitOf(evidence, ROOM);
  const explanation = evidence.explanation && <p>{evidence.explanation}</p>;
  if (!exhibit) return explanation;
  const { comparison, start, expected, actual } = exhibit;
  const { legend } = comparison;
  return (
    <figure class="figure">
      <div class="panels">
        {start && <Panel name={startName(exhibit)} grid={start} legend={legend} exhibit={exhibit} />}
        <Panel name={sides.expected} grid={expected} legend={legend} exhibit={exhibit} />
        <Panel name={sides.actual} grid={actual} legend={legend} exhibit={exhibit} />
        <Panel name="difference" grid={differenceOf(expected, actual)} legend={DIFFERENCE_LEGEND} exhibit={exhibit} />
      </div>
      <figcaption>
        {explanation}
        <p class="soft">
          The first wrong cell of generation {exhibit.wrong.generation} has a frame around it
          {start && ', and a dashed line goes around the cells that touch it'}. {cropRemark(exhibit)}
        </p>
        <Key legend={legend} />
      </figcaption>
    </figure>
  );
}
