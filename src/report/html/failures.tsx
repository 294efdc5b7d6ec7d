import type { ComponentChildren } from 'preact';
import { MistakeEmbed } from '../../player/mistake/embed.tsx';
import type { Check, Counterexample, Mistake } from '../../result/schema.ts';
import { counted } from '../../support/words.ts';
import { type Cause, checksNamed, messageOf } from '../account/causes.ts';
import type { PartDiagnosis } from '../account/outcome.ts';
import { counterexampleIntroduction, type Sides, unsaidPlace } from '../account/wording.ts';
import { Badge } from './badge.tsx';
import { Figure } from './figure.tsx';
import { FaultyLines } from './places.tsx';
import { Prose } from './prose.tsx';

export function DiagnosisCard({ part, diagnosis }: PartDiagnosis): ComponentChildren {
  const { mistakes, message, otherReadings = [], counterexample } = diagnosis;
  return (
    <section class="card diagnosis">
      <p class="eyebrow">
        {diagnosis.verdict === 'unexplained' && mistakes.length > 0
          ? 'Part of the cause'
          : (['No cause was found', 'The cause'][mistakes.length] ?? counted(mistakes.length, 'cause'))}
        {part && ` in ${part}`}
      </p>
      {mistakes.map((mistake) => (
        <MistakeText mistake={mistake} />
      ))}
      <p class={mistakes.length > 0 ? 'soft' : undefined}>
        <Prose text={message} />
      </p>
      {otherReadings.length > 0 && (
        <div class="soft">
          These other mistakes would give the same boards:
          <ul>
            {otherReadings.map((reading) => (
              <li>
                <Prose text={reading} />
              </li>
            ))}
          </ul>
        </div>
      )}
      <FaultyLines diagnosis={diagnosis} />
      {counterexample && <SmallestBoard probes={diagnosis.probes} counterexample={counterexample} />}
      <MistakeEmbed diagnosis={diagnosis} />
    </section>
  );
}

export function CauseCard({ cause, sides }: { cause: Cause; sides: Sides }): ComponentChildren {
  const { standing, first, checks } = cause;
  return (
    <section class={`card cause ${standing}`}>
      <h2>
        <Badge standing={standing} /> <span class="ids">{checksNamed(checks, 4)}</span>
      </h2>
      <p class="message">
        <Prose text={messageOf(cause)} /> {unsaidPlace(first)}
      </p>
      {first.detail && <pre>{first.detail}</pre>}
      <Figure evidence={first} sides={sides} />
      <Screenshots checks={checks} />
    </section>
  );
}

function MistakeText({ mistake: { message, why, lookFor } }: { mistake: Mistake }): ComponentChildren {
  return (
    <div class="mistake">
      <h2>
        <Prose text={message} />
      </h2>
      {why && (
        <p>
          <Prose text={why} />
        </p>
      )}
      {lookFor && (
        <p>
          <b>Look for:</b> <Prose text={lookFor} />
        </p>
      )}
    </div>
  );
}

function SmallestBoard({
  counterexample,
  probes,
}: {
  counterexample: Counterexample;
  probes: number | undefined;
}): ComponentChildren {
  const { board, drawing, generations } = counterexample;
  return (
    <div class="smallest">
      <h3>{counterexampleIntroduction(counterexample, probes)}</h3>
      {drawing && <pre>{drawing}</pre>}
      <Figure evidence={counterexample} />
      <details open={!drawing && !counterexample.firstDifference}>
        <summary>
          To try this board yourself, run your program on this file for {counted(generations, 'generation')}
        </summary>
        <pre>{board}</pre>
        <a download="counterexample.txt" href={`data:text/plain;base64,${Buffer.from(board).toString('base64')}`}>
          Save as counterexample.txt
        </a>
      </details>
    </div>
  );
}

/** One capture often serves every check that it blocked. */
function Screenshots({ checks }: { checks: readonly Check[] }): ComponentChildren {
  const distinct = checks.filter(
    ({ screenshot }, at) => screenshot && checks.findIndex((check) => check.screenshot === screenshot) === at,
  );
  return distinct.map(({ id, screenshot }) => (
    <figure class="screenshot">
      <img src={`data:image/png;base64,${screenshot}`} alt={`The screen at ${id}`} />
      <figcaption class="soft">The screen at {id}</figcaption>
    </figure>
  ));
}
