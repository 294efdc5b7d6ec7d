import type { Diagnosis, FaultyLine } from '../../result/schema.ts';

export interface NumberedLine {
  readonly number: string;
  readonly text: string;
  readonly isFaulty: boolean;
}

/** Why this line is shown. It holds no word of the edit. */
export function placeHeading({ file, line, kind }: FaultyLine, { mistakes }: Diagnosis): string {
  const label = mistakes.find((mistake) => mistake.kind === kind)?.label;
  if (kind === 'crash') return `Look at ${file}, line ${line}. The crash happens there, or starts there.`;
  return `Look at ${file}, line ${line}. A small change there ${label ? `removes this mistake: ${label}` : 'is one of the changes that make the program right'}.`;
}

/** The line among its neighbours, without the indentation that they all share. */
export function numberedLines({ line, context }: FaultyLine): NumberedLine[] {
  const { firstLine = 1, lines = [] } = context ?? {};
  const texts = withoutMargin(lines);
  const width = `${firstLine + lines.length - 1}`.length;
  return texts.map((text, index) => ({
    number: `${firstLine + index}`.padStart(width),
    text,
    isFaulty: firstLine + index === line,
  }));
}

/** The edit as a diff, or nothing where the reader may not see it. */
export function editLines({ line, edit }: FaultyLine): string[] {
  const changes = edit ? [{ line, ...edit }, ...(edit.others ?? [])].sort((one, other) => one.line - other.line) : [];
  return changes.flatMap(({ line, before, after }) => {
    if (before === after) return [];
    const old = before.split('\n');
    const texts = withoutMargin([...old, ...after.split('\n')]);
    const signed = texts.map((text, index) => `${index < old.length ? '-' : '+'} ${text}`.trimEnd());
    return changes.length > 1 ? [`line ${line}:`, ...signed] : signed;
  });
}

function withoutMargin(lines: readonly string[]): string[] {
  const texts = lines.map((text) => text.replaceAll('\t', '    ').trimEnd());
  const margin = Math.min(...texts.filter(Boolean).map((text) => text.search(/\S/)));
  return texts.map((text) => text.slice(margin));
}
