import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { fraction } from '../../report/account/wording.ts';
import { STATUS_NAMES } from '../../report/class/wording.ts';
import { Prose } from '../../report/html/prose.tsx';
import { capitalised } from '../../support/words.ts';
import type { Change } from '../changes.ts';
import type { StudentData, Task } from '../data.ts';
import { STAGE_NAMES } from '../wording.ts';
import { Code } from './code.tsx';
import { Comments } from './comments.tsx';
import { Checks, Mistakes } from './findings.tsx';
import { Hint } from './keys.tsx';
import { Regrading } from './regrade.tsx';
import { hrefOf, nextTask, previousTask, type Route, taskAt, taskHref } from './route.ts';
import { Score } from './score.tsx';
import { useAnswer, useSession } from './session.ts';

/** One student on one screen. */
export function Student({ folder, route }: { folder: string; route: Route }): ComponentChildren {
  const { stateId, queue } = useSession().overview;
  const { answer: student, error } = useAnswer<StudentData>('student', { folder }, stateId);
  const task = taskAt(queue, route);
  const mustChoose = student?.result.versions !== undefined;
  return (
    <div class="student">
      <header>
        {student ? <Heading student={student} /> : <p class="grow soft">{error}</p>}
        <Steps task={task} />
      </header>
      {student && (
        <>
          <Code student={student} />
          <div class="panel">
            <Why student={student} />
            <Mistakes student={student} />
            {mustChoose && <Regrading student={student} />}
            <Score student={student} />
            {!mustChoose && <Regrading student={student} />}
            <Comments row={student.row} />
            <Checks student={student} />
          </div>
        </>
      )}
    </div>
  );
}

function Heading({ student: { row } }: { student: StudentData }): ComponentChildren {
  const { name, folder, students, late, grade, maximum, status } = row;
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    document.title = `Review: ${name}`;
    scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, []);
  const page = (side: string): string => `${side}/${encodeURIComponent(folder)}/index.html`;
  return (
    <>
      <div class="grow">
        <h1 ref={heading} tabIndex={-1}>
          <bdi>{name}</bdi> {late && <span class="tag">late</span>}
        </h1>
        <p class="soft">
          Id {students.map(({ id }) => id).join(', ')} · <a href={page('staff')}>the whole report</a> ·{' '}
          <a href={page('students')}>what the student gets</a>
        </p>
      </div>
      <p class="grade" id="grade">
        <strong>{grade === undefined ? `?/${maximum}` : fraction(grade, maximum)}</strong>{' '}
        <span class={`status ${status}`}>{STATUS_NAMES[status]}</span>
      </p>
    </>
  );
}

function Steps({ task }: { task: Task | undefined }): ComponentChildren {
  const { overview, act, isBusy } = useSession();
  const [previous, next] = [previousTask(overview.queue, task), nextTask(overview.queue, task)];
  const onward = next ? taskHref(next) : hrefOf({});
  const look = async ({ folder, name, cause, isLookedAt = false }: Task): Promise<void> => {
    const change: Change = { kind: 'look', folder, cause, before: isLookedAt, after: !isLookedAt };
    const label = `${name}: ${isLookedAt ? 'back in the queue' : 'looked at'}`;
    if ((await act('save', { label, changes: [change] })) && !isLookedAt) location.hash = onward;
  };
  return (
    <div class="buttons">
      {previous && (
        <a class="button" href={taskHref(previous)} aria-keyshortcuts="k">
          Previous
          <Hint name="k" />
        </a>
      )}
      {task?.isLookedAt === false && !task.isDone && (
        <button type="button" class="primary" aria-keyshortcuts="d" disabled={isBusy} onClick={() => look(task)}>
          Looked at
          <Hint name="d" />
        </button>
      )}
      {task?.isLookedAt && (
        <button type="button" onClick={() => look(task)}>
          Put back in the queue
        </button>
      )}
      <a class={task?.isDone ? 'button primary' : 'button'} href={onward} aria-keyshortcuts="j">
        {next ? 'Next' : 'The class'}
        <Hint name="j" />
      </a>
    </div>
  );
}

/** Why the student is in the queue, and who else is there for the same cause. */
function Why({ student: { row, concerns } }: { student: StudentData }): ComponentChildren {
  const groups = useSession().overview.groups.filter(
    ({ folders }) => folders.length > 1 && folders.includes(row.folder),
  );
  const sayings = [
    ...concerns.map((message) => [STAGE_NAMES.person, message] as const),
    ...row.review.map(({ cause, message }) => [capitalised(cause), message] as const),
    ...row.notes.map((message) => ['Note', message] as const),
  ];
  if (sayings.length + groups.length === 0) return undefined;
  return (
    <section class={sayings.length > 0 ? 'card attention' : 'card'} id="why">
      {sayings.map(([name, message]) => (
        <p class="message">
          <b>{name}.</b> <Prose text={message} />
        </p>
      ))}
      {groups.map(({ id, label, folders }) => (
        <p class="soft clipped">
          <a href={hrefOf({ view: 'groups', group: id })}>All {folders.length} at once</a>: {label}
        </p>
      ))}
    </section>
  );
}
