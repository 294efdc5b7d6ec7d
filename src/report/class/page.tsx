import type { ComponentChildren } from 'preact';
import type { ClassResult } from '../../result/class.ts';
import { reviewGroups } from '../../result/class-statistics.ts';
import { groupedBy } from '../../support/groups.ts';
import { capitalised } from '../../support/words.ts';
import { fraction } from '../account/wording.ts';
import { Prose } from '../html/prose.tsx';
import { htmlPage } from '../html/shell.tsx';
import { Distribution, PassRates } from './charts.tsx';
import { HowToSettle } from './how-to-settle.tsx';
import { StaffLink } from './links.tsx';
import { Mistakes } from './mistakes.tsx';
import { SimilarSubmissions } from './similar.tsx';
import { StudentTable } from './table.tsx';
import { caveatsOf, classTally, gist, moveName } from './wording.ts';

const MOST_SHOWN_OPEN = 10;

/** The class's page for staff. Without its script, all that is lost is sorting and searching. */
export function classPage(result: ClassResult): Promise<string> {
  return htmlPage({
    title: `${result.title}: ${classTally(result)}`,
    styles: ['class.css'],
    scripts: ['class.js'],
    body: (
      <main>
        <ClassSections result={result} advice={<HowToSettle result={result} />} />
      </main>
    ),
  });
}

interface SectionsProps {
  readonly result: ClassResult;
  /** Stands below those who need a person. */
  readonly advice?: ComponentChildren;
}

export function ClassSections({ result, advice }: SectionsProps): ComponentChildren {
  const { title, source, rows, points } = result;
  return (
    <>
      <header>
        <p class="soft">
          {title} · from {source} · for staff only
        </p>
        <h1>{classTally(result)}</h1>
      </header>
      {caveatsOf(result).map((caveat) => (
        <p class="card attention">{caveat}</p>
      ))}
      <Concerns result={result} advice={advice} />
      <WorthALook result={result} />
      <div class="charts">
        <Distribution rows={rows} points={points} />
        <PassRates rows={rows} />
      </div>
      <Moves result={result} />
      <Mistakes rows={rows} />
      <SimilarSubmissions similarity={result.similarity} />
      <StudentTable rows={rows} points={points} />
      <Absent result={result} />
    </>
  );
}

function Concerns({ result: { concerns }, advice }: SectionsProps): ComponentChildren {
  if (concerns.length === 0) return undefined;
  return (
    <section class="card attention" id="needs-a-person">
      <h2>Needs a person</h2>
      <ul>
        {[...groupedBy(concerns, ({ message }) => message)].map(([message, alike]) => (
          <li>
            {alike.map(({ subject, folder }, at) => [
              at > 0 && ', ',
              folder === undefined ? <code>{subject}</code> : <StaffLink name={subject} folder={folder} />,
            ])}
            : <Prose text={message} />
          </li>
        ))}
      </ul>
      {advice}
    </section>
  );
}

function WorthALook({ result: { rows, points } }: { result: ClassResult }): ComponentChildren {
  const groups = reviewGroups(rows);
  if (groups.length === 0) return undefined;
  return (
    <section class="card" id="worth-a-look">
      <h2>Worth a look</h2>
      <p class="soft">These scores stand unless you change them.</p>
      {groups.map(([cause, alike]) => (
        <details open={alike.length <= MOST_SHOWN_OPEN}>
          <summary>
            <b>{capitalised(cause)}</b> ({alike.length})
          </summary>
          <ul>
            {alike.map(({ row, message }) => (
              <li>
                <StaffLink name={row.name} folder={row.folder} />,{' '}
                {row.grade === undefined ? 'no score' : fraction(row.grade, points)}: <Prose text={gist(message)} />
              </li>
            ))}
          </ul>
        </details>
      ))}
    </section>
  );
}

function Moves({ result: { moves } }: { result: ClassResult }): ComponentChildren {
  if (moves.length === 0) return undefined;
  return (
    <section class="card" id="moved">
      <h2>Scores that moved in this run</h2>
      <ul class="columns">
        {moves.map((move) => (
          <li>
            <StaffLink name={move.name} folder={move.folder} />: {moveName(move)}
          </li>
        ))}
      </ul>
    </section>
  );
}

function Absent({ result: { absent } }: { result: ClassResult }): ComponentChildren {
  if (absent.length === 0) return undefined;
  return (
    <section class="card" id="absent">
      <h2>No submission</h2>
      <ul class="columns">
        {absent.map((name) => (
          <li>{name}</li>
        ))}
      </ul>
    </section>
  );
}
