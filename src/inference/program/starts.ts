import { posix } from 'node:path';
import { readsKeyboard } from '../../kinds/program/observe/fallbacks.ts';
import { contentOf, isName, type Tokens } from '../../languages/code.ts';
import { languageOf } from '../../languages/index.ts';
import type { Costed } from '../input/formats.ts';
import type { InputDraft } from '../input/samples.ts';
import { type Clues, has } from '../source/clues.ts';
import { distinct, isSide, type Meaning, meaningsOf, picks, withSidesNamed } from '../source/meanings.ts';
import { COMMAND_LINE, readerIn, targetsOf } from '../source/reads.ts';

/** How a program is started, and where its board lies. */
export interface Start {
  readonly input: Pick<InputDraft, 'via' | 'file'>;
  readonly program: { arguments: string[]; answers?: string[]; stepKey?: string; quitKey?: string };
}

const FILE_NAME = /^[\w./-]*\w\.(txt|in|dat|data|csv|life|lif|gol|cells|cfg|p[bgp]m)$/i;
const WORDS: Partial<Record<Meaning, string>> = {
  file: '{input}',
  grid: '{input}',
  out: 'out.txt',
  often: '1',
  flag: '0',
};

/** The data files that the code names, those that sound like output last. */
export function filesNamedIn({ literals }: Clues): string[] {
  return literals
    .filter((text) => FILE_NAME.test(text) && !languageOf(text))
    .map((text) => posix.normalize(text))
    .filter((text) => !/^(\.\.|\/)/.test(text))
    .sort((one, other) => Number(/out|res/i.test(one)) - Number(/out|res/i.test(other)));
}

