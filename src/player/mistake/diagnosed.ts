import { parseBoardFile } from '../../formats/board/parse.ts';
import { decodeText } from '../../formats/encoding.ts';
import { ConwayCell } from '../../life/conway-cell.ts';
import { typesOf } from '../../model/intended.ts';
import type { Model } from '../../model/model.ts';
import type { Diagnosis, Result } from '../../result/schema.ts';
import { LifecheckError } from '../../support/errors.ts';
import { capitalised, listed, printable } from '../../support/words.ts';
import { packed } from '../packed.ts';
import type { Exhibit } from './exhibit.ts';
import { SideBySide } from './side-by-side.ts';

export const MAX_RESULT_MEGABYTES = 256;

/** A diagnosis's wrong program on its counterexample. Undefined where no model was found. */
export function diagnosedExhibit({
  verdict,
  mistakes,
  counterexample,
  model,
  intended,
}: Diagnosis): Exhibit | undefined {
  if (verdict !== 'explained' || !counterexample || !model || !intended) return undefined;
  // A result holds its models as JSON of no stated shape.
  const [right, wrong] = [intended, model] as unknown as [Model, Model];
  // The models hold the rules and the edges. The reader needs only to know which types there are.
  const cells = new Map(typesOf(right).map((type) => [type, ConwayCell]));
  const world = { cells, edges: 'dead', order: counterexample.order ?? 'row-first' } as const;
  const start = parseBoardFile(new TextEncoder().encode(counterexample.board), { name: 'counterexample.txt', world });
  return {
    title: capitalised(listed(mistakes.map(({ label }) => label))),
    remarks: mistakes.map(({ message, why = '' }) => `${message} ${why}`.trim()),
    right,
    wrong,
    board: packed(start),
    medium: counterexample.comparison?.medium ?? 'text',
    asked: counterexample.generations,
    focus: counterexample.firstDifference && {
      ...counterexample.firstDifference,
      wraps: counterexample.comparison?.wraps ?? false,
    },
  };
}

/** What a `result.json` has to show, and the assignment that it belongs to. */
export function readResultFile(bytes: Uint8Array, name: string): { assignment: string; exhibits: Exhibit[] } {
  const advice = 'Use the result.json that `lifecheck verify SUBMISSION --report-dir DIR` writes.';
  const found = exhibitsIn(bytes);
  if (!found) throw new LifecheckError(`${printable(name)}: this is not the result of one submission.`, advice);
  if (found.exhibits.length === 0)
    throw new LifecheckError(`${printable(name)}: this result names no mistake to show.`);
  return found;
}

/** Trying each exhibit stands in for a schema, whose library would be most of the page. */
function exhibitsIn(bytes: Uint8Array): { assignment: string; exhibits: Exhibit[] } | undefined {
  try {
    const { schemaVersion, assignment, submission, diagnosis, parts = [] }: Result = JSON.parse(decodeText(bytes));
    if (schemaVersion !== 1 || typeof assignment !== 'string') return undefined;
    const ofParts = parts.flatMap((part) => (part.diagnosis ? [{ ...part, diagnosis: part.diagnosis }] : []));
    const sources = ofParts.length > 0 ? ofParts : diagnosis ? [{ name: undefined, diagnosis }] : [];
    const exhibits = sources.flatMap(({ name, diagnosis }) => {
      const exhibit = diagnosedExhibit(diagnosis);
      const whose = name === undefined ? submission.name : `${submission.name}, ${name}`;
      return exhibit ? [{ ...exhibit, title: `${exhibit.title} (${whose})` }] : [];
    });
    for (const exhibit of exhibits) new SideBySide(exhibit).roundAt(1);
    return { assignment, exhibits };
  } catch {
    return undefined;
  }
}
