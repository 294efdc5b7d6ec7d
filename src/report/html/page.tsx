import type { ComponentChildren } from 'preact';
import { ownCommand } from '../../host/package.ts';
import { canShowMistake } from '../../player/mistake/embed.tsx';
import type { Result } from '../../result/schema.ts';
import { isReference, type Outcome, resultsOf } from '../account/outcome.ts';
import { storyOf } from '../account/story.ts';
import { BY_HAND, fraction, headline, STALE_GOLDENS, sidesOf, tally, updateAdvice } from '../account/wording.ts';
import { CheckLists } from './checks.tsx';
import { CauseCard, DiagnosisCard } from './failures.tsx';
import { htmlPage, PageData } from './shell.tsx';
import { Heading, Provenance, Remarks } from './summary.tsx';
import { type ViewerData, viewerDataOf } from './viewer/data.ts';

/** What a page shows that the result itself does not hold. */
export interface Additions {
  /** Stands below the heading. */
  readonly preface?: ComponentChildren;
  /** The grade once a person has had the last word. It takes the place of the automatic score. */
  readonly adjusted?: number | undefined;
  /** What that grade is out of, where parts are marked by hand. */
  readonly maximum?: number | undefined;
  /** A person gave a total, so the count of the cases that pass no longer says how the work did. */
  readonly isByHand?: boolean | undefined;
}

/** The page for a student. */
export function htmlReport(outcome: Outcome, additions: Additions = {}): Promise<string> {
  const results = resultsOf(outcome);
  const allViewerData = results.map(viewerDataOf);
  const showsMistake = results
    .flatMap(storyOf)
    .some((passage) => 'diagnosis' in passage && canShowMistake(passage.diagnosis));
  return htmlPage({
    title: results.map((result) => titleOf(result, additions)).join('; '),
    styles: ['report.css', ...(showsMistake ? ['mistake.css'] : [])],
    scripts: [
      ...(allViewerData.some(({ reels }) => reels.length > 0) ? ['viewer.js'] : []),
      ...(showsMistake ? ['mistake.js'] : []),
    ],
    body: (
      <main>
        {results.map((result, at) => (
          <Report result={result} viewerData={allViewerData[at]} {...additions} />
        ))}
      </main>
    ),
  });
}

function titleOf(result: Result, { adjusted, maximum = result.points, isByHand }: Additions): string {
  if (adjusted === undefined && !isByHand) return headline(result);
  const heading = `${result.assignment}: ${isByHand ? BY_HAND : tally(result)}`;
  return adjusted === undefined ? heading : `${heading}, ${fraction(adjusted, maximum)}`;
}

interface ReportProps extends Additions {
  result: Result;
  viewerData: ViewerData | undefined;
}

function Report({ result, viewerData, preface, ...assessed }: ReportProps): ComponentChildren {
  return (
    <article>
      <Heading result={result} {...assessed} />
      {preface}
      {isReference(result) && result.status === 'failed' && (
        <p class="card">
          {STALE_GOLDENS} {updateAdvice(ownCommand(), result)}
        </p>
      )}
      {storyOf(result).map((passage) =>
        'first' in passage ? <CauseCard cause={passage} sides={sidesOf(result)} /> : <DiagnosisCard {...passage} />,
      )}
      {viewerData && viewerData.reels.length > 0 && (
        <section class="card viewer">
          <h2>Generation by generation</h2>
          <PageData value={viewerData} />
          <noscript>Stepping through the boards needs JavaScript.</noscript>
        </section>
      )}
      <Remarks result={result} />
      <CheckLists checks={result.checks} />
      <Provenance result={result} />
    </article>
  );
}
