import type { Clues } from '../source/clues.ts';
import { distinct, isSide, meaningsOf, picks, withSidesNamed } from '../source/meanings.ts';
import { numbersRead } from '../source/reads.ts';
import type { InputDraft } from './samples.ts';

/** Something to try. The lower its cost, the sooner. */
export interface Costed<Value> {
  readonly value: Value;
  readonly cost: number;
}

export interface Format extends Costed<InputDraft> {
  /** The board file that has this form. */
  readonly sample?: string;
}

type Frame = Costed<Pick<InputDraft, 'header' | 'footer'>> & { readonly suits?: 'pairs' | 'grid' };

const ALIVE = ['*', '#', 'X', 'O', '@', 'x', 'o', '1', '+', 'true', 'True', 'T', 'A', 'L', '█', '■'];
const DEAD = ['.', '-', '_', '0', 'false', 'False', 'F', 'D', 'o', 'O', ' '];
const PICTURES = { P1: 'plain-pbm', P2: 'plain-pgm', P3: 'plain-ppm', P4: 'pbm', P5: 'pgm', P6: 'ppm' } as const;

/** The forms that the board's file may have, the likeliest first. */
export function formatsFor(clues: Clues): Format[] {
  const sampled = distinct(clues.samples, ({ input }) => input).map(({ input, path }, at) => ({
    value: input,
    cost: at / 2 - 2,
    sample: path,
  }));
  const pictures = Object.entries(PICTURES)
    .filter(([magic]) => clues.literals.some((literal) => literal.startsWith(magic)))
    .map(([, format]) => ({ value: { format }, cost: 0 }));
  const frames = distinct([...framesRead(clues), ...usualFrames(clues)], ({ value, suits }) => [value, suits]);
  const composed = bodiesFor(clues).flatMap((body) =>
    frames.map(({ value, cost, suits }) => ({
      value: { ...body.value, ...value },
      cost: body.cost + cost + (suits && suits !== body.value.format ? 2.5 : 0),
    })),
  );
  const all: Format[] = [...sampled, ...pictures, ...composed];
  return distinct(
    all.sort((one, other) => one.cost - other.cost),
    ({ value }) => value,
  );
}

/** A live and a dead symbol, from those that the code names. */
export function symbolsFor({ compared, literals }: Clues): Costed<{ alive: string; dead: string }>[] {
  const isSymbol = (text: string): boolean => [...text].length === 1 && !/[,;\t]/.test(text);
  const rank = (usual: readonly string[], others: readonly string[]): Costed<string>[] =>
    distinct(
      [
        ...usual.filter((each) => compared.includes(each) && each !== ' ').map((value) => ({ value, cost: 0 })),
        ...usual.filter((each) => literals.includes(each)).map((value) => ({ value, cost: value === ' ' ? 1.5 : 1 })),
        ...compared
          .filter((each) => isSymbol(each) && ![...ALIVE, ...DEAD].includes(each))
          .map((value) => ({ value, cost: 2 })),
        ...others.map((value) => ({ value, cost: 2 })),
      ],
      ({ value }) => value,
    ).slice(0, 4);
  const partners: Record<string, string> = { 1: '0', true: 'false', True: 'False', T: 'F' };
  return rank(ALIVE, ['*'])
    .flatMap((alive, first) => {
      const partner = partners[alive.value];
      const deads = partner
        ? [{ value: partner, cost: 0 }]
        : rank(DEAD, ['.']).filter(({ value }) => value !== alive.value);
      return deads.slice(0, 2).map((dead, second) => ({
        value: { alive: alive.value, dead: dead.value },
        cost: alive.cost + first / 3 + 2 * second,
      }));
    })
    .sort((one, other) => one.cost - other.cost);
}

function bodiesFor(clues: Clues): Costed<InputDraft>[] {
  const { words, literals } = clues;
  const readsFlags = ['nextBoolean', 'readBoolean', 'parseBoolean'].some((word) => words.has(word));
  const symbols = [
    ...(readsFlags ? [{ value: { alive: 'true', dead: 'false' }, cost: -1 }] : []),
    ...symbolsFor(clues),
    { value: { alive: '1', dead: '0' }, cost: 0.8 },
  ];
  const grids = symbols.flatMap(({ value, cost }) => {
    const separators = /^[1tT]/.test(value.alive) ? { ' ': 0, '': 0.4 } : { '': 0, ' ': 1.5 };
    return Object.entries({ ...separators, ...(literals.includes(',') && { ',': 0.3 }) })
      .filter(([separator]) => separator !== '' || value.alive.length === 1)
      .map(([separator, more]) => ({ value: { format: 'grid' as const, ...value, separator }, cost: cost + more }));
  });
  return [{ value: { format: 'pairs' }, cost: 0.5 }, ...grids];
}

