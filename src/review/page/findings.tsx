import type { ComponentChildren } from 'preact';
import { type Cause, causesOf, checksNamed, messageOf } from '../../report/account/causes.ts';
import { diagnosesOf } from '../../report/account/outcome.ts';
import { standingOf } from '../../report/account/standing.ts';
import { fraction } from '../../report/account/wording.ts';
import { Badge } from '../../report/html/badge.tsx';
import { Figure } from '../../report/html/figure.tsx';
import { Prose } from '../../report/html/prose.tsx';
import type { Check } from '../../result/schema.ts';
import { rounded } from '../../result/score.ts';
import { counted } from '../../support/words.ts';
import type { StudentData } from '../data.ts';
import { Line } from './score.tsx';

const SIDES = { expected: 'expected', actual: 'theirs' };

export function Mistakes({ student }: { student: StudentData }): ComponentChildren {
  return diagnosesOf(student.result).map(({ part, diagnosis: { mistakes, message, counterexample } }) => (
    <section class="card group named">
      {mistakes.length === 0 && <h2>No cause was found{part && ` in ${part}`}</h2>}
      {mistakes.map(({ message, why }) => [
        <h2>
          <Prose text={part ? `${part}: ${message}` : message} />
        </h2>,
        why && (
          <p>
            <Prose text={why} />
          </p>
        ),
      ])}
      <details>
        <summary>The evidence</summary>
        <p>
          <Prose text={message} />
        </p>
        {counterexample && <Figure evidence={counterexample} sides={SIDES} />}
        {counterexample && !counterexample.comparison && <pre>{counterexample.board}</pre>}
      </details>
    </section>
  ));
}

/** The checks that did not pass, by cause, and then all of them. Each can be settled. */
export function Checks({ student }: { student: StudentData }): ComponentChildren {
  const { checks } = student.result;
  const counting = checks.filter(({ status }) => status !== 'skipped');
  return (
    <section class="card" id="student-checks">
      <h2>Checks</h2>
      {causesOf(counting).map((cause) => (
        <CauseOf key={cause.first.id} cause={cause} student={student} />
      ))}
      <details>
        <summary>Each of the {counted(counting.length, 'check')}</summary>
        <ul class="rows">
          {counting.map((check) => (
            <Line
              key={check.id}
              text={<code>{check.id}</code>}
              value={pointsOf([check], student)}
              button="Settle"
              form={{ student, items: [check.id], name: check.id, label: `Points of ${rounded(check.maxPoints)}` }}
            />
          ))}
        </ul>
      </details>
    </section>
  );
}

function CauseOf({ cause, student }: { cause: Cause; student: StudentData }): ComponentChildren {
  const { first, checks } = cause;
  const items = new Map(student.items).get(first.id) ?? [];
  const isSettled = checks.every(({ id }) => student.row.settled?.some((check) => check.id === id));
  const name = checksNamed(checks, 2);
  return (
    <div class="cause">
      <ul class="rows">
        <Line
          text={isSettled ? <b>Settled by hand</b> : <Badge standing={standingOf(first)} />}
          value={pointsOf(checks, student)}
          button="Settle"
          form={{ student, items, name, label: 'Share of the points', usual: '100%', unit: '%' }}
        />
      </ul>
      <p class="soft">{name}</p>
      <p class="message">
        <Prose text={messageOf(cause)} />
      </p>
      {(first.detail || first.firstDifference || first.screenshot) && (
        <details>
          <summary>What was seen</summary>
          {first.detail && <pre>{first.detail}</pre>}
          <Figure evidence={first} sides={SIDES} />
          {first.screenshot && (
            <img src={`data:image/png;base64,${first.screenshot}`} alt={`The screen at ${first.id}`} />
          )}
        </details>
      )}
    </div>
  );
}

function pointsOf(checks: readonly Check[], { row }: StudentData): string {
  const now = checks.map((check) => row.settled?.find(({ id }) => id === check.id) ?? check);
  const worth = checks.reduce((sum, { maxPoints }) => sum + maxPoints, 0);
  const earned = now.reduce((sum, { points }) => sum + points, 0);
  return now.some(({ status }) => status === 'error') ? `?/${rounded(worth)}` : fraction(earned, worth);
}
