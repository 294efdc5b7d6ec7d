import type { SyntaxNode } from '../languages/syntax.ts';
import { groupedBy } from '../support/groups.ts';
import { ancestorsOf, type Code, conditionOf, holds, partsOf, patched } from './edits/code.ts';
import type { Proposal } from './edits/index.ts';

/** The files with many edits built in, each behind a test of its number. One build then serves them all. */
export interface Switched {
  readonly texts: ReadonlyMap<string, string>;
  readonly numbers: ReadonlyMap<Proposal, number>;
  /** The edits to leave out if a compiler refuses this line. */
  blame(path: string, line: number): readonly Proposal[];
}

/** While the text is put together, `\0N\0` opens the part of the Nth owner, and `\0\0` closes it. */
const MARK = /\0(\d*)\0/g;

const knownSites = new WeakMap<Proposal, SyntaxNode | undefined>();

/** The expression or statement that an edit is an alternative to. Undefined where nothing can be switched. */
export function siteOf(proposal: Proposal): SyntaxNode | undefined {
  if (!knownSites.has(proposal)) knownSites.set(proposal, findSite(proposal));
  return knownSites.get(proposal);
}

function findSite({ code, node, patches }: Proposal): SyntaxNode | undefined {
  const line = [node, ...ancestorsOf(node)];
  const bringsStatements = patches.some(({ start, end, text }) => start === end || (text === '' && end > start));
  const first = line.findIndex((each) => code.is(each, 'expression'));
  const end = line.findIndex((each, index) => index > first && !code.is(each, 'expression', 'inner'));
  const isInExpression =
    first >= 0 &&
    line.slice(0, first).every((each) => !each.isNamed || code.is(each, 'inner') || each.children.length === 0);
  const whole = line.slice(0, end).findLast((each) => code.is(each, 'expression'));
  if (whole && isInExpression && !bringsStatements && isValue(whole, code)) return whole;
  const site = line.find(
    (each) =>
      code.is(each, 'statement', 'block', 'function') &&
      (code.is(each, 'block', 'function') || !/^(initializer|init|condition)$/.test(each.field ?? '')),
  );
  const isElseIf = site?.field === 'alternative' && code.editing.assignmentDeclares;
  if (!site || site === code.root || code.is(site, 'function') || isElseIf) return undefined;
  if (code.editing.assignmentDeclares && !startsLine(site, code))
    return siteOf({
      code,
      node: site.parent?.parent ?? code.root,
      patches: [{ start: 0, end: 0, text: '' }],
      rarity: 0,
      key: '',
    });
  return /\b(global|nonlocal)\b|\b(this|super)\(/.test(site.text) && code.is(site, 'block') ? undefined : site;
}

function isValue(node: SyntaxNode, code: Code): boolean {
  const { parent, field } = node;
  const isPattern =
    /pattern|parameter|label|case|update|annotation|decorator|import|delete/.test(parent?.type ?? '') &&
    field !== 'argument_list';
  return (
    !isPattern &&
    parent?.type !== 'expression_statement' &&
    !code.isTarget(node) &&
    !/^(left|name|parameters?|declarator|type|update|increment)$/.test(field ?? '')
  );
}

function startsLine(node: SyntaxNode, code: Code): boolean {
  const from = node.start - code.indentOf(node).length;
  return from === 0 || code.text[from - 1] === '\n';
}

export function switched(allCode: readonly Code[], proposals: readonly Proposal[]): Switched {
  const numbers = new Map<Proposal, number>();
  const owners: Proposal[][] = [];
  const marked = (text: string, owner: Proposal[]): string => `\0${owners.push(owner) - 1}\0${text}\0\0`;

  const render = (code: Code, file: number): string => {
    const { choice, branch, words, switching } = code.editing;
    const terms = switching.terms(file);
    const sites = groupedBy(
      proposals.filter((each) => each.code === code),
      siteOf,
    );
    const turns = new Set(
      code
        .all('loop')
        .map(conditionOf)
        .filter(
          (test) =>
            test && code.is(test, 'expression') && (test.text !== words.true || code.editing.assignmentDeclares),
        ),
    );
    const special = [...new Set([...sites.keys(), ...turns])].filter((node) => node !== undefined);

    const plain = (node: SyntaxNode): string =>
      special.some((each) => each !== node && holds(node, each))
        ? patched(
            node.text,
            node.children.map((child) => ({ start: child.start, end: child.end, text: written(child) })),
            node.start,
          )
        : node.text;
    const written = (node: SyntaxNode): string => {
      const text = sites.has(node) ? withEdits(node, sites.get(node) ?? []) : plain(node);
      return turns.has(node) ? `(${terms.turn} ${words.and} (${text}))` : text;
    };
    const withEdits = (site: SyntaxNode, edits: Proposal[]): string => {
      const indent = code.indentOf(site);
      const isValue = code.is(site, 'expression');
      const either = (test: string, yes: string, no: string): string =>
        isValue ? choice(test, yes, no) : branch(test, yes, no, indent);
      // Each edit stands on lines of its own, so that a compiler's error tells which is at fault.
      const apart = (text: string): string => (code.editing.assignmentDeclares && !isValue ? text : `\n${text}\n`);
      const enclosed = (text: string): string => (isValue ? `(${apart(text)})` : apart(text));
      const first = numbers.size + 1;
      for (const edit of edits) numbers.set(edit, numbers.size + 1);
      const texts = edits.map((edit) =>
        enclosed(marked(counting(site, edit).trim() || code.editing.together([], indent), [edit])),
      );
      const halved = (from: number, to: number): string => {
        const middle = (from + to) >> 1;
        return to - from === 1
          ? (texts[from] ?? '')
          : either(`${terms.chosen} < ${first + middle}`, halved(from, middle), halved(middle, to));
      };
      const test = terms.among(first, first + edits.length - 1);
      return marked(either(test, halved(0, edits.length), isValue ? `(${plain(site)})` : plain(site)), edits);
    };
    /** An edited statement, with the turns of its loops counted. */
    const counting = (site: SyntaxNode, { patches }: Proposal): string => {
      const untouched = [...turns]
        .filter((test) => test !== undefined)
        .filter(
          (test) =>
            test !== site &&
            holds(site, test) &&
            patches.every(({ start, end }) => end <= test.start || start >= test.end),
        );
      const counted = untouched.map(({ start, end, text }) => ({
        start,
        end,
        text: `(${terms.turn} ${words.and} (${text}))`,
      }));
      return patched(site.text, [...patches.filter((patch) => holds(site, patch)), ...counted], site.start);
    };

    const { root, text } = code;
    const start = partsOf(root).find((part) => !/^(["']|#!|from __future__)/.test(part.text))?.start ?? root.end;
    const parts = root.children.map((child) => ({ start: child.start, end: child.end, text: written(child) }));
    const whole = patched(text, [...parts, { start, end: start, text: switching.before?.(file) ?? '' }]);
    return `${switching.adapt?.(whole, file) ?? whole}\n${switching.after?.(file) ?? ''}`;
  };

  const texts = new Map(allCode.map((code, file) => [code.path, render(code, file)]));
  return {
    texts: new Map([...texts].map(([path, text]) => [path, text.replace(MARK, '')])),
    numbers,
    blame: (path, line) => owners[ownerOf(texts.get(path) ?? '', line)] ?? [],
  };
}

/** The innermost part that starts on the line, or is open at its start. */
function ownerOf(text: string, line: number): number {
  const lines = text.split('\n');
  const open: number[] = [];
  for (const [, owner] of lines
    .slice(0, line - 1)
    .join()
    .matchAll(MARK)) {
    if (owner) open.push(Number(owner));
    else open.pop();
  }
  const started = [...(lines[line - 1] ?? '').matchAll(MARK)].findLast(([, owner]) => owner)?.[1];
  return started ? Number(started) : (open.at(-1) ?? -1);
}
