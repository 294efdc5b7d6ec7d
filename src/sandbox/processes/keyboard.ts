import { linkOf, textOf } from './proc.ts';

/** The numbers of the system calls that wait for one descriptor, and for a set of them. */
const CALLS =
  process.arch === 'x64'
    ? { read: [0, 19], epoll: [232, 281] }
    : process.arch === 'arm64'
      ? { read: [63, 65], epoll: [22] }
      : { read: [3], epoll: [] };

/** Names the wait of a thread that can go on only once something is typed. Its next wait has another name. */
export function waitOf(thread: string): string | undefined {
  const [call = '', first = '', , , timeout = ''] = textOf(`${thread}/syscall`).split(' ');
  const number = Number.parseInt(call, 10);
  const awaited = CALLS.read.includes(number)
    ? [Number(first)]
    : CALLS.epoll.includes(number) && timeout.endsWith('ffffffff')
      ? watchedBy(thread, Number(first))
      : [];
  if (!awaited.some((descriptor) => isKeyboard(thread, descriptor))) return undefined;
  return `${thread} ${/^voluntary_ctxt_switches:\s+(\d+)/m.exec(textOf(`${thread}/status`))?.[1]}`;
}

function watchedBy(thread: string, descriptor: number): number[] {
  return [...textOf(`${thread}/fdinfo/${descriptor}`).matchAll(/^tfd:\s+(\d+)/gm)].map(([, each]) => Number(each));
}

/** What is typed comes through a socket or a terminal. The second program of a pipeline reads from a pipe. */
function isKeyboard(thread: string, descriptor: number): boolean {
  const link = linkOf(`${thread}/fd/${descriptor}`);
  return /^\/dev\/(pts\/\d+|tty)$/.test(link) || (descriptor === 0 && link.startsWith('socket:'));
}
