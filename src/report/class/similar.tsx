import type { ComponentChildren } from 'preact';
import type { Similarity } from '../../result/similarity.ts';
import { StaffLink, StaffLinks } from './links.tsx';

export const NO_PROOF =
  'Similar code does not show that anyone copied: students may have worked from the same lecture or book. No score is changed.';

export function SimilarSubmissions({ similarity }: { similarity: Similarity | undefined }): ComponentChildren {
  if (!similarity) return undefined;
  const { pairs, untouched, problems, fault } = similarity;
  if (pairs.length + untouched.length + problems.length === 0 && !fault) return undefined;
  return (
    <section class="card" id="similar">
      <h2>Similar submissions</h2>
      {fault && (
        <p>
          <code>similarity.csv</code>: {fault}
        </p>
      )}
      {problems.map((problem) => (
        <p>{problem}</p>
      ))}
      {pairs.length > 0 && <Pairs pairs={pairs} />}
      {untouched.length > 0 && (
        <p class="soft">
          These hold the same unfinished code, so it was taken for starter code: <StaffLinks rows={untouched} />.
        </p>
      )}
    </section>
  );
}

/** Folded away, because this page is also shown in lectures. */
function Pairs({ pairs }: Pick<Similarity, 'pairs'>): ComponentChildren {
  return (
    <details>
      <summary>The pairs that are most alike. The highest similarity is {pairs[0]?.similarity.toFixed(2)}.</summary>
      <p class="soft">
        {NO_PROOF} Similarity goes from 0 to 1, and under 0.5 is usual for work that was done alone. More pairs are in{' '}
        <code>similarity.csv</code>.
      </p>
      <ol>
        {pairs.map(({ first, second, similarity, mistakes, page }) => (
          <li>
            <b>{similarity.toFixed(2)}</b> <StaffLink {...first} /> and <StaffLink {...second} /> ·{' '}
            <a href={`similarity/${encodeURIComponent(page)}`}>side by side</a>
            {mistakes.length > 0 && <span class="soft"> · the same rare mistake: {mistakes.join('; ')}</span>}
          </li>
        ))}
      </ol>
    </details>
  );
}
