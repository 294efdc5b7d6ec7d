import { plainLines, type Section, sectionsOf } from './lines.ts';

export interface PrintedRun {
  readonly text: string;
  /** The program went on to print something else, so it had done with this run. */
  readonly isFollowed: boolean;
}

/** Titles of one program begin alike for at least so many characters, as `*** Life<` does. */
const OPENING_LENGTH = 8;

/** A program that prints more runs than this prints them in a loop. */
const MOST_RUNS = 50;

/**
 * For a program that runs several boards one after another: the boards under each line that holds the title. They end
 * where the numbering starts again, and the next title is left out.
 */
export function titledRuns(text: string, title: string, headerTemplate: string): PrintedRun[] {
  const squeezed = (line: string): string => line.replace(/\s/g, '').toLowerCase();
  const lines = plainLines(text);
  const starts = lines.flatMap((line, index) => (squeezed(line).includes(squeezed(title)) ? index : []));
  return starts.slice(0, MOST_RUNS).map((start) => {
    const sections = sectionsOf(lines.slice(start + 1).join('\n'), headerTemplate);
    const opening = squeezed(lines[start] ?? '').slice(0, OPENING_LENGTH);
    const isAnotherTitle = (line: string): boolean => line.startsWith(opening) && !line.includes(squeezed(title));
    // An unfinished program prints a title and nothing under it. The next run's boards are not its own.
    const isEmpty = sections.length > 1 && sections[0]?.lines.some((line) => isAnotherTitle(squeezed(line.text)));
    return isEmpty ? { text: '', isFollowed: true } : firstRun(sections);
  });
}

/** Every run, under whatever title or none. */
export function allRuns(text: string, headerTemplate: string): PrintedRun[] {
  const sections = sectionsOf(text, headerTemplate).slice(1);
  return sections
    .flatMap((section, index) => (index === 0 || startsAgain(section, sections[index - 1]) ? index : []))
    .slice(0, MOST_RUNS)
    .map((start) => firstRun(sections.slice(start)));
}

function firstRun(sections: readonly Section[]): PrintedRun {
  const restart = sections.findIndex((section, index) => startsAgain(section, sections[index - 1]));
  const own = restart < 0 ? sections : sections.slice(0, restart);
  const nextTitle = titleIn(own.at(-1));
  const kept = own.flatMap(({ header, lines }, index) => [
    ...(header ? [header.text] : []),
    ...(index === own.length - 1 ? lines.slice(0, nextTitle) : lines).map((line) => line.text),
  ]);
  return {
    text: `${kept.join('\n').replace(/^\n+|\n+$/g, '')}\n`,
    isFollowed: restart >= 0 || nextTitle !== undefined,
  };
}

/** A header that repeats the number before it may only be lagging, unless a title stands between them. */
function startsAgain({ header }: Section, before: Section | undefined): boolean {
  const [now, last] = [header?.generation, before?.header?.generation];
  return now !== undefined && last !== undefined && (now < last || (now === last && titleIn(before) !== undefined));
}

/** The first line of words under a board. A row may be made of letters too, but it is as long as the row above it. */
function titleIn(section: Section | undefined): number | undefined {
  const lines = section?.lines.map(({ text }) => text.trim()) ?? [];
  const isWordy = (line: string): boolean => new Set(line.match(/\p{L}/gu)).size >= 3;
  const top = lines.findIndex((line) => line !== '' && !isWordy(line));
  const found = lines.findIndex((line, index) => index > top && isWordy(line) && line.length !== lines[top]?.length);
  return top < 0 || found < 0 ? undefined : found;
}
