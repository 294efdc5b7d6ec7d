import { Socket } from 'node:net';
import { setImmediate } from 'node:timers/promises';
import type { Level } from '../levels/level.ts';
import type { Conversation, Job, Limits, Outcome, Reply } from '../sandbox.ts';
import { hasExited } from './launch.ts';
import { type RunningJob, startJob } from './running.ts';

export async function startConversation(level: Level, job: Job): Promise<Conversation> {
  const running = await startJob(level, job, 'converse');
  running.meter.pause();
  // A driver that could not start is reported by the question that finds it gone.
  const gone = running.ended.catch(() => undefined);
  keepNodeAlive(running, false);
  return {
    ask: (line, limits) => {
      keepNodeAlive(running, true);
      return ask(running, line, { ...job.limits, ...limits }).finally(() => keepNodeAlive(running, false));
    },
    leftovers: () => (running.tree.measure({ afresh: true })?.threads ?? 0) + running.filesOutside(),
    close: async () => {
      keepNodeAlive(running, true);
      if (!hasExited(running.child)) running.tree.kill();
      await gone;
    },
  };
}

async function ask(running: RunningJob, line: string, limits: Limits): Promise<Reply> {
  const { child, output, meter, tree } = running;
  if (hasExited(child)) return { ended: await running.ended };
  meter.restart(limits);
  output.limit = limits.outputBytes;
  child.stdin?.write(`${line}\n`);
  const reply = await answerOrEnd(running);
  if ('exitCode' in reply) return { ended: reply };
  const { exceeded, ...used } = meter.pause();
  if (exceeded) {
    tree.kill();
    return { ended: { ...(await running.ended), stdout: reply.stdout, stderr: reply.stderr } };
  }
  // What was printed on standard error just before the answer may be read just after it. The first wait only ends
  // this turn of the event loop; the pipes are looked at again in the next.
  await setImmediate();
  await setImmediate();
  return { ...reply, stderr: reply.stderr + output.takeErrors(), ...used };
}

function answerOrEnd({
  output,
  ended,
}: RunningJob): Promise<Outcome | { answer: string; stdout: string; stderr: string }> {
  return new Promise((resolve, reject) => {
    ended.then(resolve, reject);
    output.onPrint = () => {
      const answer = output.takeAnswer();
      if (!answer) return;
      output.onPrint = undefined;
      resolve(answer);
    };
    output.onPrint();
  });
}

/** An idle driver does not hold lifecheck up: it is killed at the exit. */
function keepNodeAlive({ child, stdout, stderr, reports }: RunningJob, wanted: boolean): void {
  for (const handle of [
    child,
    ...[child.stdin, stdout, stderr, reports].filter((stream) => stream instanceof Socket),
  ]) {
    if (wanted) handle.ref();
    else handle.unref();
  }
}
