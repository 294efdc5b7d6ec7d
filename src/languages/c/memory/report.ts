import { posix } from 'node:path';
import type { ErrorKind } from '../../../result/kinds.ts';
import type { SourceLine } from '../../../result/schema.ts';
import { atLine } from '../../../result/verdict.ts';
import type { MemoryFault } from '../../../submission/submission.ts';
import { endsInPath } from '../../../support/paths.ts';
import { clipped, counted, printable } from '../../../support/words.ts';

const HEADING =
  /^(?=(?:==\d+==)?ERROR: AddressSanitizer: |(?:Direct|Indirect) leak of |\S+:\d+:\d+: runtime error: index )/m;
const FRAME = /^\s*#\d+ 0x[0-9a-f]+ in (.*) (\S+?):(\d+)(?::\d+)?$/;
const SYSTEM =
  /^\/(usr|opt|Library|Applications)\/|^(\.\.\/)+(src|sysdeps|csu|libsanitizer)\/|^(libio|stdlib|string|malloc|nptl)\//;
const MOST_FRAMES = 4;

const OUTSIDE = 'memory that is out of bounds';

/** By the sanitizer's own names for them. */
const ERRORS: readonly (readonly [RegExp, (access: string) => string, ErrorKind?])[] = [
  [/runtime error: index/, () => 'uses an index that is out of bounds', 'bad-index'],
  [/(buffer|container)-(over|under)flow/, (access) => `${access} ${OUTSIDE}`, 'bad-index'],
  [/use-after-free/, (access) => `${access} memory that was already freed`],
  [/use-after-(return|scope)/, (access) => `${access} a local variable that no longer exists`],
  [/double-free/, () => 'frees the same memory twice'],
  [/not malloc\(\)-ed|bad-free/, () => 'frees memory that did not come from malloc or new'],
  [/mismatch/, () => 'frees memory in the wrong way: malloc goes with free, new with delete, and new[] with delete[]'],
  [/stack-overflow/, () => 'runs out of stack, by endless recursion or a very large local array'],
  [/param-overlap/, () => 'copies between two places that overlap'],
  [
    /SEGV on unknown address (0x0{9}|\(pc).*(\n.*){0,3}zero page/,
    (access) => `${access} through a null pointer`,
    'never-made',
  ],
  [/SEGV|BUS|unknown-crash|negative-size/, (access) => `${access} memory that is not its own`],
];

/** What the sanitizer reported of these files. Nothing is charged that none of their lines had a part in. */
export function faultsIn(report: string, files: readonly string[]): MemoryFault[] {
  return report
    .split(HEADING)
    .filter((block) => block.search(HEADING) === 0)
    .sort((one, other) => Number(one.startsWith('Indirect')) - Number(other.startsWith('Indirect')))
    .flatMap((block) => faultIn(block, files) ?? []);
}

/** Why the sanitizer itself could not work. */
export function troubleIn(report: string): string | undefined {
  return /LeakSanitizer has encountered a fatal error|ReserveShadowMemoryRange failed|Shadow memory range interleaves|CHECK failed|lib(asan|ubsan)\S*: cannot open/.exec(
    report,
  )?.[0];
}

interface Stack {
  readonly title: string;
  readonly frames: readonly (SourceLine & { readonly inside: string })[];
}

function faultIn(block: string, files: readonly string[]): MemoryFault | undefined {
  const [heading = ''] = block.split('\n');
  const stacks = stacksIn(block, files);
  const bytes = /leak of (\d+) byte/.exec(heading)?.[1];
  // Only these two kinds of report have no more than one stack, and what follows them belongs to something else.
  const own = bytes || heading.includes('runtime error') ? stacks.slice(0, 1) : stacks;
  const first = own.flatMap(({ frames }) => frames)[0];
  if (!first) return undefined;
  const place = { file: first.file, line: first.line };
  const detail = printable(own.flatMap(linesOf).join('\n'));
  if (bytes) {
    const message = `Memory that is allocated${atLine(place)} is never freed: ${counted(Number(bytes), 'byte')} in one run.`;
    return { kind: 'leaks', message, place, detail };
  }
  const [, did, errorKind] = ERRORS.find(([sign]) => sign.test(block.split('#0')[0] ?? '')) ?? [];
  // Nobody could know how the driver allocated what it handed over.
  const isOurs = heading.includes('mismatch') && !own[1]?.frames.length;
  if (!did || isOurs) return undefined;
  const access = /\bWRITE\b/.test(block) ? 'writes to' : 'reads';
  const message = own[0]?.frames.length
    ? `The line${atLine(place)} ${did(access)}.`
    : `The code that uses the result ${did(access)}. That memory was last handled${atLine(place)}.`;
  return { kind: 'errors', message, place, detail, errorKind };
}

function stacksIn(block: string, files: readonly string[]): Stack[] {
  const stacks: { title: string; frames: Stack['frames'][number][] }[] = [];
  let previous = '';
  for (const line of block.split('\n')) {
    if (/^\s*#0 /.test(line)) stacks.push({ title: previous, frames: [] });
    const [, inside = '', path = '', number] = FRAME.exec(line) ?? [];
    const file = ownFile(path, files);
    if (file) stacks.at(-1)?.frames.push({ file, line: Number(number), inside });
    previous = line;
  }
  return stacks;
}

/** A build may have run in any folder, so the file is the one whose path ends most alike. */
function ownFile(path: string, files: readonly string[]): string | undefined {
  const namesakes = SYSTEM.test(path) ? [] : files.filter((file) => posix.basename(file) === posix.basename(path));
  const longestFirst = namesakes.toSorted((one, other) => other.length - one.length);
  return longestFirst.find((file) => endsInPath(posix.normalize(path), file)) ?? namesakes[0];
}

function linesOf({ title, frames }: Stack, index: number): string[] {
  const what = /^freed/.test(title) ? 'It was freed' : /allocated/.test(title) ? 'It was allocated' : 'It was declared';
  const lines = frames
    .slice(0, MOST_FRAMES)
    .map((frame) => `    in ${clipped(frame.inside.split('(')[0] ?? '', 80)}${atLine(frame)}`);
  return index === 0 || lines.length === 0 ? lines : [`${what}:`, ...lines];
}
