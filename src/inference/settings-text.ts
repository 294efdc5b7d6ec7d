import { Document, isCollection, isMap, isScalar, visit } from 'yaml';
import { assignmentSettings } from '../assignment/settings/schema.ts';
import type { Draft } from './draft.ts';

/** In the order in which they are written. */
const COMMENTS: Readonly<Record<string, string>> = {
  title: '',
  points: '',
  scoring: 'each slip is charged once; or cases, where each failed case loses its points',
  feedback: 'or first-difference, or nothing',
  accepts: 'what students hand in',
  function: 'What is called. Each name may be a list of accepted ones.',
  object: 'What is called. Each name may be a list of accepted ones.',
  program: 'How a program is started.',
  java: 'The jars that came with the solution.',
  world: 'The rule, and what lies beyond the edges. A list such as [dead, torus] accepts either.',
  generations: '',
  keep: 'the generations that must be shown',
  generated: 'fresh boards for each submission, so that stored answers fail',
  cases: 'a student sees only that such a case failed',
  input: 'How the board is handed over.',
  text: 'How a board is printed.',
  picture: '',
};

const ON_ONE_LINE = ['accepts', 'keep', 'generated', 'cases', 'picture'];

/** Short settings with a comment on each part. The guesses stand at the top, until the instructor has checked them. */
export function settingsText(draft: Draft, guesses: readonly string[]): string {
  const values: Record<string, unknown> = JSON.parse(JSON.stringify(withoutUsual(draft)));
  const isWritten = (key: string): boolean => values[key] !== undefined && JSON.stringify(values[key]) !== '{}';
  const document = new Document(
    Object.fromEntries(
      Object.keys(COMMENTS)
        .filter(isWritten)
        .map((key) => [key, values[key]]),
    ),
  );
  visit(document, {
    Seq(_, list) {
      list.flow = true;
    },
    Scalar(place, scalar) {
      // Symbols and templates are easier to read, and to change, between quotes.
      if (
        place !== 'key' &&
        typeof scalar.value === 'string' &&
        !/^(?!off$)[\p{L}(][\p{L}\p{N}(), /_.-]+$/u.test(scalar.value)
      )
        scalar.type = 'QUOTE_DOUBLE';
    },
  });
  for (const { key, value } of isMap(document.contents) ? document.contents.items : []) {
    if (!isScalar(key) || !(isScalar(value) || isCollection(value))) continue;
    const name = String(key.value);
    const comment = COMMENTS[name] ? ` ${COMMENTS[name]}` : null;
    if (isCollection(value) && ON_ONE_LINE.includes(name)) value.flow = true;
    if (isCollection(value) && !value.flow) Object.assign(key, { commentBefore: comment, spaceBefore: true });
    else value.comment = comment;
  }
  return [
    '# yaml-language-server: $schema=../../schemas/assignment.schema.json',
    '# Every board file beside this one is a case. After changing a board or a setting, run `lifecheck update`.',
    ...guesses.map((guess) => `# To check: ${guess.replace(/\s+/g, ' ')}`),
    document.toString({ lineWidth: 0, doubleQuotedAsJSON: true }),
  ].join('\n');
}

/** Leaves out what says nothing. The symbols stay even where they are the usual ones, as they are what people change. */
function withoutUsual(draft: Draft): Draft {
  const usual = assignmentSettings.parse({});
  const { input, keep } = draft;
  return {
    ...draft,
    keep: keep === usual.keep ? undefined : keep,
    input: input && { ...input, header: input.format === 'grid' && input.header === '' ? undefined : input.header },
  };
}
