import type { ComponentChildren } from 'preact';
import type { Result } from '../../result/schema.ts';
import { gradeOf } from '../../result/score.ts';
import { counted } from '../../support/words.ts';
import { isReference } from '../account/outcome.ts';
import {
  BY_HAND,
  deductionNames,
  extraCreditOf,
  findingName,
  fraction,
  notesOf,
  outsideTheTally,
  partName,
  readingRemark,
  SANDBOX_NAMES,
  scoreOf,
  staffRemarks,
  tally,
} from '../account/wording.ts';
import { Prose } from './prose.tsx';

interface HeadingProps {
  result: Result;
  adjusted?: number | undefined;
  maximum?: number | undefined;
  isByHand?: boolean | undefined;
}

export function Heading({ result, adjusted, maximum = result.points, isByHand }: HeadingProps): ComponentChildren {
  const { assignment, title, submission, status } = result;
  const rest = !isByHand && outsideTheTally(result);
  return (
    <header class={`heading ${status}`}>
      <div>
        <p class="eyebrow">
          {[title, isReference(result) ? 'goldens against the reference' : submission.name].filter(Boolean).join(' · ')}
        </p>
        <h1>
          {assignment}: {isByHand ? BY_HAND : tally(result)}
        </h1>
        {rest && <p>{rest}.</p>}
      </div>
      {adjusted === undefined ? (
        !isReference(result) && !isByHand && <Score result={result} />
      ) : (
        <div class="score">
          <strong>{fraction(adjusted, maximum)}</strong>
          <span class="soft">after adjustments</span>
        </div>
      )}
    </header>
  );
}

/** Parts, the reading, notes and findings: all that is worth knowing and is no failure. */
export function Remarks({ result }: { result: Result }): ComponentChildren {
  const { parts = [], reading, findings = [] } = result;
  const lists = Object.entries({
    'Points lost': deductionNames(result),
    ...staffRemarks(result),
    Parts: parts.map(partName),
    Notes: [...(reading ? [readingRemark(reading)] : []), ...notesOf(result)],
    'For staff to review (no effect on the score)': findings.map(findingName),
  }).filter(([, items]) => items.length > 0);
  return lists.map(([name, items]) => (
    <section class="card">
      <h2>{name}</h2>
      <ul>
        {items.map((item) => (
          <li>
            <Prose text={item} />
          </li>
        ))}
      </ul>
    </section>
  ));
}

/** What an appeal needs in order to repeat the run. */
export function Provenance({ result }: { result: Result }): ComponentChildren {
  const { sandbox, submission, assignmentHash, seed, toolchain } = result;
  const facts = {
    'Graded as': submission.kind,
    'Submission hash': submission.hash,
    'Assignment hash': assignmentHash,
    Seed: seed,
    ...toolchain,
  };
  return (
    <details class="soft provenance">
      <summary>Graded by lifecheck. Sandbox: {SANDBOX_NAMES[sandbox]}</summary>
      <dl>
        {Object.entries(facts).map(
          ([name, value]) =>
            value && [
              <dt>{name}</dt>,
              <dd>
                <code>{value}</code>
              </dd>,
            ],
        )}
      </dl>
    </details>
  );
}

function Score({ result }: { result: Result }): ComponentChildren {
  const { score, maxScore, points } = result;
  const [grade, extra] = [gradeOf(result), extraCreditOf(result)];
  return (
    <div class="score">
      <strong>{scoreOf(result)}</strong>
      <progress value={score} max={maxScore || 1} aria-label="Score" />
      {grade === undefined && <span class="soft">not final</span>}
      {grade !== undefined && maxScore !== points && <span class="soft">scales to {fraction(grade, points)}</span>}
      {extra > 0 && <span class="soft">with {counted(extra, 'point')} of extra credit</span>}
    </div>
  );
}
