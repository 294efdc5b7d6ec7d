import type { ComponentChildren } from 'preact';
import { fraction } from '../../report/account/wording.ts';
import { Prose } from '../../report/html/prose.tsx';
import type { Diff, StudentData } from '../data.ts';
import { useSession } from './session.ts';

const GRADING = 'Grading again…';
const LINE_CLASSES: Readonly<Record<string, string>> = { '+': 'added', '-': 'removed', '@': 'soft' };

/** The ways to have other code graded, each with its diff, and those that were taken. */
export function Regrading({ student }: { student: StudentData }): ComponentChildren {
  const { act, isBusy } = useSession();
  const { row, result, gradedAt, edit, versions, regrades } = student;
  const button = (name: string, route: string, body: object): ComponentChildren => (
    <button type="button" disabled={isBusy} onClick={() => act(route, body, GRADING)}>
      {name}
    </button>
  );
  const regrade = (name: string, choose?: string): ComponentChildren =>
    button(name, 'regrade', { folder: row.folder, gradedAt, choose });
  return [
    regrades.map(({ id, label, diffs }) => (
      <section class="card regraded">
        <h2>{label}</h2>
        <Diffs diffs={diffs} />
        {button('Take it back', 'undo', { id })}
      </section>
    )),
    result.versions && (
      <section class="card" id="versions">
        <h2>Versions</h2>
        {result.versions.map(({ path, part, isGraded, score, maxScore, message }) => (
          <div class="cause">
            <h3>
              <code>{path}</code> {part && `(${part}) `}earns{' '}
              {part ? fraction(score, maxScore) : fraction((score * result.points) / (maxScore || 1), result.points)}{' '}
              {isGraded && <span class="tag">the one that was run</span>}
            </h3>
            <p class="soft">
              <Prose text={message} />
            </p>
            {regrade(`Choose ${path}`, path)}
            <Diffs diffs={versions.find((version) => version.path === path)?.diffs ?? []} />
          </div>
        ))}
      </section>
    ),
    edit && (
      <section class="card" id="edit">
        <h2>An edit that removes the mistake</h2>
        <Diffs diffs={edit.diffs} />
        {edit.canAccept && regrade('Accept the edit, and grade again')}
      </section>
    ),
  ];
}

function Diffs({ diffs }: { diffs: readonly Diff[] }): ComponentChildren {
  return diffs.map(({ title, lines }) => (
    <figure class="diff">
      <figcaption class="soft">{title}</figcaption>
      <pre>
        {lines.map((line) => (
          <span class={LINE_CLASSES[line.charAt(0)]}>{`${line}\n`}</span>
        ))}
      </pre>
    </figure>
  ));
}
