import type { SyntaxNode } from '../../languages/syntax.ts';
import { MEMBER_KINDS, type MistakeKind } from '../../result/kinds.ts';
import type { SourceLine } from '../../result/schema.ts';
import { groupedBy } from '../../support/groups.ts';
import { ancestorsOf, type Code, type Edit, holds, type Patch } from './code.ts';
import { constructorEdits } from './constructors.ts';
import { copyEdits } from './copies.ts';
import { guardEdits } from './guards.ts';
import { nameEdits } from './names.ts';
import { neighbourEdits } from './neighbours.ts';
import { statementEdits } from './statements.ts';
import { valueEdits } from './values.ts';
import { Variables } from './variables.ts';

export interface Proposal extends Edit {
  readonly code: Code;
  /** The smallest node that holds all its patches. */
  readonly node: SyntaxNode;
  /** The same for the same edit, after others have been made. */
  readonly key: string;
}

/** What is known of the fault. */
export interface Clues {
  readonly kinds: readonly MistakeKind[];
  readonly crashes: readonly SourceLine[];
}

/** What a line looks like that can cause each kind of mistake. This orders the search, and proves nothing. */
const SIGNS: Readonly<Record<MistakeKind, RegExp>> = {
  rule: /[=<>] *[234]\b|\b[234] *[=<>,]|% *2|= *(true|false|[01])\b|alive|dead|return/i,
  neighbours: /[-+] *1\b|\+=|\+\+|continue|[!=]= *\w+ *(&&|\|\||and|or)|offset|neighbo/i,
  edges: /[<>]|\brange\(|%|\b(min|max|len|length|size)\b|[-+] *1\b|\]\[/,
  orientation: /\]\[|\w, *\w+ *[)\]=]|\b(len|length|size)\b/,
  generations: /\b(for|while|return|break)\b|gen|step|^[\w.]+ = [\w.]+;?$/i,
  'update-order': /copy|clone|^[\w.[\] ]+ = [\w.]+;?$/i,
  'cell-type': /type|kind|conway|fredkin|== *["']?[01]\b/i,
  colours: /colou?r|rgb|255|0x|black|white|red|green|blue|fill|pixel/i,
  crash: /[<>]|\brange\(|%|\[|\bnew\b/,
  constructor: /\b(this|self|new|size)\b|copy|clone/i,
  getter: /\breturn\b/,
  steps: /\b(for|while)\b|step|^[\w.]+ = [\w.]+;?$/i,
  inheritance: /\b(class|super|extends)\b/,
  layout: /print|write|join|append|["']/,
};
const READS_OR_PRINTS =
  /\b(print\w*|argv|args|open|split|strip|next(Int|Line)|parseInt|read\w*|scanf|cout|assert\w*|raise|throw|exit)\b/;
const SHOWN_OR_READ: readonly MistakeKind[] = ['layout', 'orientation', 'colours', 'cell-type', 'generations', 'crash'];

/** Every small edit of these files, the likeliest first. */
export function proposalsFor(allCode: readonly Code[], clues: Clues): Proposal[] {
  return allCode
    .flatMap((code) => {
      const variables = new Variables(code);
      const single = [...valueEdits(code), ...nameEdits(code, variables, allCode), ...guardEdits(code, variables)];
      const edits = [
        ...single,
        ...repeated(single, code),
        ...neighbourEdits(code),
        ...constructorEdits(code, variables),
        ...copyEdits(code, variables),
        ...statementEdits(code, variables),
      ];
      const changing = edits.filter(({ patches }) =>
        patches.some(({ start, end, text }) => code.text.slice(start, end) !== text),
      );
      return [...groupedBy(changing, ({ patches }) => JSON.stringify(patches)).values()].flatMap((same) =>
        same
          .toSorted((one, other) => one.rarity - other.rarity)
          .slice(0, 1)
          .map((edit) => proposalOf(edit, code)),
      );
    })
    .map((proposal) => ({ proposal, rank: rankOf(proposal, clues) }))
    .sort((one, other) => one.rank - other.rank)
    .map(({ proposal }) => proposal);
}

/** A slip is often made twice, for rows and for columns, or pasted for each neighbour. */
function repeated(edits: readonly Edit[], code: Code): Edit[] {
  const shape = (node: SyntaxNode): string =>
    node.text.replace(/[A-Za-z_][\w.]*(\[\w+\](?=[.)]))?(\.length)?/g, 'x').replace(/\s/g, '');
  const alike = groupedBy(
    edits.filter(({ patches, rarity }) => patches.length === 1 && rarity <= 2),
    ({ patches }) => {
      const node = nodeAround(patches, code);
      const [{ text } = { text: '' }] = patches;
      const home = code.around(node, 'function')?.start;
      const context = node.children.length > 0 || !node.parent ? node : node.parent;
      const how =
        node.children.length > 0
          ? text.replaceAll(node.text, 'x').replace(/[A-Za-z_][\w.]*(\[\w+\])?/g, 'x')
          : `${node.text}>${text}`;
      return `${home} ${shape(context)} ${node.start - context.start > 0} ${how}`;
    },
  );
  return [...alike.values()].flatMap((group) => {
    const pairs = group.slice(1).map((second, index) => [...group.slice(index, index + 1), second]);
    const lineOf = ({ patches }: Edit): number => nodeAround(patches, code).line;
    const close = pairs.filter(([one, other]) => one && other && Math.abs(lineOf(other) - lineOf(one)) <= 1);
    return [...close, ...(group.length > 2 ? [group] : [])].flatMap((some) => {
      const patches = some.flatMap((edit) => edit.patches).sort((one, other) => one.start - other.start);
      const overlaps = patches.some(({ start }, index) => start < (patches[index - 1]?.end ?? 0));
      return overlaps || !some[0] ? [] : { ...some[0], patches, rarity: some[0].rarity + 0.75 };
    });
  });
}

function proposalOf(edit: Edit, code: Code): Proposal {
  const key = edit.patches
    .map(({ start, end, text }) => `${lineAt(start, code).trim()} ${code.text.slice(start, end)} ${text}`)
    .join();
  return { ...edit, code, node: nodeAround(edit.patches, code), key };
}

function rankOf({ rarity, mends, code, node, patches }: Proposal, { kinds, crashes }: Clues): number {
  const start = patches[0]?.start ?? 0;
  const line = lineAt(start, code).trim();
  const number = nodeAround(patches.slice(0, 1), code).line;
  const isNearCrash = crashes.some(({ file, line }) => file === code.path && Math.abs(line - number) <= 3);
  const fits = (kind: MistakeKind): boolean =>
    mends?.some(
      (each) => each === kind || (each === 'generations' && MEMBER_KINDS.some((member) => member === kind)),
    ) ?? SIGNS[kind].test(line);
  const isBesideThePoint = READS_OR_PRINTS.test(line) && !kinds.some((kind) => SHOWN_OR_READ.includes(kind));
  const isDemonstration = ancestorsOf(node).some(({ type }) => type === 'assert_statement');
  // Another number in the rule can make up for a wrong count, so where the rule is right its lines come late.
  const mayCompensate =
    kinds.includes('neighbours') && !kinds.includes('rule') && /[=<>] *[234]\b/.test(line) && !/\bfor\b/.test(line);
  const suspicion = (mayCompensate || (kinds.length > 0 && !kinds.some(fits)) ? 2.5 : 0) - (isNearCrash ? 1 : 0);
  // Of two lines that say the same, the later one was pasted.
  const isPasted = code.text
    .slice(Math.max(0, start - 400), code.text.lastIndexOf('\n', start))
    .includes(/=(.{8,})/.exec(line)?.[1] ?? '\0');
  return rarity - (isPasted ? 0.25 : 0) + suspicion + (isBesideThePoint ? 1.5 : 0) + (isDemonstration ? 10 : 0);
}

function lineAt(offset: number, { text }: Code): string {
  const end = text.indexOf('\n', offset);
  return text.slice(text.lastIndexOf('\n', offset - 1) + 1, end < 0 ? undefined : end);
}

function nodeAround(patches: readonly Patch[], { root }: Code): SyntaxNode {
  const span = {
    start: Math.min(...patches.map((patch) => (patch.beside ?? patch).start)),
    end: Math.max(...patches.map((patch) => (patch.beside ?? patch).end)),
  };
  for (let node = root; ; ) {
    const inner = node.children.find((child) => holds(child, span));
    if (!inner) return node;
    node = inner;
  }
}
