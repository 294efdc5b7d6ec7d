import type { ComponentChildren } from 'preact';
import type { Check } from '../../result/schema.ts';
import { rounded } from '../../result/score.ts';
import { counted } from '../../support/words.ts';
import { STANDINGS, type Standing, standingOf } from '../account/standing.ts';
import { belowZeroRemark, fraction, SKIPPED_COST_NOTHING } from '../account/wording.ts';
import { Badge } from './badge.tsx';
import { Prose } from './prose.tsx';

/** Every check with its points, in a list for each standing. */
export function CheckLists({ checks }: { checks: readonly Check[] }): ComponentChildren {
  return (
    <section class="card checks">
      <h2>All checks</h2>
      {STANDINGS.map((standing) => (
        <CheckList standing={standing} checks={checks.filter((check) => standingOf(check) === standing)} />
      ))}
    </section>
  );
}

function CheckList({ standing, checks }: { standing: Standing; checks: readonly Check[] }): ComponentChildren {
  if (checks.length === 0) return undefined;
  return (
    <details open={standing !== 'passed' && standing !== 'skipped' && checks.length <= 12}>
      <summary>
        <Badge standing={standing} /> {counted(checks.length, 'check')}
      </summary>
      {standing === 'skipped' && <p class="soft">{SKIPPED_COST_NOTHING}</p>}
      <table>
        <tbody>
          {checks.map((check, at) => (
            <Row check={check} repeats={checks[at - 1]?.detail === check.detail} />
          ))}
        </tbody>
      </table>
    </details>
  );
}

function Row({ check, repeats }: { check: Check; repeats: boolean }): ComponentChildren {
  const { id, hidden, extra, message, detail, status, points, maxPoints } = check;
  const belowZero = belowZeroRemark(points);
  return (
    <tr>
      <th scope="row">
        <code>{id}</code> {hidden && <span class="tag">hidden</span>} {extra && <span class="tag">extra credit</span>}
      </th>
      <td class="message">
        <Prose text={message} />
        {belowZero && <p class="soft">{belowZero}</p>}
        {detail && !repeats && (
          <details>
            <summary class="soft">Details</summary>
            <pre>{detail}</pre>
          </details>
        )}
      </td>
      <td class="number">
        {status === 'skipped' ? '–' : status === 'error' ? `?/${rounded(maxPoints)}` : fraction(points, maxPoints)}
      </td>
    </tr>
  );
}
