import type { ComponentChildren } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { groupedBy } from '../../support/groups.ts';
import { capitalised } from '../../support/words.ts';
import { STAGES, type Stage, type Task } from '../data.ts';
import { STAGE_NAMES } from '../wording.ts';
import { Hint } from './keys.tsx';
import { nextTask, taskHref } from './route.ts';
import { useSession } from './session.ts';

export function Queue({ current }: { current: Task | undefined }): ComponentChildren {
  const { queue } = useSession().overview;
  const list = useRef<HTMLElement>(null);
  const [left, next] = [leftOf(queue), nextTask(queue, current)];
  useEffect(() => {
    list.current?.querySelector('[aria-current]')?.scrollIntoView({ block: 'nearest' });
  }, [current && taskHref(current)]);
  return (
    <nav class="queue" aria-label="Queue" ref={list}>
      <div class="queue-top">
        <h2>{left === 0 ? 'Nothing is left' : `${left} of ${queue.length} left`}</h2>
        {next && !current && (
          <a class="button primary" href={taskHref(next)} aria-keyshortcuts="j">
            Start
            <Hint name="j" />
          </a>
        )}
        <progress value={queue.length - left} max={queue.length || 1} aria-label="Done" />
      </div>
      {STAGES.map((stage) => (
        <Section stage={stage} tasks={queue.filter((task) => task.stage === stage)} current={current} />
      ))}
    </nav>
  );
}

interface SectionProps {
  stage: Stage;
  tasks: readonly Task[];
  current: Task | undefined;
}

function Section({ stage, tasks, current }: SectionProps): ComponentChildren {
  if (tasks.length === 0) return undefined;
  return (
    <details open>
      <summary>
        <b>{STAGE_NAMES[stage]}</b> <span class="soft">{leftOf(tasks)} left</span>
      </summary>
      {[...groupedBy(tasks, ({ cause }) => cause)].map(([cause, alike]) => [
        cause && <h3 title={cause}>{capitalised(cause)}</h3>,
        <ul>
          {alike.map((task) => (
            <li>
              <a
                href={taskHref(task)}
                class={task.isDone ? 'done' : undefined}
                aria-current={task === current || undefined}
              >
                <span role="img" aria-label={task.isDone ? 'done' : 'left'}>
                  {task.isDone ? '✓' : '○'}
                </span>
                <bdi>{task.name}</bdi>
                <span class="number soft">{task.grade}</span>
              </a>
            </li>
          ))}
        </ul>,
      ])}
    </details>
  );
}

function leftOf(tasks: readonly Task[]): number {
  return tasks.filter(({ isDone }) => !isDone).length;
}
