import type { Failure } from '../../result/verdict.ts';
import { atLine } from '../../result/verdict.ts';
import { sourcesIn } from '../../submission/sources.ts';
import type { Context } from '../../submission/submission.ts';
import { endsInPath } from '../../support/paths.ts';
import { nodesIn, parse, type SyntaxNode } from '../syntax.ts';
import { versionOf } from '../tool.ts';
import { findPython } from './interpreter.ts';
import { ENDINGS } from './library.ts';

/** The grammar that Python has gained, by its minor version. The parser knows all of it, but also forgives real slips. */
const GRAMMAR: readonly (readonly [number, (node: SyntaxNode) => boolean])[] = [
  [10, ({ type }) => type === 'match_statement'],
  [12, ({ type, field }) => type === 'type_alias_statement' || field === 'type_parameters'],
  [12, isFreeInterpolation],
  [14, ({ type, children }) => type === 'except_clause' && children.some((child) => child.type === ',')],
];

/** From this version on, a name in an annotation need not exist yet. */
const LAZY_ANNOTATIONS = 14;

/** Why a newer Python than the machine's would not have stopped there. */
export async function newerPythonBehind(
  { error = '', place }: Failure,
  context: Context,
): Promise<Failure | undefined> {
  if (!place || !/^(Syntax|Name)Error/.test(error)) return undefined;
  const version = await versionOf(findPython(context.part), context.sandbox);
  for (const source of sourcesIn(context.handedIn, ENDINGS)) {
    if (!endsInPath(source.path, place.file)) continue;
    const needed = versionNeeded(await parse(source, 'python'), place.line, error);
    if (needed <= Number(version.split('.')[1])) continue;
    const message = `The code${atLine(place)} needs Python 3.${needed} or later, and this machine has ${version}.`;
    return { reason: 'needs-person', cause: 'a newer Python', message };
  }
  return undefined;
}

/** The minor version of Python 3 that would not give this error at this line, or 0. */
export function versionNeeded(root: SyntaxNode, line: number, error: string): number {
  const nodes = nodesIn(root);
  if (nodes.some(({ isError }) => isError)) return 0;
  const undefinedName = /^NameError: name '(.+?)'/.exec(error)?.[1];
  if (undefinedName) {
    const uses = nodes.filter((node) => node.line === line && node.text === undefinedName);
    return uses.length > 0 && uses.every(isInAnnotation) ? LAZY_ANNOTATIONS : 0;
  }
  // Python blames a string at its start or at its end, and a statement at its start.
  const isThere = ({ type, text, line: first }: SyntaxNode): boolean =>
    first <= line && line < first + (type === 'string' ? text.split('\n').length : 1);
  const there = nodes.filter(isThere);
  return Math.max(0, ...GRAMMAR.filter(([, isUsed]) => there.some(isUsed)).map(([version]) => version));
}

function isInAnnotation(node: SyntaxNode | undefined): boolean {
  return node !== undefined && (node.type === 'type' || isInAnnotation(node.parent));
}

/** An f-string whose braces hold its own quote, a backslash, or a line break that the string itself could not. */
function isFreeInterpolation({ type, children }: SyntaxNode): boolean {
  if (type !== 'string') return false;
  const quote = children.at(-1)?.text ?? '';
  const banned = [quote, '\\', ...(quote.length === 1 ? ['\n'] : [])];
  return children.some((child) => child.type === 'interpolation' && banned.some((each) => child.text.includes(each)));
}
