import { stringify } from 'csv-stringify/sync';
import type { ComponentChildren } from 'preact';
import { ownCommand } from '../../host/package.ts';
import type { ClassResult } from '../../result/class.ts';
import { rounded } from '../../result/score.ts';

/** With a row to copy, for the first student who waits. */
export function HowToSettle({
  result: { rows, concerns, points, byHand = [] },
}: {
  result: ClassResult;
}): ComponentChildren {
  const row =
    rows.find(({ status }) => status === 'needs-person' || status === 'error') ??
    rows.find(({ folder }) => concerns.some((concern) => concern.folder === folder));
  if (!row) return undefined;
  const total = byHand.reduce((rest, part) => rounded(rest - part.points), points);
  return (
    <div class="soft">
      <p>
        To settle scores in the browser, run <code>{ownCommand()} review</code> with this report's folder. Or add a row
        to <code>adjustments.csv</code>, and grade again. This one gives <bdi>{row.name}</bdi> all {total} points of the
        checks, so put in your own points and reason:
      </p>
      <pre class="row-to-copy">
        {stringify([[row.students[0]?.id || row.name, 'total', total, 'Read by hand']], {
          eof: false,
          escape_formulas: true,
        })}
      </pre>
    </div>
  );
}