/** The ways to start the program, the likeliest first. None where its code shows no sign of reading anything. */
export function startsFor(clues: Clues, isKnown: boolean): Costed<Start>[] {
  const { lines, literals, sources } = clues;
  const takesArguments = lines.some((line) => readsArguments(line) || has(line, /^(argparse|flag)$/));
  const isTypedAt = sources.some(({ text }) => readsKeyboard.test(text) || /Stdin|fileinput|Sync\(0\b/.test(text));
  const files = filesNamedIn(clues).slice(0, 3);
  if (isKnown && !takesArguments && !isTypedAt && files.length === 0) return [];

  const usual = [['{input}', '{generations}'], ['{generations}'], ['{input}'], ['{generations}', '{input}']];
  const lists: Costed<string[]>[] = [
    ...distinct([...fromUsage(literals), ...fromCode(lines)]).map((value, at) => ({ value, cost: at * 0.4 })),
    ...(takesArguments || !isKnown ? usual : []).map((value, at) => ({ value, cost: 1 + at * 0.3 })),
    { value: [], cost: takesArguments ? 2 : 0 },
  ];
  const keyboard = isTypedAt ? 0 : isKnown ? 6 : 1;
  const asked = promptsIn(lines);
  const starts = lists.flatMap(({ value: given, cost }): Costed<Start>[] => {
    const hasFile = given.includes('{input}');
    const places: Costed<Start['input']>[] = hasFile
      ? [{ value: {}, cost: 0 }]
      : files.map((file, at) => ({ value: { via: 'file', file }, cost: 0.3 + at }));
    const missing = (answers: readonly string[]): string[] => answers.filter((each) => !given.includes(each));
    const typed = distinct(
      [asked, ['{input}', '{generations}'], ['{input}'], ['{generations}', '{input}']].map(missing),
    );
    const talks = typed.flatMap((answers, at) => {
      const where = answers.includes('{input}') ? [{ value: {}, cost: 0 }] : places;
      const more = keyboard + (at === 0 && asked.length > 0 ? 0 : 1.5 + at * 0.3);
      const menus = [...given, ...answers].includes('{generations}') ? [{}] : [...menusIn(clues), {}];
      return where.flatMap((place) =>
        menus
          .map((menu) => ({ arguments: given, ...(answers.length > 0 && { answers }), ...menu }))
          .filter((program) => Object.keys(program).length > 1)
          .map((program, rank) => ({
            value: { input: place.value, program },
            cost: cost + place.cost + more + rank * 0.3,
          })),
      );
    });
    return [
      ...places.map((place) => ({
        value: { input: place.value, program: { arguments: given } },
        cost: cost + place.cost,
      })),
      ...(hasFile
        ? []
        : [
            { value: { input: { via: 'stdin' as const }, program: { arguments: given } }, cost: cost + keyboard + 0.1 },
          ]),
      ...talks,
    ];
  });
  return distinct(
    starts.sort((one, other) => one.cost - other.cost),
    ({ value }) => value,
  );
}

/** A heading such as `main(String[] args)` reads nothing. */
function readsArguments(line: Tokens): boolean {
  return has(line, COMMAND_LINE) && !(has(line, /^(String|char|string)$/) && has(line, /^[mM]ain$/));
}

function spelt(words: readonly string[]): string[] {
  return withSidesNamed(words).map((word) => (word.startsWith('-') ? word : (WORDS[word as Meaning] ?? `{${word}}`)));
}

function usable(text: string): Meaning[] {
  return meaningsOf(text).filter((each) => each !== 'row' && each !== 'column');
}

/** From a line such as `usage: life <file> <generations>`. */
function fromUsage(literals: readonly string[]): string[][] {
  return literals
    .flatMap(
      (text) =>
        /usage\W+(?:(?:python3?|java|node)\s+)?(?:\{[^}]*\}|[^\s<[]+)?(.*?)(?:\\n|\n|$)/i.exec(text)?.[1] ??
        (/^\s*<\w/.test(text) ? text : []),
    )
    .flatMap((text) => {
      const pieces = text.match(/<[^>]+>|--?[a-z][\w-]*|\w[\w.-]*/gi) ?? [];
      const options = pieces.flatMap((piece, at): string[][] => {
        if (!piece.startsWith('-')) return usable(piece).length > 0 ? [usable(piece)] : [];
        const next = pieces[at + 1] ?? '-';
        return next.startsWith('-') || usable(next).length === 0 ? [] : [[piece]];
      });
      return options.length > 0 ? picks(options, 2).map(spelt) : [];
    });
}

/** From the lines that take `argv[1]` and the like, or that name an option. */
function fromCode(lines: readonly Tokens[]): string[][] {
  const places = new Map<number, Meaning[]>();
  const options: string[][] = [];
  for (const [number, line] of lines.entries()) {
    const isNumber = readerIn(line) >= 0;
    const meaningOf = (name = ''): Meaning[] => {
      const named = usable(name).filter((each) => !isNumber || !['file', 'grid', 'out'].includes(each));
      return named.length > 0 ? named : [isNumber ? 'generations' : 'file'];
    };
    const option = optionIn(line, lines.slice(number, number + 3).flat());
    const [declared = ''] = has(line, /^add_argument$/) ? line.flatMap((token) => contentOf(token) ?? []) : [];
    if (option) options.push(...option.map((word) => [word]));
    else if (/^\w/.test(declared)) places.set(places.size, meaningOf(declared));
    else if (readsArguments(line)) {
      const targets = targetsOf(line);
      const indexed = line.flatMap(({ text }, at) =>
        COMMAND_LINE.test(text) && line[at + 1]?.text === '[' && line[at + 3]?.text === ']' ? at : [],
      );
      for (const [order, at] of indexed.entries()) {
        const index = Number(line[at + 2]?.text);
        const isRead = readerIn(line.slice(Math.max(0, at - 4), at + 7)) >= 0;
        const named = usable(targets[indexed.length > 1 ? order : 0] ?? '');
        const fitting = named.filter((each) => isRead !== ['file', 'grid', 'out'].includes(each));
        const isWritten = has(line, /^("w"|'w'|ofstream|\w*Writer|writeFile\w*)$/);
        const otherwise: Meaning[] = isRead ? ['generations'] : isWritten ? ['out'] : ['file'];
        if (index >= 0 && !places.has(index)) places.set(index, fitting.length > 0 ? fitting : otherwise);
      }
      if (indexed.length === 0 && targets.length > 1 && places.size === 0)
        for (const name of targets) if (usable(name).length > 0) places.set(places.size, usable(name));
    }
  }
  const inOrder = [...places].sort(([one], [other]) => one - other).map(([, meanings]) => meanings);
  const all = [...options, ...inOrder];
  return all.length > 0 ? picks<string>(all, 3).map(spelt) : [];
}

/** An option with a value, such as `-n` and `generations`. */
function optionIn(line: Tokens, near: Tokens): string[] | undefined {
  const literals = line.flatMap((token) => contentOf(token) ?? []);
  const letter = has(line, /^case$/) && has(near, /^optarg$/) ? literals.filter((text) => text.length === 1) : [];
  const flags = [...literals.filter((text) => /^--?[a-z][\w-]*$/i.test(text)), ...letter.map((text) => `-${text}`)];
  const [flag] = flags;
  if (!flag || has(line, /^['"]store_(true|false)['"]$/)) return undefined;
  const after = near.slice(0, near.findIndex(({ text }) => text === 'break') + 1 || undefined);
  const meaning = [
    ...flags.filter(({ length }) => length > 2),
    ...after
      .filter(isName)
      .map(({ text }) => text)
      .filter(({ length }) => length > 1),
    flag,
  ]
    .flatMap((text) => usable(text).slice(0, 1))
    .at(0);
  const takesValue = has(line, /^add_argument$/) || has(after, COMMAND_LINE);
  return takesValue && meaning && (isSide(meaning) || ['file', 'grid', 'generations'].includes(meaning))
    ? [flag, meaning]
    : undefined;
}

/** An answer for each question that the program prints, in the order of the text. */
function promptsIn(lines: readonly Tokens[]): string[] {
  const prompts = lines.flatMap((line, at) => {
    const isRead = lines
      .slice(at, at + 3)
      .some((each) => has(each, /^(input|question|f?scanf|fgets|cin|getline|next(Line|Int)?|readLine|ask|prompt\w*)$/));
    return isRead
      ? line.flatMap((token) => contentOf(token) ?? []).filter((text) => /\p{L}{3}.*([?:>]\s*|\s)$/u.test(text))
      : [];
  });
  const words = distinct(prompts).flatMap((text): string[] => {
    if (/quit|exit|again|continue|%[ds]|usage|error|unable|cannot|not /i.test(text)) return [];
    if (/y(es)?\s*\/\s*n/i.test(text)) return ['-n'];
    return /^\W*gen\w*\W*$/i.test(text) ? [] : usable(text).slice(0, 1);
  });
  return spelt(words.filter((word, at) => word === '-n' || words.indexOf(word) === at)).map((word) =>
    word.replace(/^-/, ''),
  );
}

function menusIn({ compared }: Clues): Pick<Start['program'], 'stepKey' | 'quitKey'>[] {
  const named = (keys: readonly string[]): string[] => keys.filter((key) => compared.includes(key));
  const [quitKey] = named(['q', 'quit', 'Q', 'exit', 'e', 'x']);
  const keys = named(['t', 's', 'n', 'c', 'y', 'step', 'next', 'tick', 'T', 'S', 'N', 'Y']).slice(0, 3);
  return [...keys, ''].map((stepKey) => ({ stepKey, ...(quitKey !== undefined && { quitKey }) }));
}
