import type { ComponentChildren } from 'preact';
import type { Assessment, ClassRow } from '../../result/class.ts';
import type { Result } from '../../result/schema.ts';
import { asSettled } from '../../result/settled.ts';
import { fraction } from '../account/wording.ts';
import { htmlReport } from '../html/page.tsx';
import { Prose } from '../html/prose.tsx';
import { commentPlace, toMarkNote } from './wording.ts';

export interface StaffFacts {
  readonly gradedAt: string;
  readonly earlier: readonly { gradedAt: string; grade: number | null; file: string }[];
  /** Runs the files that were graded, and changes no report. There is none if nothing could be run. */
  readonly replay: string | undefined;
  readonly regrade: string;
  /** The folder of the mended copy. */
  readonly replacement: string | undefined;
  /** Tells later whether the pages are out of date. */
  readonly madeFrom: string;
}

/** `disclosed` has been through `forStudent`. Of the row, only the grade, the adjustments and the comments are shown. */
export function handBackPage(disclosed: Result, row: ClassRow, partial: string | undefined): Promise<string> {
  return assessedPage(disclosed, row, partial && <p class="card">{partial}</p>);
}

export function staffPage(result: Result, row: ClassRow, facts: StaffFacts): Promise<string> {
  return assessedPage(result, row, <ForStaff row={row} facts={facts} />);
}

function assessedPage(result: Result, row: ClassRow, opening: ComponentChildren): Promise<string> {
  // The card of adjustments tells of the parts marked by hand, with their marks.
  return htmlReport(
    { ...asSettled(result, row), byHand: undefined },
    {
      preface: [opening, <Adjustments assessment={row} points={result.points} />, <Comments row={row} />],
      adjusted: row.adjustments.length > 0 ? row.grade : undefined,
      maximum: row.maximum,
      isByHand: row.total !== undefined,
    },
  );
}

function Adjustments({ assessment, points }: { assessment: Assessment; points: number }): ComponentChildren {
  const { adjustments, grade, automatic, maximum, toMark } = assessment;
  if (adjustments.length === 0 && toMark.length === 0) return undefined;
  const named = (value: number | undefined, outOf: number): string =>
    value === undefined ? 'not final' : fraction(value, outOf);
  return (
    <section class="card">
      <h2>
        {maximum === points ? 'Grade after adjustments' : 'Grade'}: {named(grade, maximum)}
      </h2>
      {automatic !== undefined && <p class="soft">Automatic score: {named(automatic, points)}</p>}
      <ul>
        {adjustments.map(({ item, effect, reason }) => (
          <li>
            <b>{item}</b> {effect}
            {reason && `: ${reason}`}
          </li>
        ))}
      </ul>
      {toMarkNote(assessment).map((note) => (
        <p>{note}</p>
      ))}
    </section>
  );
}

function Comments({ row: { comments } }: { row: ClassRow }): ComponentChildren {
  if (comments.length === 0) return undefined;
  return (
    <section class="card" id="comments">
      <h2>Comments from the course staff</h2>
      <ul>
        {comments.map((comment) => (
          <li class="comment">
            {comment.file && [<b>{commentPlace(comment)}</b>, ': ']}
            {comment.text}
          </li>
        ))}
      </ul>
    </section>
  );
}

function ForStaff({ row, facts }: { row: ClassRow; facts: StaffFacts }): ComponentChildren {
  const { gradedAt, earlier, replay, regrade, replacement } = facts;
  const ids = row.students.map(({ id }) => id).join(', ');
  return (
    <section class="card" data-made-from={facts.madeFrom}>
      <h2>For staff only</h2>
      <p class="soft">
        {[ids && `Id ${ids}`, row.late && 'late', `graded ${timeName(gradedAt)}`].filter(Boolean).join(' · ')} ·{' '}
        <a href="../../index.html">the class</a> ·{' '}
        <a href={`../../students/${encodeURIComponent(row.folder)}/index.html`}>the page to hand back</a>
        {replay && [' · ', <a href="submission/">the files that were graded</a>]}
      </p>
      <ul>
        {[...row.concerns, ...row.notes].map((text) => (
          <li>
            <Prose text={text} />
          </li>
        ))}
        {replacement && (
          <li>
            To go back to the student's own files, delete <code>{replacement}</code> and grade again.
          </li>
        )}
        {earlier.map(({ gradedAt, grade, file }) => (
          <li>
            <a href={`earlier/${encodeURIComponent(file)}`}>Earlier result</a>, {timeName(gradedAt)}:{' '}
            {grade ?? 'no score'}
          </li>
        ))}
      </ul>
      {replay && [
        <p>Replay it, without changing the report:</p>,
        <pre class="command" id="replay">
          {replay}
        </pre>,
      ]}
      <p>
        Grade it again. Add <code>--replace PATH</code> to grade a mended copy:
      </p>
      <pre class="command" id="regrade">
        {regrade}
      </pre>
    </section>
  );
}

function timeName(iso: string): string {
  return `${iso.slice(0, 16).replace('T', ' ')} UTC`;
}
