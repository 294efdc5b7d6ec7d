import type { ComponentChildren } from 'preact';
import { renderToString } from 'preact-render-to-string';
import { counterexampleOf } from '../../report/account/outcome.ts';
import { STANDING_NAMES, standingOf } from '../../report/account/standing.ts';
import { belowZeroRemark, byHandNote, fraction, STUDENT_SIDES } from '../../report/account/wording.ts';
import { checkLines } from '../../report/terminal/failures.ts';
import { PLAIN_PEN } from '../../report/terminal/pen.ts';
import { terminalReport } from '../../report/terminal/report.ts';
import type { Check, Result } from '../../result/schema.ts';
import { gradeOf, rounded } from '../../result/score.ts';
import { counted, printable } from '../../support/words.ts';
import { Pictures, Png } from './pictures.tsx';

/** Gradescope's `results.json`. */
export interface GradescopeResults {
  readonly score: number;
  readonly output: string;
  readonly output_format: 'html';
  readonly visibility: 'visible';
  /** Standard output is the report for staff, with the hidden cases in it. */
  readonly stdout_visibility: 'hidden';
  readonly tests: readonly GradescopeTest[];
  /** `final` is false while a person must look, since Gradescope has no way to leave a score empty. */
  readonly extra_data: { readonly final: boolean; readonly [fact: string]: unknown };
}

interface GradescopeTest {
  readonly name: string;
  readonly score: number;
  readonly max_score: number;
  readonly status: 'passed' | 'failed';
  readonly output: string;
  readonly output_format: 'html';
  readonly visibility: 'visible';
}

const SHOWN = { output_format: 'html', visibility: 'visible' } as const;
/** Later failures get words alone, which keeps the page quick to load. */
const MOST_ILLUSTRATED = 20;

/** From a student's copy of a result, and what staff alone are told. Scores are scaled to the assignment's points. */
export function gradescopeResults(
  result: Result,
  { review, versions }: Pick<Result, 'review' | 'versions'> = {},
): GradescopeResults {
  const { checks, points, maxScore, submission, assignmentHash, seed, toolchain } = result;
  const scale = maxScore > 0 ? points / maxScore : 0;
  const score = rounded(result.score * scale);
  const final = gradeOf(result) !== undefined;
  const illustrated = checks.filter(({ status }) => status !== 'passed').slice(0, MOST_ILLUSTRATED);
  const counterexample = counterexampleOf(result);
  const output = html(
    <>
      <h3>
        {final ? 'Score' : 'Not final. Points so far'}: {fraction(score, points)}
      </h3>
      {!final && <p>Some checks could not be run, so they have no points yet. Ask the course staff to look at them.</p>}
      {byHandNote(result).map((note) => (
        <p>{note}</p>
      ))}
      <pre>{terminalReport({ ...result, byHand: undefined }, { colour: false, width: PLAIN_PEN.width })}</pre>
      {counterexample && (
        <>
          <h4>The smallest board that shows the mistake</h4>
          <Pictures evidence={counterexample} />
          <p>
            To try this board yourself, run your program on this file for{' '}
            {counted(counterexample.generations, 'generation')}:
          </p>
          <pre>{counterexample.board}</pre>
        </>
      )}
    </>,
  );
  return {
    score,
    output,
    ...SHOWN,
    stdout_visibility: 'hidden',
    tests: checks
      .filter(({ status }) => status !== 'skipped')
      .map((check) => testOf(check, scale, illustrated.includes(check))),
    extra_data: { final, submission, assignmentHash, seed, toolchain, review, versions },
  };
}

/** For a submission that got no result at all. */
export function ungradedResults(cause: string): GradescopeResults {
  const output = html(
    <>
      <h3>Not graded</h3>
      <pre>{cause}</pre>
      <p>This 0 is not your grade. If submitting again does not help, tell the course staff.</p>
    </>,
  );
  return { score: 0, output, ...SHOWN, stdout_visibility: 'hidden', tests: [], extra_data: { final: false } };
}

function testOf(check: Check, scale: number, isIllustrated: boolean): GradescopeTest {
  const { id, status, extra, screenshot } = check;
  const words = checkLines(PLAIN_PEN, { ...check, comparison: undefined, screenshot: undefined }, STUDENT_SIDES);
  const remark = status === 'error' ? STANDING_NAMES[standingOf(check)] : extra && 'Extra credit';
  const belowZero = belowZeroRemark(check.points * scale);
  const details = (
    <>
      <pre>{words.join('\n')}</pre>
      {belowZero && <p>{belowZero}</p>}
      {isIllustrated && <Pictures evidence={check} />}
      {isIllustrated && screenshot && <Png base64={screenshot} name="The screen" />}
    </>
  );
  return {
    name: printable(remark ? `${id} (${remark})` : id),
    score: rounded(check.points * scale),
    max_score: extra ? 0 : rounded(check.maxPoints * scale),
    status: status === 'passed' ? 'passed' : 'failed',
    output: status === 'passed' ? '' : html(details),
    ...SHOWN,
  };
}

function html(children: ComponentChildren): string {
  return printable(renderToString(<div>{children}</div>));
}