/** From the names of the numbers that the code reads. Those after a cell's place follow the cells. */
function framesRead({ lines, words }: Clues): Frame[] {
  const read = numbersRead(lines).flatMap((names, line) => names.map((name) => ({ name, line })));
  const options = read.slice(0, 10).map(({ name }, at) => {
    const meanings: string[] = meaningsOf(name).filter((each) => !['file', 'out'].includes(each));
    // The sizes come before any cell's place.
    const inOrder = at < 2 ? meanings.toSorted((one, other) => Number(isSide(other)) - Number(isSide(one))) : meanings;
    return meanings.length > 0 ? inOrder : ['often', 'row', 'size', 'population', 'generations'];
  });
  return picks(options, 300)
    .map((picked) =>
      picked.map((word, at) => (isSide(word) && picked.slice(0, at).filter(isSide).length > 1 ? 'twice' : word)),
    )
    .filter((picked) => !picked.includes('twice'))
    .filter((picked) =>
      ['population', 'generations'].every((word) => picked.indexOf(word) === picked.lastIndexOf(word)),
    )
    .slice(0, 6)
    .flatMap((picked, rank) => {
      const named = withSidesNamed(picked).map((word, at) => ({ word, line: read[at]?.line }));
      const isCell = ({ word }: { word: string }): boolean => ['row', 'column', 'grid', 'flag'].includes(word);
      const cells = named.some(isCell) ? named.findIndex(isCell) : named.length;
      const suits = picked.includes('row') || picked.includes('column') ? ('pairs' as const) : undefined;
      const text = (items: typeof named, between?: string): string =>
        items
          .map(({ word, line }, at) => {
            const gap = at === 0 ? '' : (between ?? (line === items[at - 1]?.line ? ' ' : '\n'));
            return gap + (word === 'often' ? '1' : `{${word}}`);
          })
          .join('');
      // The number of generations may be read in another function, or be typed.
      const without = (items: typeof named): typeof named => items.filter(({ word }) => word !== 'generations');
      const [above, below] = [named.slice(0, cells), named.slice(cells).filter((each) => !isCell(each))];
      const end = suits && words.has('-1') ? ['-1 -1'] : [];
      const splits = [
        [above, below],
        [without(above), [...above.filter(({ word }) => word === 'generations'), ...below]],
        [without(above), []],
      ];
      return splits.flatMap(([header = [], footer = []], split) =>
        [undefined, ' ', '\n'].flatMap((between, layout) =>
          [[], end].map((last) => {
            const after = [...last, text(footer, between)].filter(Boolean).join('\n');
            const value = { header: text(header, between), ...(after && { footer: after }) };
            return {
              value,
              cost: rank * 0.7 + split * 0.3 + layout * 0.4 + last.length * 0.2,
              ...(suits && { suits }),
            };
          }),
        ),
      );
    })
    .sort((one, other) => one.cost - other.cost);
}

function usualFrames({ lines }: Clues): Frame[] {
  const sizes = { '{rows} {columns}': 1.5, '': 1.5, '{size}': 2, '{rows}\n{columns}': 2.2, '{type} {size}': 3 };
  const more = {
    '': 0,
    '\n{population}': 1,
    ' {generations}': 1,
    '\n{generations}': 1.2,
    ' {population}': 1.5,
    '\n{generations}\n{population}': 2,
  };
  const readsMinusOne = lines.some((line) =>
    line.some(({ text }, at) => text === '-1' || (text === '-' && line[at + 1]?.text === '1')),
  );
  const footers = { '': 0, '{generations}': 1.5, ...(readsMinusOne && { '-1 -1': 1.5 }) };
  return Object.entries(sizes).flatMap(([size, first]) =>
    Object.entries(more).flatMap(([rest, second]) =>
      Object.entries(footers)
        .filter(([footer]) => !(footer === '{generations}' && rest.includes(footer)))
        .map(([footer, third]) => ({
          value: { header: (size + rest).trim(), ...(footer && { footer }) },
          cost: first + second + third,
          ...(/population|type|-1/.test(size + rest + footer) && { suits: 'pairs' as const }),
        })),
    ),
  );
}

/** What a format that worked leaves open. */
export function guessAbout({ value, sample }: Format): string[] {
  if (sample !== undefined) return [];
  const symbols = value.format === 'grid' ? ' and its symbols' : '';
  return [
    `No board file beside the solution showed the form of the input. The one under "input" works; compare its lines${symbols} with the handout.`,
  ];
}
