import type { ComponentChildren } from 'preact';
import { ownCommand } from '../../host/package.ts';
import { canShowMistake } from '../../player/mistake/embed.tsx';
import type { Result } from '../../result/schema.ts';
import { isReference, type Outcome, resultsOf } from '../account/outcome.ts';
import { storyOf } from '../account/story.ts';
import { headline, STALE_GOLDENS, sidesOf, updateAdvice } from '../account/wording.ts';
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
}

/** The page for a student. */
export function htmlReport(outcome: Outcome, additions: Additions = {}): Promise<string> {
  const results = resultsOf(outcome);
  const allViewerData = results.map(viewerDataOf);
  const showsMistake = results
    .flatMap(storyOf)
    .some((passage) => 'diagnosis' in passage && canShowMistake(passage.diagnosis));
  return htmlPage({
    title: results.map(headline).join('; '),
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

interface ReportProps extends Additions {
  result: Result;
  viewerData: ViewerData | undefined;
}

function Report({ result, viewerData, preface, adjusted, maximum }: ReportProps): ComponentChildren {
  return (
    <article>
      <Heading result={result} adjusted={adjusted} maximum={maximum} />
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
