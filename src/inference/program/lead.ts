import { decodeText } from '../../formats/encoding.ts';
import { argumentsFor, type CaseValues } from '../../kinds/program/observe/typing.ts';
import type { Size } from '../../life/grid.ts';
import { listed } from '../../support/words.ts';
import { type Bench, changed, type Draft, type Lead, partFor } from '../draft.ts';
import { type Format, guessAbout } from '../input/formats.ts';
import { firstProbe } from '../laws.ts';
import type { Output, Runner } from './built.ts';
import { headersIn, layoutOf } from './layout.ts';
import { boardsIn, type Reading } from './reading.ts';
import { filesNamedIn } from './starts.ts';
import { tidy } from './tidy.ts';

interface Found {
  readonly draft: Draft;
  readonly format: Format;
  readonly reading: Reading;
  readonly size: Size;
}

const PLACEHOLDERS: CaseValues = {
  input: '{input}',
  generations: '{generations}',
  type: '{type}',
  size: '{size}',
  rows: '{rows}',
  columns: '{columns}',
  population: '{population}',
};

/** For a program that has shown a step. */
export async function leadOf(run: Runner, found: Found, first: Output, { command, clues }: Bench): Promise<Lead> {
  const { from, style, boards } = found.reading;
  const bytesIn = ({ places }: Output): Buffer => places.get(from) ?? Buffer.alloc(0);
  const isEndless = first.run.outcome.exceeded !== undefined && boards.length > 4;
  // It can be stopped only by one who can count its boards.
  const opening = { text: decodeText(bytesIn(first)), boards: boards.slice(0, 5) };
  const showsStart = String(boards[0]?.cells) === String(firstProbe(found.size).cells);
  const [header = ''] = headersIn({ ...opening, shown: opening.boards.map((_, at) => at + Number(!showsStart)) });
  const stoppable = changed(found.draft, isEndless ? { program: { endless: true }, text: { ...style, header } } : {});
  const tidied = await tidy(
    run,
    { ...found, draft: stoppable },
    firstProbe(found.size),
    found.format.sample !== undefined,
  );
  const opened = filesNamedIn(clues).filter((name) => !first.places.has(name) && name !== found.draft.input?.file);
  const guesses = [
    ...guessAbout(found.format),
    ...tidied.guesses,
    ...(opened.length > 0
      ? [
          `The solution also names ${listed(opened)}. If a program needs such a file, put it in a folder, and name that in input.given.`,
        ]
      : []),
    ...(command === undefined
      ? []
      : ['Every submission is run with your command, so students must use the same file names.']),
    ...(first.run.pictures && style
      ? ['The solution also draws pictures. To grade them, describe them under "picture".']
      : []),
  ];
  return {
    draft: tidied.draft,
    guesses,
    size: found.size,
    async show(draft, request) {
      const keep = request.keep.filter((generation) => generation > 0 || showsStart);
      const output = await run(draft, { ...request, keep });
      // Once the layout is known, its header keeps other lines from being taken for rows.
      const known = style && draft.text?.header !== undefined ? partFor(draft).settings.text : style;
      return output.run.failure ? [] : boardsIn(bytesIn(output), known, request.start.grid, draft);
    },
    async finish(given, request, shown) {
      const draft = withoutUsualArguments(given);
      if (!style)
        return {
          draft: changed(draft, { text: { shown: 'off' }, picture: { shown: 'required', from, cellSize: 1 } }),
          guesses: [],
        };
      const bytes = bytesIn(await run(given, { ...request, keep: shown }));
      const printed = {
        text: decodeText(bytes),
        request,
        shown,
        boards: boardsIn(bytes, style, request.start.grid, draft),
      };
      const placed = changed(draft, { text: from === 'stdout' ? {} : { from }, picture: { shown: 'off' } });
      return { draft: layoutOf(printed, style, placed), guesses: [] };
    },
  };
}

function withoutUsualArguments(draft: Draft): Draft {
  const usual = changed(draft, { program: { arguments: undefined } });
  return String(argumentsFor(partFor(usual).settings, PLACEHOLDERS)) === String(draft.program?.arguments)
    ? usual
    : draft;
}
