import type { SyntaxNode } from '../../languages/syntax.ts';
import { groupedBy } from '../../support/groups.ts';
import { binaryOf, type Code, change, type Edit, operandsOf, partsOf, patched, replacing } from './code.ts';

interface Mention {
  readonly node: SyntaxNode;
  readonly row: SyntaxNode;
  readonly column: SyntaxNode;
}

const MENDS = ['neighbours'] as const;

/** Where neighbours are written out one by one, a row and a column that never meet are one that is left out. */
export function* neighbourEdits(code: Code): Iterable<Edit> {
  const mentions = code.nodes.flatMap((node) => mentionIn(node, code) ?? []);
  const written = (node: SyntaxNode): string => node.text.replace(/\s/g, '');
  const alike = groupedBy(
    mentions,
    ({ node, row }) => `${code.around(node, 'function')?.start} ${node.text.slice(0, row.start - node.start)}`,
  );
  for (const group of alike.values()) {
    const [rows, columns] = [
      groupedBy(group, ({ row }) => written(row)),
      groupedBy(group, ({ column }) => written(column)),
    ];
    if (group.length < 3 || rows.size > 3 || columns.size > 3) continue;
    for (const inRow of rows.values()) {
      for (const [name, [{ column }]] of columns) {
        if (inRow.some((each) => written(each.column) === name)) continue;
        for (const { node, column: own } of inRow) {
          const missing = patched(node.text, [replacing(own, column.text)], node.start);
          const isRepeat = inRow.filter((each) => written(each.column) === written(own)).length > 1;
          if (isRepeat) yield change(node, missing, 0, MENDS);
          else if (node !== inRow.at(-1)?.node) continue;
          else if (binaryOf(node.parent ?? node)?.[1].type === '+')
            yield change(node, `${node.text} + ${missing}`, 1, MENDS);
          else if (/^(list|tuple|set|array)$/.test(node.parent?.type ?? ''))
            yield change(node, `${node.text}, ${missing}`, 1, MENDS);
        }
      }
    }
  }
}

/** `grid[row][column]`, `alive(grid, row, column)` or `(row, column)`. */
function mentionIn(node: SyntaxNode, code: Code): Mention | undefined {
  const isPair = /^(list|tuple|array)$/.test(node.type) && partsOf(node).length === 2;
  const listed = isPair ? partsOf(node) : code.is(node, 'call') ? operandsOf(node).slice(1) : [];
  const [row, column] = (code.cellOf(node) ?? listed).slice(-2);
  return row && column && !code.isTarget(node) ? { node, row, column } : undefined;
}
